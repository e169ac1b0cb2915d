/** What belongs to a campaign. */
import { journalFlags } from "../../campaign/records/journal";
import { idStart, recordFolderId } from "../../data/id";
import { actorAt } from "../../foundry/lookup";
import { campaignOf, isInCampaign } from "../../referee/campaign";

type AnyActor = Actor.Implementation;

/** The names of the folders that an entry is in, within a campaign's chronicle. Undefined if it is outside that. */
export function foldersOf(entry: JournalEntry.Implementation, setting: AnyActor): string[] | undefined {
  const names: string[] = [];
  for (let folder = entry.folder; folder; folder = folder.folder) {
    if (folder.id === recordFolderId(setting.id ?? "")) return names;
    names.unshift(folder.name);
  }
  return undefined;
}

/** Its episodes wherever they were moved to, whatever else the GM keeps in their folder, and what set-up made for it. */
export function journalOf(setting: AnyActor): JournalEntry.Implementation[] {
  const id = setting.id ?? "";
  return game.journal.filter((entry) => {
    const owner = journalFlags(entry).episode?.setting;
    if (owner) return owner === setting.uuid;
    return foldersOf(entry, setting) !== undefined || entry.id.startsWith(idStart(id));
  });
}

/** Its own actors, and those of Spark's that are in every campaign. */
export function actorsOf(setting: AnyActor): AnyActor[] {
  const isOurs = (actor: AnyActor): boolean =>
    !actor.type.includes(".") || campaignOf(actor) === setting.uuid;
  return game.actors.filter(
    (actor) => actor.type !== "setting" && isOurs(actor) && isInCampaign(actor, setting.uuid, actorAt),
  );
}

/** The actors that no campaign has to itself. */
export function unplacedActors(): AnyActor[] {
  return game.actors.filter((actor) => actor.type !== "setting" && !actorAt(campaignOf(actor)));
}
