/**
 * Foundry draws a window's parts afresh, so modules add their nodes and listeners in every render hook. Spark
 * keeps its elements instead, and has to see that those additions don't pile up.
 */

type Listening = Parameters<Element["addEventListener"]>;

/** The listeners that each element of a template has been given since it was last drawn. */
const listenersOf = new WeakMap<Element, Listening[]>();

/** These look after their own contents: a card on the Table, a note under a field, and custom elements. */
const isSeparate = (element: Element): boolean =>
  element.localName.includes("-") ||
  element.hasAttribute("data-guest") ||
  element.classList.contains("sp-unsaved");

/** The DOM can't list an element's listeners, so each drawn element notes them as they come. */
function addEventListener(this: Element, ...given: Listening): void {
  EventTarget.prototype.addEventListener.apply(this, given);
  listenersOf.set(this, [...(listenersOf.get(this) ?? []), given]);
}

/** A weak set of all the drawn elements would do too, but it keeps its size after they are collected. */
const isDrawn = (element: Element): boolean => Object.hasOwn(element, "addEventListener");

/** Call after a drawing, and before its hooks. */
export function noteDrawn(element: Element): void {
  if (isSeparate(element)) return;
  element.addEventListener = addEventListener;
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) noteDrawn(child);
}

/** Call before a drawing. It takes off what the last hooks added. */
export function removeAdditions(element: Element): void {
  if (isSeparate(element)) return;
  if (!isDrawn(element)) return element.remove();
  const listeners = listenersOf.get(element)?.splice(0) ?? [];
  // jQuery keeps its own list, and would go on believing that its listener is there.
  if (listeners.length > 0 && "jQuery" in globalThis) jQuery(element).off();
  for (const given of listeners) element.removeEventListener(...given);
  for (const child of [...element.children]) removeAdditions(child);
}

/**
 * A window's frame lasts from one drawing to the next, and so must what Foundry or a module adds to it only once.
 * So an addition is removed only when a later drawing adds an equal one.
 */
class Frame {
  drawings = 0;
  readonly #additions = new Set<{ to: Node; signature: string; drawing: number; remove: () => void }>();
  /** An element that a module only moves is not a new one. */
  readonly #seen = new WeakSet<Node>();

  constructor(frame: Element, content: Element) {
    const outside = [...frame.querySelectorAll("*")].filter((each) => !content.contains(each));
    const observer = new MutationObserver((records) => records.forEach((each) => this.#noteNodes(each)));
    for (const element of [frame, content, ...outside]) {
      observer.observe(element, { childList: true });
      element.addEventListener = (...given: Listening) => this.#listen(element, given);
    }
  }

  /** Listeners are equal if they are for the same event, and have the same name and code. */
  #listen(element: Element, given: Listening): void {
    const [type, listener] = given;
    if (typeof listener === "function")
      this.#add(element, [type, listener.name, listener].join(), () => element.removeEventListener(...given));
    EventTarget.prototype.addEventListener.apply(element, given);
  }

  /** Elements are equal if they have the same tag and attributes, whatever they hold. */
  #noteNodes({ target, addedNodes }: MutationRecord): void {
    for (const node of addedNodes) {
      if (node.nodeType !== Node.ELEMENT_NODE || this.#seen.has(node)) continue;
      this.#seen.add(node);
      this.#add(target, (node.cloneNode() as Element).outerHTML, () => (node as Element).remove());
    }
  }

  #add(to: Node, signature: string, remove: () => void): void {
    const earlier = [...this.#additions].findLast(
      (each) => each.to === to && each.signature === signature && each.drawing < this.drawings,
    );
    earlier?.remove();
    if (earlier) this.#additions.delete(earlier);
    this.#additions.add({ to, signature, drawing: this.drawings, remove });
  }
}

const frames = new WeakMap<Element, Frame>();

/** Call at the end of a window's `_replaceHTML`. */
export function noteFrameDrawn(element: Element, content: Element): void {
  const frame = frames.get(element) ?? new Frame(element, content);
  frames.set(element, frame);
  frame.drawings += 1;
}
