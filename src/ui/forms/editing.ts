/** How every sheet saves: one field at a time, so that nobody's edit overwrites another's. */
import { guardWrite } from "../../foundry/sync/connection";
import { t } from "../../foundry/i18n";
import { attempt, notify } from "../../foundry/notify";
import type { Changes } from "../../referee/world";
import { LIMITS } from "../../rules/limits";
import { Refusal } from "../../rules/refusal";
import { trimmed } from "../../util/text";
import { confirmed } from "../windows/confirm";
import { guardControls } from "../guard";
import { isEditor, mergeEdits } from "./rich-text";
import { adding, changeAt, removing, rowAt, storedAt } from "./rows";
import { attachSaving } from "./saving";

/** An actor or an item. */
export interface Editable {
  img?: string | null;
  toObject(): object;
  update(changes: Changes, options?: { diff: boolean }): Promise<unknown>;
}

const turns = new WeakMap<Editable, foundry.utils.Semaphore>();

/** Models trim text, so text that differs only by that is stored already. */
function isStored(document: Editable, changes: Changes): boolean {
  const written = (value: unknown): string =>
    JSON.stringify(value, (_key, each: unknown) => (typeof each === "string" ? each.trim() : each));
  return Object.entries(foundry.utils.flattenObject(changes)).every(
    ([path, value]) => written(storedAt(document, path)) === written(value),
  );
}

/** Writes in turn, working each change out only when the one before has landed. Rejects if it isn't stored. */
function store(document: Editable, changesNow: () => Changes): Promise<void> {
  const turn = turns.get(document) ?? new foundry.utils.Semaphore(1);
  turns.set(document, turn);
  return turn.add(async () => {
    const changes = changesNow();
    // A list and its ids must land together, even if only one of them differs from this client's copy.
    const options = "system.rowIds" in changes ? { diff: false } : undefined;
    // Foundry resolves with nothing when an update is vetoed or invalid, but also when it changes nothing.
    const updated = await guardWrite(() => document.update(structuredClone(changes), options));
    if (!updated && !isStored(document, changes)) throw new Refusal("Ui.Vetoed");
  });
}

/** Saves in turn, and tells the user if it fails. Resolves with whether it is stored. */
export function save(document: Editable, changes: () => Changes): Promise<boolean> {
  return attempt(() => store(document, changes));
}

export function addEntry(document: Editable, list: string, entry: unknown): Promise<boolean> {
  return save(document, () => adding(document, list, entry));
}

/** The words that someone wrote in an entry. */
function wordsIn(entry: unknown): string {
  if (typeof entry !== "object" || entry === null) return typeof entry === "string" ? trimmed(entry) : "";
  const parts = Object.entries(entry).filter(([key]) => !["id", "about"].includes(key));
  const words = parts.map(([, part]) => wordsIn(part));
  return words.filter(Boolean).join(" · ");
}

/** Removes the row that a delete button names in `data-row`. It asks first, unless the row is blank. */
export async function removeEntry(document: Editable, bin: HTMLElement): Promise<void> {
  const { list = "", row = "", name } = bin.dataset;
  const { id, entry } = rowAt(document, list, `#${row}`);
  const words = name ?? wordsIn(entry);
  if (words && !(await confirmed(t("Common.Delete"), t("Sheet.DeleteQuestion", { name: words }), bin)))
    return;
  await save(document, () => removing(document, list, id));
}

/** Refuses words beyond the field's `data-limit`, which names one of `LIMITS`. Unlike `maxlength`, it cuts nothing. */
function withinLimit(field: HTMLElement, words: string): string {
  const limits: Partial<Record<string, number>> = LIMITS;
  const limit = limits[field.dataset.limit ?? ""] ?? Infinity;
  if (words.length > limit) throw new Refusal("Ui.TooLong", { length: words.length, limit });
  return words;
}

/** Stores rich text, together with whatever someone else has stored since the editor opened. */
async function storeProse(document: Editable, path: string, mine: string, base: string): Promise<void> {
  let merged = mine;
  await store(document, () => {
    const theirs = storedAt(document, path);
    if (typeof theirs === "string" && theirs !== base && theirs !== mine)
      merged = mergeEdits(base, theirs, mine);
    return changeAt(document, path, merged);
  });
  if (merged !== mine && merged !== mergeEdits("", "", mine))
    notify("warn", t("Ui.Merged"), { permanent: true });
}

/**
 * Saves each `[data-path]` field when it changes, to the document that `documentOf` names for it.
 * `alsoOf` gives the changes that go with a field's, or throws a refusal.
 */
export function attachEditing(
  root: HTMLElement,
  documentOf: (field: HTMLElement) => Editable | undefined,
  alsoOf?: (field: HTMLElement, value: unknown) => Changes | undefined,
): void {
  guardControls(root);
  attachSaving(root, (field) => {
    const { path } = field.dataset;
    const document = documentOf(field);
    if (!path || !document) return undefined;
    if (isEditor(field)) return (value, base) => storeProse(document, path, String(value), String(base));
    return (given) =>
      store(document, () => {
        const value = typeof given === "string" ? withinLimit(field, trimmed(given)) : given;
        return { ...changeAt(document, path, value), ...alsoOf?.(field, value) };
      });
  });
}

/** What the partial `spark.sheets.prose` draws. */
export interface Prose {
  key: string;
  value: string;
  html: string;
  uuid: string;
}

export async function prose(
  document: Actor.Implementation | Item.Implementation,
  key: string,
): Promise<Prose> {
  const value = (document.system as Record<string, string | undefined>)[key] ?? "";
  const { TextEditor } = foundry.applications.ux;
  const html = await TextEditor.implementation.enrichHTML(value, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: document.getRollData(),
  });
  return { key, value, html, uuid: document.uuid };
}
