import { activeSetting } from "../../foundry/active-setting";
import { campaignActors } from "../../foundry/campaign";
import { listed } from "../../foundry/i18n";
import { actorAt } from "../../foundry/world";

/** Whether an actor is this user's own to play. A GM owns all, but plays only the Setting. */
export function playsAs(uuid: string): boolean {
  const actor = actorAt(uuid);
  return game.user.isGM ? actor?.type === "setting" : (actor?.isOwner ?? false);
}

/** The players who own an actor, connected or not. */
export function playersOf(uuid: string): User.Implementation[] {
  const actor = actorAt(uuid);
  return game.users.filter((user) => !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")));
}

/** Their names, as "Ana and Ben". */
export function playerNamesOf(uuid: string): string {
  return listed(playersOf(uuid).map(({ name }) => name));
}

/** Whether no connected player can act for a PC. */
export function isUnattended(uuid: string): boolean {
  return !playersOf(uuid).some(({ active }) => active);
}

/** Whether it falls to this user to act for someone: their own, or for a GM one whose player is away. */
export function looksAfter(uuid: string): boolean {
  return playsAs(uuid) || (game.user.isGM && isUnattended(uuid));
}

/** Everyone for whom this user may act, their own first. */
export function controlledPeople(): Actor.Implementation[] {
  const pcs = campaignActors().filter((actor) => actor.type === "pc" && actor.isOwner);
  const own = game.user.isGM ? activeSetting() : pcs.find((pc) => pc === game.user.character);
  const others = pcs.filter((pc) => pc !== own).sort((a, b) => a.name.localeCompare(b.name));
  return own ? [own, ...others] : others;
}
