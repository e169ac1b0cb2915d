/**
 * Whether a name that is stored somewhere, such as in a record, is of an NPC or a Faction that is hidden. One that
 * was deleted while hidden stays hidden, so its Setting keeps a note of it.
 */
import { scratchRunOf, deletedWhileHidden } from "../data/flags";
import { SYSTEM_ID } from "../data/id";
import { systemOf } from "../data/system";
import type { HistoryAnswer } from "../data/stored";
import { campaignOf, isInCampaign } from "../referee/campaign";
import { idIn } from "../referee/world";
import { activeSetting, allSettings, isBeingRestored } from "./active-setting";
import { isGM, maySee, type Audience } from "./visibility";
import { actorAt, documentAt } from "./lookup";
import { world } from "./world";

type AnyActor = Actor.Implementation;
type NpcOrFaction = AnyActor | Item.Implementation;

const isNpcOf = (setting: AnyActor, actor: AnyActor): boolean =>
  systemOf(actor, "face", "majorNpc") !== undefined && isInCampaign(actor, setting.uuid, actorAt);

/** The Settings of the campaigns that it is in. Any other kind of actor or item has none. */
export function settingsOf(document: NpcOrFaction): AnyActor[] {
  return allSettings().filter((setting) =>
    document instanceof Actor
      ? isNpcOf(setting, document) && !document.isToken
      : document.type === "faction" && document.parent === setting,
  );
}

/** Call it before a deletion, so that there is no moment at which the name is shown. */
export async function noteIfHidden(document: NpcOrFaction): Promise<void> {
  if (document.pack || scratchRunOf(document) || !game.user.isGM) return;
  const id = document.id ?? "";
  // A compendium's Faction can be added again under its old id, so an old note may have to be cleared.
  const name = maySee(document, "everyone") ? "" : document.name;
  for (const setting of settingsOf(document)) {
    if (name !== (deletedWhileHidden(setting)[id] ?? "") && !isBeingRestored(setting))
      await world.update(setting.uuid, { [`flags.${SYSTEM_ID}.deletedWhileHidden.${id}`]: name });
  }
}

/**
 * Takes the UUID of an actor or a Faction, or the id of a Faction of `setting`. One that was visible when it was
 * deleted is not hidden.
 */
export function isHidden(reference: string, audience: Audience = game.user, setting?: AnyActor): boolean {
  const document = setting?.items.get(reference) ?? documentAt(reference);
  if (document) return !maySee(document, audience);
  const settings = setting ? [setting] : allSettings();
  return !isGM(audience) && settings.some((each) => deletedWhileHidden(each)[idIn(reference)]);
}

/** The names of a campaign's hidden NPCs and Factions, for what was stored without an id. */
export function hiddenNames(
  audience: Audience = game.user,
  setting: AnyActor | undefined = activeSetting(),
): Set<string> {
  if (!setting || isGM(audience)) return new Set();
  const factions = setting.items.filter(({ type }) => type === "faction");
  const present = [...factions, ...game.actors.filter((actor) => isNpcOf(setting, actor))];
  const deleted = Object.entries(deletedWhileHidden(setting)).filter(
    ([id]) => !present.some((it) => it.id === id),
  );
  return new Set([
    ...present.filter((document) => !maySee(document, audience)).map(({ name }) => name),
    ...deleted.flatMap(([, name]) => (name ? [name] : [])),
  ]);
}

/** Whether an answer of a PC's history is about an NPC or a Faction that is hidden. Its words would name them. */
export function isAboutHidden(
  { about, aboutName }: HistoryAnswer,
  pc: { flags?: object },
  audience: Audience = game.user,
): boolean {
  const setting = actorAt(campaignOf(pc)) ?? activeSetting();
  if (actorAt(about)?.type === "pc") return false;
  if (isHidden(about, audience, setting)) return true;
  // A ready PC's answers have a name and no UUID.
  return !documentAt(about) && hiddenNames(audience, setting).has(aboutName);
}
