export type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Tests the tag, not the class: a detached window has its own copy of every DOM class. */
export function isField(target: EventTarget | null): target is Field {
  return ["INPUT", "TEXTAREA", "SELECT"].includes((target as Partial<Element> | null)?.tagName ?? "");
}

/** Whether a key belongs to an input method. Safari ends the composition before its last key, which only the code shows. */
export const isComposing = (event: { isComposing: boolean; keyCode: number }): boolean =>
  event.isComposing || event.keyCode === 229;

const isSelect = (field: Field): field is HTMLSelectElement => field.tagName === "SELECT";
const isCheckable = (field: Field): field is HTMLInputElement => ["checkbox", "radio"].includes(field.type);

/** What the user sees in a field. */
export function shownValue(field: Field): string | boolean {
  return isCheckable(field) ? field.checked : field.value;
}

/** What a field holds, as it is stored or sent. */
export function valueOf(field: Field): unknown {
  if (field.type === "checkbox") return (field as HTMLInputElement).checked;
  return field.type === "number" ? Number(field.value) : field.value;
}

/** What the template put into a field. */
export function drawnValue(field: Field): string | boolean {
  if (!isSelect(field)) return isCheckable(field) ? field.defaultChecked : field.defaultValue;
  const options = [...field.options];
  return (options.find((option) => option.defaultSelected) ?? options[0])?.value ?? "";
}

export function showValue(field: Field, value: string | boolean): void {
  if (shownValue(field) === value) return;
  if (isCheckable(field)) field.checked = value === true;
  else field.value = String(value);
}

/** Shows the stored value again. */
export function resetField(field: Field): void {
  showValue(field, drawnValue(field));
}

/** Whether a redraw keeps a draft: while it is being typed, or until the stored value changes under it. */
export function keepsDraft(old: Field, fresh: Field, isFocused: boolean): boolean {
  const isTyping = isFocused && old.matches(":read-write");
  return shownValue(old) !== drawnValue(old) && (isTyping || drawnValue(old) === drawnValue(fresh));
}
