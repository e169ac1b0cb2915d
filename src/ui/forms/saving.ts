/**
 * Fields that save themselves: those with `data-path` or `data-saves`. Until a value is stored it is a draft,
 * and its field says so.
 */
import { isCurrent, onConnectionChange } from "../../foundry/sync/connection";
import { t } from "../../foundry/i18n";
import { attempt, explain, notify, report } from "../../foundry/notify";
import { isRefusal } from "../../rules/refusal";
import { isBlank } from "../../util/blank";
import { allDrafts, draftAt, draftsOf, dropDraft, keepDraft, type Draft } from "./draft-store";
import { drawnValue, isField, resetField, showValue, shownValue, valueOf, type Field } from "./fields";
import { controlsAt, controlsIn, placeOf, type Controls, type Place } from "./places";
import { isEditor, isOpen, withDraft, type Editor } from "./rich-text";
import { markField, removeStrayNotes } from "./save-mark";

type Saving = Field | Editor;
/** Stores a value, and rejects if it wasn't stored. `base` is what was stored when the user began to write. */
export type Saver = (value: unknown, base: Draft["value"]) => Promise<unknown>;

const SAVING: Controls = {
  selector: ":is(input, textarea, select, prose-mirror):is([data-path], [data-saves])",
  purposeOf: ({ dataset }) => [dataset.path ?? dataset.saves],
};
/** Failures that say nothing against the value, and that pass by themselves. */
const PASSING = /^Connection\.|^Referee\.Refusal\.(NoGm|NoAnswer)$/;
/** A GM who is connected but doesn't answer comes back without any event. */
const RETRY = 5000;

const savers = new WeakMap<Element, (field: Saving) => Saver | undefined>();
/** The last save of each draft in this page, which also works once its window has closed. */
const saves = new WeakMap<
  Draft,
  { value: Draft["value"]; run: () => Promise<unknown>; isRunning: boolean }
>();
let retryTimer: ReturnType<typeof setTimeout> | undefined;

const shown = (field: Saving): Draft["value"] => (isEditor(field) ? field.value : shownValue(field));
const drawn = (field: Saving): Draft["value"] =>
  isEditor(field) ? (field.dataset.stored ?? "") : drawnValue(field);
const isRunning = (draft?: Draft): boolean => draft !== undefined && saves.get(draft)?.isRunning === true;
const isInUse = (field: Saving): boolean =>
  field.ownerDocument.activeElement === field || (isEditor(field) && isOpen(field));

function fieldAt(place: Place): Saving | undefined {
  return controlsAt(place, SAVING).find(({ isConnected }) => isConnected) as Saving | undefined;
}

/** Binds a field's present value to its window's way of saving. */
function saveOf(field: Saving, base = drawn(field)): (() => Promise<unknown>) | undefined {
  let frame: Element | null = field;
  while (frame && !savers.has(frame)) frame = frame.parentElement;
  const saver = frame && savers.get(frame)?.(field);
  const value = isEditor(field) ? field.value : valueOf(field);
  return saver ? () => saver(value, base) : undefined;
}

async function redraw(field?: HTMLElement): Promise<void> {
  await attempt(() => foundry.applications.instances.get(field?.closest(".application")?.id ?? "")?.render());
}

/** The field follows what is stored again. */
function forget(draft: Draft, field = fieldAt(draft)): void {
  dropDraft(draft);
  if (!field) return;
  markField(field, false);
  if (!isEditor(field)) resetField(field);
  else if (field.dataset.draft !== undefined) {
    field.toggleAttribute("data-outdated", true);
    void redraw(field);
  }
}

function show(draft: Draft, given = fieldAt(draft)): void {
  if (!given) return;
  const { value, reason, isSent } = draft;
  if (!isEditor(given)) showValue(given, value);
  const field = isEditor(given) && reason ? withDraft(given, String(value)) : given;
  const unsaved = {
    reason: isSent ? `${reason} ${t("Ui.WillRetry")}` : (reason ?? ""),
    saveLabel: t(saves.has(draft) && drawn(field) === draft.base ? "Ui.TryAgain" : "Ui.SaveMine"),
    save: () => commit(field),
    discard: () => forget(draft),
  };
  markField(field, isRunning(draft), reason ? unsaved : undefined);
}

