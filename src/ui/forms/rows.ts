/** Lists that are edited row by row. A path names a row by its id, as in `system.history.#row1.answer`. */
import { idsOf } from "../../data/rows";
import type { Changes } from "../../referee/world";
import { LIMITS } from "../../rules/limits";
import { Refusal } from "../../rules/refusal";

interface Stored {
  toObject(): object;
}

export interface Row<Entry> {
  id: string;
  /** For a field's `data-path`, with the key of an entry's part after a dot. */
  path: string;
  entry: Entry;
}

export function storedAt(document: Stored, path: string): unknown {
  return foundry.utils.getProperty(document.toObject(), path);
}

const hasId = (entry: unknown): entry is { id: string } =>
  typeof entry === "object" && entry !== null && "id" in entry;

/** Spark's own lists have their ids beside them. A module's entries may each have an `id`. */
const idsBeside = (document: Stored): string[] | undefined =>
  storedAt(document, "system.rowIds") as string[] | undefined;

/** The rows of the list at a path, whose entries the caller has at hand. */
export function rowsOf<Entry>(document: Stored, list: string, entries: readonly Entry[]): Row<Entry>[] {
  const ids = idsOf(entries, idsBeside(document) ?? entries.map((entry) => (hasId(entry) ? entry.id : "")));
  return entries.map((entry, index) => ({ id: ids[index] ?? "", path: `${list}.#${ids[index]}`, entry }));
}

function storedRows(document: Stored, list: string): Row<unknown>[] {
  return rowsOf(document, list, storedAt(document, list) as unknown[]);
}

/** Foundry replaces a list whole, so any change to a row has to rewrite it. */
function writing(document: Stored, list: string, rows: Omit<Row<unknown>, "path">[]): Changes {
  const entries = rows.map(({ id, entry }) => (hasId(entry) ? { ...entry, id } : entry));
  const ids = rows.map(({ id }) => id);
  return idsBeside(document) ? { [list]: entries, "system.rowIds": ids } : { [list]: entries };
}

/** `name` is "#" and an id, or an index. */
export function rowAt(document: Stored, list: string, name: string): Row<unknown> {
  const rows = storedRows(document, list);
  const row = name.startsWith("#") ? rows.find(({ id }) => `#${id}` === name) : rows[Number(name)];
  if (!row) throw new Refusal("Ui.LineGone");
  return row;
}

/** The update that puts a value at a path, which may lead into a list. */
export function changeAt(document: Stored, path: string, value: unknown): Changes {
  const [, list, name = "", key] = /^(.+?)\.(\d+|#[^.]+)(?:\.(\w+))?$/.exec(path) ?? [];
  if (!list) return { [path]: value };
  const { id, entry } = rowAt(document, list, name);
  const changed = { id, entry: key ? { ...(entry as object), [key]: value } : value };
  const rows = storedRows(document, list).map((row) => (row.id === id ? changed : row));
  return writing(document, list, rows);
}

export function adding(document: Stored, list: string, entry: unknown): Changes {
  const rows = storedRows(document, list);
  if (rows.length >= LIMITS.list) throw new Refusal("Ui.ListFull", { limit: LIMITS.list });
  return writing(document, list, [...rows, { id: foundry.utils.randomID(), entry }]);
}

export function removing(document: Stored, list: string, id: string): Changes {
  const rows = storedRows(document, list).filter((row) => row.id !== id);
  return writing(document, list, rows);
}
