/** How a field shows that it is being saved, or that it isn't saved. */
import { t } from "../../foundry/i18n";

export interface Unsaved {
  reason: string;
  /** The label of the button that saves. */
  saveLabel: string;
  save: () => void;
  discard: () => void;
}

const notes = new WeakMap<HTMLElement, { note: HTMLElement; unsaved: Unsaved }>();

function setOrRemove(element: HTMLElement, name: string, value: string | false): void {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

function makeNote(field: HTMLElement): HTMLElement {
  // A fold must not hide that something isn't saved.
  field.closest("details")?.setAttribute("open", "");
  const note = field.ownerDocument.createElement("div");
  note.className = "sp-unsaved";
  note.id = `sp-unsaved-${foundry.utils.randomID()}`;
  note.innerHTML = `<p role="alert"><strong></strong> <span></span></p>
    <button type="button" class="sp-button is-small"></button>
    <button type="button" class="sp-button is-small is-quiet"></button>`;
  const [save, discard] = note.querySelectorAll("button");
  save?.addEventListener("click", () => notes.get(field)?.unsaved.save());
  discard?.addEventListener("click", () => notes.get(field)?.unsaved.discard());
  // Leaving the field would save the text that the user is about to discard.
  note.addEventListener("mousedown", (event) => event.preventDefault());
  return note;
}

function showNote(field: HTMLElement, unsaved: Unsaved): HTMLElement {
  const note = notes.get(field)?.note ?? makeNote(field);
  notes.set(field, { note, unsaved });
  const words = [t("Ui.NotSaved"), unsaved.reason, unsaved.saveLabel, t("Ui.Discard")];
  for (const [index, element] of note.querySelectorAll("strong, span, button").entries()) {
    // Writing the same words again would have them read out again.
    if (element.textContent !== words[index]) element.textContent = words[index] ?? "";
  }
  const before = field.closest("label") ?? field;
  if (before.nextElementSibling !== note) before.after(note);
  return note;
}

function removeNote(field: HTMLElement): void {
  const note = notes.get(field)?.note;
  if (note?.contains(field.ownerDocument.activeElement)) field.focus({ preventScroll: true });
  note?.remove();
  notes.delete(field);
}

export function markField(field: HTMLElement, isSaving: boolean, unsaved?: Unsaved): void {
  setOrRemove(field, "aria-busy", isSaving && "true");
  if (!unsaved && !notes.has(field)) return;
  setOrRemove(field, "aria-invalid", unsaved !== undefined && "true");
  setOrRemove(field, "aria-describedby", unsaved !== undefined && showNote(field, unsaved).id);
  if (!unsaved) removeNote(field);
}

/** Redraws leave the notes alone, so those whose field has gone are taken away here. */
export function removeStrayNotes(root: HTMLElement): void {
  for (const note of root.querySelectorAll(".sp-unsaved")) {
    if (!root.querySelector(`[aria-describedby="${note.id}"]`)) note.remove();
  }
}
