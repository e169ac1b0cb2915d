/** A box is a field that has a `name`, a `data-path` or a `data-saves`. This ties each box to its draft. */
import { t } from "../../foundry/i18n";
import { isBlank } from "../../util/text";
import { windowOf } from "../windows/opening";
import { presentAbout, standingOf } from "./about";
import { draftAt, draftsOf, dropDraft, keepDraft, type Draft, type Value } from "./draft-store";
import { drawnValue, isField, resetField, showValue, shownValue, valueOf, type Field } from "./fields";
import { controlsIn, rootsOf, type Controls } from "./controls";
import { isEditor, withDraft, type Editor } from "./rich-text";
import { markField } from "./save-mark";
export type Box = Field | Editor;
type Address = Pick<Draft, "key" | "about" | "scope">;

const buttonOf = (box: HTMLElement): HTMLElement | null | undefined =>
  box.closest("[data-form]")?.querySelector<HTMLElement>("[data-command], [data-make]");

export const BOXES: Controls = {
  selector: `:is(input, textarea, select)[name]:not([type=password], [type=file], prose-mirror *),
    :is(input, textarea, select, prose-mirror):is([data-path], [data-saves])`,
  purposeOf(box) {
    const { path, saves, key } = box.dataset;
    // Two forms may appear in one spot with the same field names, so the button is part of the key.
    const button = buttonOf(box)?.dataset;
    return [path ?? saves ?? [button?.key ?? button?.make, box.getAttribute("name"), key]];
  },
};

/** Each box's address when it was last drawn. It stays until the next drawing, even if the scene has changed. */
const addresses = new WeakMap<Element, Address>();
/** The draft that each box last showed. */
export const lastShown = new WeakMap<Element, Draft>();
/** The drafts that are being saved or sent. */
export const inFlight = new Set<Draft | undefined>();

export const savesItself = (box: Element): boolean => box.matches("[data-path], [data-saves]");
export const shown = (box: Box): Value => (isEditor(box) ? box.value : shownValue(box));
export const drawn = (box: Box): Value => (isEditor(box) ? (box.dataset.stored ?? "") : drawnValue(box));
const holdsWords = (box: Box): boolean => isEditor(box) || ["text", "textarea"].includes(box.type);
export const draftIn = (box: Element): Draft | undefined => draftAt(addresses.get(box)?.key);

/** Gives each box of a drawing its key. One that is now about something else is emptied. */
export function addressBoxes(root: HTMLElement, scope: string, kind = ""): Box[] {
  return [...controlsIn(root, BOXES)].map(([path, box]) => {
    const about = presentAbout(box.closest<HTMLElement>("[data-about]")?.dataset.about ?? kind);
    const key = [about, scope, path].join(" ");
    if (isField(box) && addresses.has(box) && addresses.get(box)?.key !== key) {
      lastShown.delete(box);
      resetField(box);
      markField(box, false);
    }
    addresses.set(box, { key, about, scope });
    return box as Box;
  });
}

/** A draft's box on each copy of its screen, whether that is on the page or not. */
export function boxesOf({ key, scope }: Address): Box[] {
  const all = rootsOf(scope).flatMap((root) => [...root.querySelectorAll<Box>(BOXES.selector)]);
  return all.filter((box) => addresses.get(box)?.key === key);
}

export const boxOf = (draft: Draft): Box | undefined => boxesOf(draft).find(({ isConnected }) => isConnected);

/** The named fields of the `[data-form]` that a control is in. */
export function fieldsAround(control: HTMLElement): Field[] {
  return [...(control.closest("[data-form]")?.querySelectorAll("[name]") ?? [])].filter(isField);
}

/** A button's command, with the named fields around it. */
export function commandOf(button: HTMLElement): Record<string, unknown> {
  const typed = Object.fromEntries(fieldsAround(button).map((field) => [field.name, valueOf(field)]));
  return { ...(JSON.parse(button.dataset.command ?? "{}") as object), ...typed };
}

/** `data-saves` holds a command that lacks only its `text`, or else just names one. */
function commandFor(box: Box): Draft["command"] {
  const { saves, ...data } = box.dataset;
  if (saves === undefined) {
    const button = buttonOf(box);
    return button ? commandOf(button) : undefined;
  }
  const command = saves.startsWith("{") ? (JSON.parse(saves) as object) : { ...data, type: saves };
  return { ...command, text: box.value };
}

function labelOf(box: Box): string {
  const label = box.ariaLabel ?? box.closest("label")?.querySelector("span")?.textContent;
  return label?.trim() ?? "";
}

/** An editor can't be given a value, so it is replaced by one that holds the draft. */
export function editorWith(draft: Draft, editor: Editor): Editor {
  const fresh = withDraft(editor, String(draft.value));
  addresses.set(fresh, { key: draft.key, about: draft.about, scope: draft.scope });
  return fresh;
}

/** Drops a draft, and shows the stored value in its box again. */
export function forget(draft: Draft): void {
  dropDraft(draft);
  for (const box of boxesOf(draft)) {
    markField(box, false);
    if (isField(box)) resetField(box);
    else if (box.dataset.draft !== undefined) {
      box.toggleAttribute("data-outdated", true);
      void windowOf(box)?.render();
    }
  }
}

/** Keeps what a box holds as its draft, unless that is what is stored. */
export function record(box: Box): Draft | undefined {
  const [address, value, known] = [addresses.get(box), shown(box), draftIn(box)];
  if (!address) return undefined;
  if (value === drawn(box) && !inFlight.has(known)) {
    if (known) forget(known);
    return undefined;
  }
  for (const twin of boxesOf(address)) if (isField(twin)) showValue(twin, value);
  const draft = known ?? {
    ...address,
    label: labelOf(box),
    value,
    base: drawn(box),
    isWords: holdsWords(box) && !box.hasAttribute("data-keep"),
    isRichText: isEditor(box),
    savesItself: savesItself(box),
  };
  lastShown.set(box, draft);
  const isSent = draft.isSent === true && draft.value === value;
  return keepDraft(draft, { value, isSent, command: commandFor(box), isInView: true });
}

export const hasWords = ({ isWords, value }: Draft): boolean => isWords && !isBlank(String(value));

/** The drafts that one command would send together. */
export function formOf(draft: Draft): Draft[] {
  const command = JSON.stringify(draft.command);
  if (!draft.command) return [draft];
  return draftsOf(draft.scope).filter(
    (other) => other.about === draft.about && JSON.stringify(other.command) === command,
  );
}

/** Shows the user their words, and why. The draft stays, so the words are back in their box if that returns. */
export function handBack(draft: Draft, reason: string): void {
  if (hasWords(draft)) keepDraft(draft, { returned: reason, isInView: false });
  else if (!formOf(draft).some(hasWords)) dropDraft(draft);
}

/** Hands back a draft whose box has gone. If its step is over, `features/drafts` tries to deliver it instead. */
export function noteBoxGone(draft: Draft, reason = t("Ui.BoxGone")): void {
  if (inFlight.has(draft) || boxOf(draft) || standingOf(draft.about) === "over") return;
  handBack(draft, reason);
}
