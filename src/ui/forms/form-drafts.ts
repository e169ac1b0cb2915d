/** The drafts of named fields, which wait for a button to send them. */
import { isRefusal } from "../../rules/refusal";
import { draftAt, draftsOf, dropDraft, keepDraft, type Draft } from "./draft-store";
import { drawnValue, isField, resetField, showValue, shownValue, type Field } from "./fields";
import { controlsAt, controlsIn, placeOf, type Controls, type Place } from "./places";

const NAMED: Controls = {
  selector:
    ":is(input, textarea, select)[name]:not([data-path], [type=password], [type=file], prose-mirror *)",
  purposeOf(field) {
    // Two forms may appear in one spot with the same field names, so the button is part of the key.
    const button = field.closest("[data-form]")?.querySelector<HTMLElement>("[data-command], [data-make]");
    return [button?.dataset.key ?? button?.dataset.make, field.getAttribute("name"), field.dataset.key];
  },
};

/** The root that last showed each draft. One that came through a reload has none yet. */
const shownIn = new WeakMap<Draft, HTMLElement>();
/** The draft that each field has been given. */
const given = new WeakMap<Field, Draft>();
/** What was sent from a field in which the user then typed on. */
const sentBefore = new WeakMap<Draft, string | boolean>();

const fieldsAt = (place: Place): Field[] => controlsAt(place, NAMED).filter(isField);

/** Makes the draft, and the field's twins on other copies, follow a field. */
function record(field: Field, place: Place): Draft | undefined {
  const [value, base, known] = [shownValue(field), drawnValue(field), draftAt(place)];
  for (const twin of fieldsAt(place)) showValue(twin, value);
  if (value === base) {
    if (known) dropDraft(known);
    return undefined;
  }
  const isSent = known?.isSent === true && known.value === value;
  const draft = keepDraft(known ?? { ...place, value, base, savesItself: false }, { value, base, isSent });
  given.set(field, draft);
  return draft;
}

export function noteFormInput(root: HTMLElement, scope: string, target: Field): void {
  for (const [key, field] of controlsIn(root, NAMED)) {
    // Choosing one radio button clears another, which gets no event.
    if (!isField(field) || (field !== target && (target.type !== "radio" || field.name !== target.name)))
      continue;
    const draft = record(field, { scope, key });
    if (draft) shownIn.set(draft, root);
  }
}

/** Whether words that were on their way when the page was reloaded have arrived. */
function hasArrived({ value }: Draft, root: HTMLElement): boolean {
  const drawn = [...root.querySelectorAll("input")].map(drawnValue);
  return typeof value !== "string" || [root.textContent, ...drawn].join("\n").includes(value.trim());
}

function restore(draft: Draft, field: Field, root: HTMLElement): void {
  const isFromReload = !shownIn.has(draft);
  const drawn = drawnValue(field);
  if (isFromReload) {
    if (draft.isSent && hasArrived(draft, root)) return dropDraft(draft);
    draft.isSent = false;
    field.closest("details")?.setAttribute("open", "");
    showValue(field, draft.value);
  } else if (drawn === sentBefore.get(draft) || (drawn === draft.base && given.get(field) !== draft)) {
    showValue(field, draft.value);
  }
  // A list may have lost the option that was chosen.
  if (field.tagName === "SELECT" && shownValue(field) !== draft.value) resetField(field);
  shownIn.set(draft, root);
  record(field, draft);
}

export function restoreFormDrafts(root: HTMLElement, scope: string): void {
  const drafts = draftsOf(scope).filter(({ savesItself }) => !savesItself);
  if (drafts.length === 0) return;
  const fields = controlsIn(root, NAMED);
  for (const draft of drafts) {
    const field = fields.get(draft.key) ?? null;
    const last = shownIn.get(draft);
    if (isField(field)) restore(draft, field, root);
    else if (last && (last === root || !last.isConnected)) dropDraft(draft);
  }
  // A field that kept its text while its form changed has a new key.
  for (const [key, field] of fields) {
    if (isField(field) && shownValue(field) !== drawnValue(field) && !draftAt({ scope, key }))
      noteFormInput(root, scope, field);
  }
}

/** For a window that closes: its forms start afresh next time. */
export function dropFormDrafts(scope: string): void {
  for (const draft of draftsOf(scope)) if (!draft.savesItself) dropDraft(draft);
}

/**
 * Sends what some fields hold, and then empties them. It leaves those in which the user has typed on, and
 * those with `data-keep`: a choice that holds for the next press too.
 */
export async function sendFields(fields: Field[], send: () => Promise<unknown>): Promise<void> {
  const sent = fields
    .filter((field) => !field.hasAttribute("data-keep"))
    .map((field) => ({ field, value: shownValue(field), place: placeOf(field, NAMED) }));
  const flag = (isSent: boolean): void => {
    for (const { place, value } of sent) {
      const draft = place && draftAt(place);
      if (!draft) continue;
      sentBefore.set(draft, value);
      keepDraft(draft, { isSent });
    }
  };
  flag(true);
  try {
    await send();
  } catch (error) {
    if (!isUncertain(error)) flag(false);
    throw error;
  }
  for (const { field, value, place } of sent) {
    for (const each of [field, ...(place ? fieldsAt(place) : [])]) {
      if (shownValue(each) !== value) continue;
      resetField(each);
      const draft = given.get(each);
      if (draft?.value === value) dropDraft(draft);
    }
  }
}

/** A command that got no answer may have been applied. */
const isUncertain = (error: unknown): boolean => isRefusal(error) && /NoAnswer|NoReply/.test(error.key);
