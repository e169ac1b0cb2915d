import type { HistoryAnswer } from "../../data/stored";
import { activeSetting } from "../../foundry/active-setting";
import { campaignActors } from "../../foundry/campaign";
import { listed, t } from "../../foundry/i18n";
import { playersOf, plays } from "../../foundry/players";
import { playStyle } from "../../foundry/settings";
import { maySee } from "../../foundry/visibility";
import { actorAt, documentAt } from "../../foundry/lookup";
import type { Named } from "../../rules/person";

/** Whether an actor is this user's own to play. */
export function playsAs(uuid: string): boolean {
  const actor = actorAt(uuid);
  return actor !== undefined && plays(game.user, actor);
}

/** The names of an actor's players, as "Ana and Ben". */
export function playerNamesOf(uuid: string): string {
  return listed(playersOf(actorAt(uuid)).map(({ name }) => name));
}

/** What a sentence calls someone. The Setting's name would read as a place, so it is "the GM". */
export function called({ actor, name }: Named): string {
  return actorAt(actor)?.type === "setting" ? t("Table.TheGM") : name;
}

/** As `called`, for a name that stands alone: the Setting is "GM". */
export function titled({ actor, name }: Named): string {
  return actorAt(actor)?.type === "setting" ? t("Table.GM") : name;
}

/** Whether no connected player can act for a PC. */
export function isUnattended(uuid: string): boolean {
  return !playersOf(actorAt(uuid)).some(({ active }) => active);
}

/** Whether this is the laptop that a group in one room shares. */
export function isSharedScreen(): boolean {
  return game.user.isGM && playStyle() === "room";
}

/** Whether someone makes their moves on this screen: the user's own, or in one room anyone without a phone. */
export function playsHere(uuid: string): boolean {
  return playsAs(uuid) || (isSharedScreen() && actorAt(uuid)?.type === "pc" && isUnattended(uuid));
}

/** Whether it falls to this user to act for someone: their own, or for a GM one whose player is away. */
export function looksAfter(uuid: string): boolean {
  return playsAs(uuid) || (game.user.isGM && isUnattended(uuid));
}

/** By post, a player who is away moves on their next visit, so the GM isn't urged to do it for them. */
export function isDueBack(uuid: string): boolean {
  return (
    playStyle() === "post" && !playsAs(uuid) && isUnattended(uuid) && playersOf(actorAt(uuid)).length > 0
  );
}

/** Everyone for whom this user may act, their own first. */
export function controlledPeople(): Actor.Implementation[] {
  const pcs = campaignActors().filter((actor) => actor.type === "pc" && actor.isOwner);
  const own = pcs.filter((pc) => pc === game.user.character);
  const setting = game.user.isGM ? activeSetting() : undefined;
  const others = pcs.filter((pc) => !own.includes(pc)).sort((a, b) => a.name.localeCompare(b.name));
  return [...own, ...(setting ? [setting] : []), ...others];
}

/** An answer of a PC's history, with the name that its subject has now. The stored one outlives a deletion. */
export function withCurrentName(answer: HistoryAnswer): HistoryAnswer {
  const subject = documentAt(answer.about) as Actor.Implementation | Item.Implementation | undefined;
  return subject && maySee(subject) ? { ...answer, aboutName: subject.name } : answer;
}

/** An actor's items of one sub-type, in the order of its sheet. */
export function sortedItems(actor: Actor.Implementation, type: string): Item.Implementation[] {
  return actor.items.filter((item) => item.type === type).sort((a, b) => a.sort - b.sort);
}
