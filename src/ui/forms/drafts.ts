/** What a user has typed stays in its box: through redraws, on every copy of a card, after a close or a reload. */
import { reasonOf } from "../../foundry/notify";
import { isRefusal } from "../../rules/refusal";
import {
  BOXES,
  draftIn,
  drawn,
  fieldsAround,
  forget,
  formOf,
  lastShown,
  hasWords,
  noteBoxGone,
  addressBoxes,
  record,
  savesItself,
  inFlight,
  type Box,
} from "./boxes";
import { allDrafts, draftAt, draftsOf, dropDraft, keepDraft, type Draft } from "./draft-store";
import { drawnValue, isField, showValue, shownValue, type Field } from "./fields";
import { enterScope, rootOf, scopeOf } from "./controls";
import { isEditor, isOpen } from "./rich-text";
import { removeStrayNotes } from "./save-mark";
import { leaveBox, reviewSave } from "./saving";

/**
 * The screens on which the user has just navigated or pressed Escape. A box that then goes keeps its draft quietly,
 * without handing it back.
 */
const navigated = new WeakSet<HTMLElement>();

function noteInput(root: HTMLElement, box: Box): void {
  navigated.delete(root);
  // An editor takes in a key after the event.
  if (isEditor(box)) return void setTimeout(() => isOpen(box) && record(box));
  if (savesItself(box)) return void record(box);
  // Each draft holds its whole form's command, and choosing one radio button clears another without an event.
  const radios = box.type === "radio" ? root.querySelectorAll<Field>("[type=radio][name]") : [];
  for (const each of new Set([box, ...fieldsAround(box), ...radios])) record(each);
}

function listen(root: HTMLElement): void {
  const on = (type: string, selector: string, listener: (element: Box, event: Event) => void): void => {
    const hear = (event: Event): void => {
      const element = (event.target as Element).closest<Box>(selector);
      if (element && rootOf(element) === root) listener(element, event);
    };
    root.addEventListener(type, hear, { capture: true });
  };
  on("input", BOXES.selector, (box) => noteInput(root, box));
  on("click", "[data-action]:not([data-command])", () => navigated.add(root));
  on("click", "[data-discards]", (button) => discard(fieldsAround(button)));
  on("keydown", "*", (element, event) => {
    if ((event as KeyboardEvent).key !== "Escape") return;
    navigated.add(root);
    if (isField(element)) leaveBox(element);
  });
}

function discard(fields: Field[]): void {
  for (const draft of fields.map(draftIn)) if (draft) forget(draft);
}

/** Whether words that were sent, and never answered, are on the screen now. */
function hasArrived({ value, isSent }: Draft, root: HTMLElement): boolean {
  const textOf = (element: Element): string =>
    String(isField(element) ? drawnValue(element) : element.textContent);
  const words = String(value).trim();
  return isSent === true && [...root.querySelectorAll("*")].some((each) => textOf(each).trim() === words);
}

function restore(draft: Draft, box: Box): void {
  if (!draft.isInView) keepDraft(draft, { isInView: true, returned: undefined, isTooLate: false });
  if (draft.savesItself || isEditor(box)) return reviewSave(draft, box);
  const isTyping = box.ownerDocument.activeElement === box;
  const isStored = String(drawn(box)) === (isTyping ? String(draft.value) : String(draft.value).trim());
  const isOutdated = !draft.isWords && !isTyping && drawn(box) !== draft.base;
  if (!inFlight.has(draft) && (isStored || isOutdated)) return forget(draft);
  const wasShown = lastShown.get(box) === draft;
  lastShown.set(box, draft);
  if (shownValue(box) === draft.value) return;
  // A redraw keeps a box's value, so a script has changed it. The new value becomes the draft.
  if (wasShown && drawn(box) === draft.base) return void record(box);
  if (draft.isWords) box.closest("details")?.setAttribute("open", "");
  showValue(box, draft.value);
  // A list may have lost the option that was chosen.
  if (shownValue(box) !== draft.value) forget(draft);
}

/**
 * Call after each drawing. `scope` names what `root` shows: a window's id, or a document's UUID. The copies of
 * a card share one. `about` is for the boxes that have no `data-about` around them.
 */
export function restoreDrafts(root: HTMLElement, scope: string, about?: string): void {
  if (scopeOf(root) === undefined) listen(root);
  enterScope(root, scope);
  const boxes = new Map(addressBoxes(root, scope, about).map((box) => [draftIn(box), box]));
  const hasNavigated = navigated.delete(root);
  for (const draft of draftsOf(scope)) {
    const box = boxes.get(draft);
    if (!draft.savesItself && !inFlight.has(draft) && hasArrived(draft, root)) forget(draft);
    else if (box) restore(draft, box);
    else if (draft.isInView && hasNavigated && formOf(draft).some(hasWords))
      keepDraft(draft, { isInView: false });
    else if (draft.isInView) noteBoxGone(draft);
  }
  removeStrayNotes(root);
}

/** Call before a window or a sheet closes. It saves what is being typed, and forgets choices that have no words. */
export function finishEditing(frame: HTMLElement): void {
  const focused = frame.querySelector<HTMLElement>(":focus");
  focused?.blur();
  if (isField(focused)) leaveBox(focused);
  for (const box of frame.querySelectorAll<Box>(BOXES.selector)) {
    const draft = draftIn(box);
    if (isEditor(box) && isOpen(box)) box.dispatchEvent(new Event("change", { bubbles: true }));
    else if (draft && !draft.savesItself && !formOf(draft).some(hasWords)) dropDraft(draft);
  }
}

/** A command that got no answer may have been applied. */
const isUncertain = (error: unknown): boolean => isRefusal(error) && /NoAnswer|NoReply/.test(error.key);

/** Sends drafts, and then forgets them, except those in which the user has typed on. */
export async function sendDrafts(drafts: Draft[], send: () => Promise<unknown>): Promise<void> {
  const sent = new Map(drafts.map((draft) => [draft, draft.value]));
  let reason: string | undefined;
  for (const draft of drafts) {
    inFlight.add(draft);
    keepDraft(draft, { isSent: true });
  }
  try {
    await send();
    for (const [draft, value] of sent) if (draft.value === value) forget(draft);
  } catch (error) {
    reason = reasonOf(error);
    for (const draft of drafts) draft.isSent &&= isUncertain(error);
    throw error;
  } finally {
    for (const draft of drafts) inFlight.delete(draft);
    for (const draft of drafts) if (draftAt(draft.key) === draft) noteBoxGone(keepDraft(draft), reason);
  }
}

/** Sends what some fields hold, and then empties them. One with `data-keep` holds for the next press too. */
export function sendFields(fields: Field[], send: () => Promise<unknown>): Promise<void> {
  const emptied = fields.filter((field) => !field.hasAttribute("data-keep"));
  return sendDrafts(
    emptied.flatMap((field) => record(field) ?? []),
    send,
  );
}

/** After a reload, opens the sheets that had unsaved text. */
export async function reopenSheets(): Promise<void> {
  for (const draft of allDrafts()) {
    if (!draft.isInView || !/^(Actor|Item|Scene|Compendium)\./.test(draft.scope)) continue;
    const document = await fromUuid<Actor.Implementation>(draft.scope);
    const sheet = document?.isOwner ? document.sheet : null;
    if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
    else noteBoxGone(draft);
  }
}
