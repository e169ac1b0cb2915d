/** Boxes that save themselves: those with `data-path` or `data-saves`. Until its value is stored, a box says so. */
import { isCurrent, onConnectionChange } from "../../foundry/sync/connection";
import { t } from "../../foundry/i18n";
import { attempt, notify, reasonOf, report } from "../../foundry/notify";
import { isRefusal } from "../../rules/refusal";
import { isBlank } from "../../util/text";
import { isRedrawing } from "../focus";
import { whilePending } from "../pending";
import { windowOf } from "../windows/opening";
import { isOpenDraft } from "./about";
import {
  BOXES,
  boxOf,
  draftIn,
  drawn,
  editorWith,
  forget,
  noteBoxGone,
  record,
  savesItself,
  shown,
  inFlight,
  type Box,
} from "./boxes";
import { allDrafts, draftAt, keepDraft, type Draft, type Value } from "./draft-store";
import { isField, resetField, showValue, valueOf, type Field } from "./fields";
import { isEditor, isOpen } from "./rich-text";
import { markField } from "./save-mark";
/** Stores a value, and rejects if it wasn't stored. `base` is what was stored when the user began to write. */
export type Saver = (value: unknown, base: Value) => Promise<unknown>;
type Run = () => Promise<unknown>;

/** Refusals that are about the connection and not the value, so the save is tried again later. */
const TEMPORARY = /^Connection\.|^Referee\.Refusal\.(NoGm|NoAnswer)$/;

const savers = new WeakMap<Element, (box: Box) => Saver | undefined>();
/** Each draft's last save, which can be run again after its window has closed. */
const saves = new WeakMap<Draft, { value: Value; run: Run }>();

/** The saves that are under way. Each resolves once its box shows the outcome. */
const underWay = new Map<Draft, Promise<void>>();

const isInUse = (box: Box): boolean =>
  box.ownerDocument.activeElement === box || (isEditor(box) && isOpen(box));

/** Binds a box's present value to its window's way of saving. */
function saveOf(box: Box, base: Value): Run | undefined {
  const saver = savers.get(box.closest(".application") ?? box)?.(box);
  const value = isEditor(box) ? box.value : valueOf(box);
  return saver && (() => saver(value, base));
}

function show(draft: Draft, given = boxOf(draft)): void {
  if (!given) return;
  const { value, reason = "", isSent } = draft;
  if (isField(given)) showValue(given, value);
  const box = isEditor(given) && reason ? editorWith(draft, given) : given;
  const unsaved = {
    reason: isSent ? `${reason} ${t("Ui.WillRetry")}` : reason,
    saveLabel: t(saves.has(draft) && drawn(box) === draft.base ? "Ui.TryAgain" : "Ui.SaveMine"),
    save: () => commit(box),
    discard: () => forget(draft),
  };
  markField(box, inFlight.has(draft), reason ? unsaved : undefined);
}

async function send(draft: Draft, run: Run): Promise<void> {
  const save = { value: draft.value, run };
  saves.set(draft, save);
  inFlight.add(draft);
  show(keepDraft(draft, { isSent: true }));
  const isLatest = (): boolean => draftAt(draft.key) === draft && saves.get(draft) === save;
  try {
    await run();
    // What was stored may differ from what was sent, or be what was there already.

    await attempt(() => windowOf(boxOf(draft))?.render());
    const box = boxOf(draft);
    if (isLatest() && draft.value === save.value) forget(draft);
    else Object.assign(draft, { base: box ? drawn(box) : save.value, reason: undefined });
  } catch (error) {
    const isTemporary = isRefusal(error) && TEMPORARY.test(error.key);
    if (isTemporary) retryLater();
    else if (isOpenDraft(draft) && (boxOf(draft) || !draft.isWords)) report(error);
    if (isLatest()) Object.assign(draft, { reason: reasonOf(error), isSent: isTemporary && draft.isSent });
  }
  if (saves.get(draft) === save) inFlight.delete(draft);
  if (draftAt(draft.key) !== draft) return;
  show(keepDraft(draft));
  noteBoxGone(draft, draft.reason);
}

/** Puts back what is stored if the field can't take what it holds. */
function resetIfInvalid(field: Field): void {
  if (field.validity.rangeOverflow)
    notify("warn", t("Ui.AtMost", { limit: field.getAttribute("max") ?? "" }));
  if (!field.reportValidity() || (field.required && isBlank(field.value))) resetField(field);
}

/** Whether someone else has stored other words in a field, since the user began theirs. */
const isOvertaken = (draft: Draft, box: Box): boolean =>
  draft.isWords && isField(box) && !inFlight.has(draft) && draft.base !== drawn(box);