/** A draft whose line has been removed has nowhere to go, so its author is shown the words. */
function handBack(draft: Draft): void {
  dropDraft(draft);
  if (typeof draft.value !== "string" || isBlank(draft.value)) return;
  notify("warn", t("Ui.RemovedMeanwhile", { words: draft.value }), { permanent: true });
}

function fail(draft: Draft, error: unknown): void {
  if (isRefusal(error) && error.key === "Ui.LineGone") return handBack(draft);
  const isPassing = isRefusal(error) && PASSING.test(error.key);
  const message = error instanceof Error ? error.message : String(error);
  const reason = isRefusal(error) ? explain(error) : t("Common.Unexpected", { error: message });
  if (!isPassing || (!draft.reason && !fieldAt(draft))) report(error);
  keepDraft(draft, { reason, isSent: isPassing && draft.isSent });
  if (isPassing) retryIn(RETRY);
}

async function send(draft: Draft, run: () => Promise<unknown>): Promise<void> {
  const save = { value: draft.value, run, isRunning: true };
  saves.set(draft, save);
  show(keepDraft(draft, { isSent: true }));
  const isLatest = (): boolean => draftAt(draft) === draft && saves.get(draft) === save;
  try {
    await run();
    // What was stored may differ from what was sent, or be what was there already.
    await redraw(fieldAt(draft));
    const field = fieldAt(draft);
    if (isLatest() && draft.value === save.value) forget(draft);
    else Object.assign(draft, { base: field ? drawn(field) : save.value, reason: undefined });
  } catch (error) {
    if (isLatest()) fail(draft, error);
  }
  save.isRunning = false;
  if (draftAt(draft) === draft) show(draft);
}

/** Keeps what a field holds as its draft, unless that is what is stored. */
function record(field: Saving, place: Place): Draft | undefined {
  const [value, known] = [shown(field), draftAt(place)];
  if (value === drawn(field) && !isRunning(known)) {
    if (known) forget(known, field);
    return undefined;
  }
  const draft = known ?? { ...place, value, base: drawn(field), savesItself: true };
  return keepDraft(draft, { value, isSent: draft.isSent === true && draft.value === value });
}

/** Puts back what is stored if the field can't take what it holds. */
function requireValid(field: Field): void {
  if (field.validity.rangeOverflow)
    notify("warn", t("Ui.AtMost", { limit: field.getAttribute("max") ?? "" }));
  if (!field.reportValidity() || (field.required && isBlank(field.value))) resetField(field);
}

/** Whether someone else has stored other words in a text field, since the user began theirs. */
function isOvertaken(draft: Draft, field: Saving): boolean {
  const isText = isField(field) && ["text", "textarea"].includes(field.type);
  return isText && !isRunning(draft) && draft.base !== drawn(field);
}

/** The user has asked for this value. If it would replace someone's words, they are told first. */
function commit(field: Saving): void {
  const place = placeOf(field, SAVING);
  const run = saveOf(field);
  if (!run) return;
  if (isField(field)) requireValid(field);
  if (!place) return void attempt(saveOf(field) ?? run);
  const draft = record(field, place);
  if (!draft || (isRunning(draft) && saves.get(draft)?.value === draft.value)) return;
  if (!draft.reason && isOvertaken(draft, field)) {
    show(keepDraft(draft, { reason: t("Ui.ChangedMeanwhile", { value: String(drawn(field)) }) }), field);
    return;
  }
  // A note stays while the same value is tried again, so that its buttons don't move.
  if (saves.get(draft)?.value !== draft.value) draft.reason = undefined;
  // Rich text is joined with what others stored, which takes the text that it started from.
  if (!isEditor(field)) draft.base = drawn(field);
  void send(draft, saveOf(field, draft.base) ?? run);
}

