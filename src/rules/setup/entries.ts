/** The NPCs and the places that a group writes on its worksheet. Each has a name and a line about it. */
import { LIMITS } from "../limits";
import { newPlace, placeFromText } from "../place";
import { Refusal } from "../refusal";
import { requirePicture } from "../table/stage";
import { nextId } from "./start";
import type { SetupState } from "./state";
import { requireEntry } from "./steps";
import { newEntries, requireNew, tidy } from "./text";

export const ENTRY_LISTS = ["npcs", "places"] as const;
export type EntryList = (typeof ENTRY_LISTS)[number];

/** Only an NPC has a `strength`, and only a place a `picture`. */
export const ENTRY_FIELDS = ["name", "line", "strength", "picture"] as const;
export type EntryField = (typeof ENTRY_FIELDS)[number];

export const entryLimit = (field: EntryField): number =>
  field === "name" || field === "strength" ? LIMITS.name : LIMITS.text;

const namesOf = (entries: { id: string; name: string }[], except = ""): string[] =>
  entries.filter(({ id }) => id !== except).map(({ name }) => name);

/** Adds one entry for each line of the text. What follows a name's comma, colon or dash describes it. */
export function addEntries(worksheet: SetupState, list: EntryList, text: string): void {
  const nameOf = (line: string): string => placeFromText(line).name;
  for (const words of newEntries(text, namesOf(worksheet[list]), nameOf)) {
    if (worksheet[list].length >= LIMITS.list)
      throw new Refusal("Setup.Refusal.ListFull", { max: LIMITS.list });
    const read = placeFromText(words);
    const [name, line] = [tidy(read.name, LIMITS.name), tidy(read.line, LIMITS.text)];
    const id = nextId(worksheet);
    if (list === "places") worksheet.places.push(newPlace(id, { name, line, picture: "" }));
    else worksheet.npcs.push({ id, name, line, strength: "" });
  }
}

export function editEntry(
  worksheet: SetupState,
  list: EntryList,
  id: string,
  field: EntryField,
  text: string,
): void {
  const entries: { id: string; name: string }[] = worksheet[list];
  const entry = requireEntry(entries, id);
  if (!(field in entry)) throw new Refusal("Setup.Refusal.WrongWay");
  if (field === "picture") requirePicture(text);
  const max = entryLimit(field);
  Object.assign(entry, {
    [field]: field === "name" ? requireNew(text, namesOf(entries, id), max) : tidy(text, max),
  });
}

export function removeEntry(worksheet: SetupState, list: EntryList, id: string): void {
  const entries: { id: string }[] = worksheet[list];
  entries.splice(entries.indexOf(requireEntry(entries, id)), 1);
}