/** Saves a box's value. If that would overwrite someone else's edit, the user is warned first. */
function commit(box: Box): void {
  if (!saveOf(box, "")) return;
  if (isField(box)) resetIfInvalid(box);
  const draft = record(box);
  // A box that is about to be redrawn for the next scene must not save into that scene.
  if (!draft || !isOpenDraft(draft)) return;
  const isSame = saves.get(draft)?.value === draft.value;
  if (isSame && inFlight.has(draft)) return;
  if (!draft.reason && isOvertaken(draft, box))
    return show(keepDraft(draft, { reason: t("Ui.ChangedMeanwhile", { value: String(drawn(box)) }) }), box);
  // A note stays while the same value is tried again, so that its buttons don't move.
  if (!isSame) draft.reason = undefined;
  // An editor keeps its original `base`, which is needed to merge it with other people's edits.
  if (isField(box)) draft.base = drawn(box);
  const run = saveOf(box, draft.base);
  if (!run) return;
  const saving = send(draft, run).finally(() => underWay.get(draft) === saving && underWay.delete(draft));
  underWay.set(draft, saving);
}

function retry(): void {
  const waiting = allDrafts().filter(
    (draft) => draft.savesItself && draft.isSent && !inFlight.has(draft) && isOpenDraft(draft),
  );
  if (waiting.length > 0 && !isCurrent()) return retryLater();
  for (const draft of waiting) {
    const box = boxOf(draft);
    const run = saves.get(draft)?.run ?? (box && saveOf(box, draft.base));
    if (run) void send(draft, run);
  }
}

/** No event fires when a connected GM starts to answer again, so this polls. */
const retryLater = foundry.utils.debounce(retry, 5000);
/** Deferred, so that it runs after the event's other listeners. */
const retrySoon = foundry.utils.debounce(retry, 0);

onConnectionChange(retrySoon);
Hooks.on("userConnected", () => retrySoon());

/** Compares a draft with what is stored now. It is dropped if it has arrived, or else says why it hasn't. */
export function reviewSave(draft: Draft, box: Box): void {
  const stored = drawn(box);
  const isBeingWritten = !draft.reason && !draft.isSent && isInUse(box);
  if (inFlight.has(draft) || (isBeingWritten && stored !== draft.value)) return show(draft, box);
  if (String(stored).trim() === String(draft.value).trim()) return forget(draft);
  if (stored !== draft.base) {
    const isQuotable = isField(box) && box.matches(":read-write") && stored !== "";
    const reason = isQuotable ? t("Ui.ChangedMeanwhile", { value: String(stored) }) : t("Ui.Overtaken");
    keepDraft(draft, { reason, isSent: false });
  } else if (!draft.reason) keepDraft(draft, { reason: t(draft.isSent ? "Ui.CutOff" : "Ui.Unfinished") });
  if (draft.isSent && !saves.has(draft)) retrySoon();
  show(draft, box);
}

/** Saves what the user is writing in a box, unless it has been tried as it is, or needs their decision. */
export function leaveBox(box: Box): void {
  const draft = draftIn(box);
  const isTried = draft?.reason && (saves.get(draft)?.value === shown(box) || isOvertaken(draft, box));
  if (draft?.savesItself && !isTried) commit(box);
}

/** Saves the boxes of a window when they change, each in the way that `saverOf` gives for it. */
export function attachSaving(frame: HTMLElement, saverOf: (box: HTMLElement) => Saver | undefined): void {
  savers.set(frame, saverOf);
  const listen = (type: string, listener: (box: Box, event: Event) => void): void =>
    frame.addEventListener(type, (event) => {
      const box = event.target as Box;
      // A browser ends the editing of a field that a redraw moves or removes, but the user hasn't finished.
      if (box.matches(BOXES.selector) && savesItself(box) && !isRedrawing()) listener(box, event);
    });

  // Enter dispatches a synthetic `change` (see ui/guard.ts), which saves even a value that has failed before.
  listen("change", (box, { isTrusted }) => (isTrusted && draftIn(box) ? leaveBox(box) : commit(box)));
  listen("focusout", (box) =>
    setTimeout(() => {
      // Words that a redraw put back make no `change` event.
      if (box.isConnected && !isInUse(box) && !draftIn(box)?.reason) leaveBox(box);
    }),
  );
}

/**
 * Clicking a footer's button saves the box that had the focus, and whether the button is enabled may depend on
 * that. So the click waits. Call this before anything else listens for clicks.
 */
export function holdClicksForSaves(frame: HTMLElement): void {
  const hold = async (event: MouseEvent): Promise<void> => {
    const button = (event.target as Element).closest<HTMLElement>(".sp-footer [data-command]");
    const drafts = [...underWay.keys()].filter((draft) => frame.contains(boxOf(draft) ?? null));
    if (!button || button.ariaBusy === "true" || drafts.length === 0) return;
    event.stopImmediatePropagation();
    const { command } = button.dataset;
    await whilePending(button, () => Promise.all(drafts.flatMap((draft) => underWay.get(draft) ?? [])));
    // A box that wasn't saved says so, and its page must stay in view.
    const isSaved = drafts.every((draft) => draftAt(draft.key)?.reason === undefined);
    if (isSaved && button.isConnected && button.dataset.command === command) button.click();
  };
  frame.addEventListener("click", (event) => void hold(event), { capture: true });
}
