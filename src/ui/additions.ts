/**
 * Foundry draws a window's parts afresh, so modules add their nodes and listeners in every render hook. Spark
 * keeps its elements instead. So before a redraw, it takes off what the last hooks added.
 */

/** The elements that a template drew, each with how to remove the listeners that it has been given since. */
const drawn = new WeakMap<Element, (() => void)[]>();

/** These look after their own contents: a card on the Table, a note under a field, and custom elements. */
const isSeparate = (element: Element): boolean =>
  element.localName.includes("-") ||
  element.hasAttribute("data-guest") ||
  element.classList.contains("sp-unsaved");

/** The DOM can't list an element's listeners, so each drawn element notes them as they come. */
function addEventListener(this: Element, ...given: Parameters<Element["addEventListener"]>): void {
  EventTarget.prototype.addEventListener.apply(this, given);
  drawn.get(this)?.push(() => this.removeEventListener(...given));
}

/** Call after a drawing, and before its hooks. */
export function noteDrawn(element: Element): void {
  if (isSeparate(element)) return;
  if (!drawn.has(element)) drawn.set(Object.assign(element, { addEventListener }), []);
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) noteDrawn(child);
}

export function removeAdditions(element: Element): void {
  if (isSeparate(element)) return;
  const listeners = drawn.get(element);
  if (!listeners) return element.remove();
  // jQuery keeps its own list, and would go on believing that its listener is there.
  if (listeners.length > 0 && "jQuery" in globalThis) jQuery(element).off();
  for (const remove of listeners.splice(0)) remove();
  for (const child of [...element.children]) removeAdditions(child);
}
