import morphdom from "morphdom";
import { noteDrawn, removeAdditions } from "./additions";
import { drawnValue, isField, keepsDraft, shownValue, showValue, type Field } from "./forms/fields";
import { isOpen } from "./forms/rich-text";

/** Elements that hold something of the user's: focus, a draft, a scroll position, or being open. */
const STATEFUL = "[id], [data-key], input, textarea, select, button, details, prose-mirror, .sp-scroll";
/** The attributes that tell such an element from the others in its row. */
const PURPOSE = ["id", "data-key", "name", "data-action", "data-path", "data-saves"];

/**
 * Makes `from` look like `to` while keeping its elements, so that drafts, the caret, focus, scroll
 * positions, open `<details>` and an open rich text editor all survive a redraw. `to` is used up.
 */
export function morph(from: HTMLElement, to: HTMLElement): void {
  const keys = new Map([...keysIn(from), ...keysIn(to)]);
  const focused = from.ownerDocument.activeElement as HTMLElement | null;
  const afterwards: (() => void)[] = [];

  morphdom(from, to, {
    getNodeKey: (node) => keys.get(node),
    // No template draws the note under an unsaved field.
    onBeforeNodeDiscarded: (node) => !(node as Partial<Element>).classList?.contains("sp-unsaved"),
    onBeforeElUpdated(old, fresh) {
      // Another feature draws in a `data-guest` element, as the Conflict does on the Table.
      if (old.hasAttribute("data-guest")) return false;
      if (old.tagName === "DETAILS") fresh.toggleAttribute("open", old.hasAttribute("open"));
      if (old.tagName === "PROSE-MIRROR") {
        const isOutdated = old.dataset.stored !== fresh.dataset.stored || old.hasAttribute("data-outdated");
        if (isOutdated && !isOpen(old)) afterwards.push(() => old.replaceWith(fresh));
        return false;
      }
      if (!isField(old) || !isField(fresh)) return true;
      updateField(old, fresh, old === focused);
      return false;
    },
  });

  for (const step of afterwards) step();
  // Moving an element takes its focus away.
  if (from.contains(focused) && from.ownerDocument.activeElement !== focused) {
    focused?.focus({ preventScroll: true });
  }
}

/** As `morph`, from HTML that has one root element. */
export function morphToHtml(from: HTMLElement, html: string): void {
  const holder = Object.assign(from.ownerDocument.createElement("div"), { innerHTML: html });
  morph(from, holder.firstElementChild as HTMLElement);
}

/** Names each stateful element by its row and its purpose, so that it is found again wherever it moves. */
export function keysIn(root: HTMLElement): Map<Node, string> {
  const keys = new Map<Node, string>();
  const seen = new Map<string, number>();
  for (const element of root.querySelectorAll<HTMLElement>(STATEFUL)) {
    const row = element.parentElement?.closest("[data-key]");
    const purpose = PURPOSE.map((name) => element.getAttribute(name));
    const key = [row && keys.get(row), element.tagName, ...purpose].join("|");
    const count = seen.get(key) ?? 0;
    seen.set(key, count + 1);
    keys.set(element, `${key}${count}`);
  }
  return keys;
}

function copyAttributes(old: Element, fresh: Element): void {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function updateField(old: Field, fresh: Field, focused: boolean): void {
  const shown = shownValue(old);
  const keep = keepsDraft(old, fresh, focused);

  if (!old.isEqualNode(fresh)) {
    copyAttributes(old, fresh);
    if (old.innerHTML !== fresh.innerHTML) old.replaceChildren(...fresh.childNodes);
  }
  showValue(old, keep ? shown : drawnValue(old));
}

/**
 * For a window's `_replaceHTML`: morphs the parts that are already on screen.
 * @returns the other parts, which the core must insert
 */
export function morphParts(
  drawn: Record<string, HTMLElement>,
  content: HTMLElement,
): Record<string, HTMLElement> {
  const missing: Record<string, HTMLElement> = {};
  // Also from a part that isn't drawn this time, since the render hooks fire all the same.
  for (const part of content.querySelectorAll("[data-application-part]")) removeAdditions(part);
  for (const [id, fresh] of Object.entries(drawn)) {
    const old = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    if (old?.tagName === fresh.tagName) {
      fresh.dataset.applicationPart = id;
      morph(old, fresh);
    } else missing[id] = fresh;
    noteDrawn(missing[id] ?? old ?? fresh);
  }
  return missing;
}
