/** Tells when a window that opens by itself would get in the user's way. */

/** How long a field counts as in use after it got the focus or a key, in milliseconds. */
const PAUSE = 3000;
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

let lastUse = performance.now();
for (const type of ["focusin", "keydown", "input"]) {
  document.addEventListener(type, () => (lastUse = performance.now()), { capture: true });
}

/** The words in a field that have not been saved or sent, or undefined if it is no text field. */
function unsentWords(element: HTMLElement): string | undefined {
  if (element.isContentEditable) return element.textContent;
  if (!element.matches(TEXT_FIELDS)) return undefined;
  const { value, defaultValue } = element as HTMLInputElement;
  return value === defaultValue ? "" : value;
}

function isTyping(): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const words = focused ? unsentWords(focused) : undefined;
  return words !== undefined && (words.trim() !== "" || performance.now() - lastUse < PAUSE);
}

/** Whether the user is typing, or is in the middle of a click or a drag. */
export function isBusy(): boolean {
  return isTyping() || document.querySelector(":active") !== null;
}
