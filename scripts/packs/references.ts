/**
 * Notes in flags, by id, what a setting's documents say of each other in words, and their order.
 * Set-up reads these and never compares names, which a module such as Babele may have translated.
 */
import type { HistoryAnswer } from "../../src/data/stored";
import type { PackFlags } from "../../src/data/flags";
import type { PackContents } from "./assemble";
import type { Stored } from "./documents";
import type { Typed } from "./items";

/** Whether an answer uses a Faction's name, any part of a double name, or its Face's name. */
function speaksOf({ aboutName = "", answer = "" }: Partial<HistoryAnswer>, { name, system }: Typed): boolean {
  const words = `${aboutName} ${answer}`.toLowerCase();
  return [...name.split(/ - |[()]/), (system.faceName as string | undefined) ?? ""]
    .map((part) => part.trim().toLowerCase().replace(/^the /, ""))
    .some((part) => part !== "" && words.includes(part));
}

function noteWithin(systemId: string, packs: PackContents[]): void {
  const documents = packs.flatMap((contents) => contents.documents);
  const ofType = (type: string): Typed[] => documents.filter((it): it is Typed => it.type === type);
  const note = (document: Stored, values: PackFlags): void => {
    const flags = document.flags as Record<string, PackFlags | undefined> | undefined;
    document.flags = { ...flags, [systemId]: { ...flags?.[systemId], ...values } };
  };

  documents.sort((a, b) => a.name.localeCompare(b.name, "en"));
  for (const [order, document] of documents.entries()) note(document, { order });

  const [setting] = ofType("setting");
  const home = packs.find((contents) => setting && contents.documents.includes(setting))?.pack;
  if (!setting || !home) return;
  const factions = ofType("faction");
  for (const faction of factions) {
    const stem = (setting.items as Typed[]).find(({ name }) => name === faction.system.belief);
    if (stem)
      note(faction, { belief: `Compendium.${systemId}.${home.name}.Actor.${setting._id}.Item.${stem._id}` });
  }
  for (const pc of ofType("pc")) {
    const history = (pc.system.history ?? []) as Partial<HistoryAnswer>[];
    const spokenOf = history.flatMap((answer) => factions.filter((faction) => speaksOf(answer, faction)));
    note(pc, { mentions: spokenOf.map(({ _id }) => _id) });
  }
}

export function noteReferences(systemId: string, packs: PackContents[]): void {
  const settingOf = ({ pack }: PackContents): unknown => pack.flags?.[systemId]?.setting;
  for (const setting of new Set(packs.map(settingOf))) {
    noteWithin(
      systemId,
      packs.filter((contents) => settingOf(contents) === setting),
    );
  }
}