function retry(): void {
  const waiting = allDrafts().filter((draft) => draft.savesItself && draft.isSent && !isRunning(draft));
  if (waiting.length > 0 && !isCurrent()) return retryIn(RETRY);
  for (const draft of waiting) {
    const field = fieldAt(draft);
    const run = saves.get(draft)?.run ?? (field && saveOf(field, draft.base));
    if (run) void send(draft, run);
  }
}

function retryIn(milliseconds: number): void {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(retry, milliseconds);
}

onConnectionChange(() => retryIn(0));
Hooks.on("userConnected", () => retryIn(0));

/** Compares a draft that is at rest with what is stored now. Returns whether it is still needed. */
function review(draft: Draft, field: Saving): boolean {
  const stored = drawn(field);
  const isStored = draft.isSent
    ? String(stored).trim() === String(draft.value).trim()
    : stored === draft.value;
  if (isStored) return false;
  if (!draft.reason && !draft.isSent && isInUse(field)) return true;
  if (stored !== draft.base) {
    const isQuotable = isField(field) && field.matches(":read-write") && stored !== "";
    const reason = isQuotable ? t("Ui.ChangedMeanwhile", { value: String(stored) }) : t("Ui.Overtaken");
    keepDraft(draft, { reason, isSent: false });
  } else if (!draft.reason) keepDraft(draft, { reason: t(draft.isSent ? "Ui.CutOff" : "Ui.Unfinished") });
  if (draft.isSent && !saves.has(draft)) retryIn(0);
  return true;
}

export function restoreSaves(root: HTMLElement, scope: string): void {
  const drafts = draftsOf(scope).filter(({ savesItself }) => savesItself);
  const fields = drafts.length > 0 ? controlsIn(root, SAVING) : undefined;
  for (const draft of drafts) {
    const field = fields?.get(draft.key) as Saving | undefined;
    if (!field) continue;
    if (isRunning(draft) || review(draft, field)) show(draft, field);
    else forget(draft, field);
  }
  removeStrayNotes(root);
}

/** Whether a draft's field is on the page. */
export const hasField = (draft: Draft): boolean => fieldAt(draft) !== undefined;

/** For a sheet that shows all its fields: hands back each draft that has none. */
export function returnOrphans(root: HTMLElement, scope: string): void {
  for (const draft of draftsOf(scope)) {
    // A sheet that is drawn for the first time isn't on the page yet.
    if (draft.savesItself && !isRunning(draft) && !controlsIn(root, SAVING).has(draft.key)) handBack(draft);
  }
}

/** Saves the fields of a window when they change, each in the way that `saverOf` gives for it. */
export function attachSaving(frame: HTMLElement, saverOf: (field: HTMLElement) => Saver | undefined): void {
  savers.set(frame, saverOf);
  const listen = (
    type: string,
    listener: (field: Saving, place: Place | undefined, event: Event) => void,
  ): void =>
    frame.addEventListener(type, (event) => {
      const field = (event.target as Element).closest<Saving>(SAVING.selector);
      if (field) listener(field, placeOf(field, SAVING), event);
    });

  listen("input", (field, place) => {
    // An editor takes in a key after the event.
    if (place && isEditor(field)) setTimeout(() => isOpen(field) && record(field, place));
    else if (place) record(field, place);
  });
  listen("change", (field, place, { target, isTrusted }) => {
    const draft = place && draftAt(place);
    // Enter has tried this value already, and now the user leaves the field.
    const isTried = draft?.reason && (saves.get(draft)?.value === shown(field) || isOvertaken(draft, field));
    const isEcho = isTrusted && isTried;
    if (target === field && !isEcho) commit(field);
  });
  listen("focusout", (field, place) =>
    setTimeout(() => {
      const draft = place && draftAt(place);
      if (!draft || isRunning(draft) || !field.isConnected) return;
      if (review(draft, field)) show(draft);
      else forget(draft);
    }),
  );
}
