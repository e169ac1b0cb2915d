/** What organisations tell the chat. One may be hidden with its Faction later, so no message or heading keeps its name fixed. */
import { NOBODY, type Named, type Note, type Table } from "../../shared/rules/table";
import type { Clash } from "./state";

export function postClash(table: Table, clash: Clash): void {
  table.post("clash", NOBODY, clash);
}

/** A note that names one or two organisations as the table knows them when it is read. */
export function tell(table: Table, key: string, sides: Named[], more: Partial<Note> = {}): void {
  const names = sides.map(({ actor, name }) => ({ actor, name }));
  table.post("note", NOBODY, { key: `Organisation.Note.${key}`, sides: names, count: 0, words: "", ...more });
}
