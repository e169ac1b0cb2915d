/** Carries what a user was doing from one copy of a card to the copy that replaces it. */
import { isField, keepsDraft, shownValue, showValue, type Field } from "../forms/fields";
import { fallbackFocus } from "../focus";
import { keysIn } from "../morph";

/** Calls back once, as soon as an element has been taken from its place, with the nodes that came instead. */
export function whenRemoved(element: Element, removed: (added: Node[]) => void): void {
  const observer = new MutationObserver((records) => {
    if (!records.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(element)))) return;
    observer.disconnect();
    removed(records.flatMap(({ addedNodes }) => [...addedNodes]));
  });
  for (let above = element.parentNode; above; above = above.parentNode) {
    observer.observe(above, { childList: true });
  }
}

function carryDraft(old: Field, fresh: Field, isFocused: boolean): void {
  if (keepsDraft(old, fresh, isFocused)) showValue(fresh, shownValue(old));
  // Only a field of text has a caret.
  const { selectionStart, selectionEnd, selectionDirection } = old as Partial<HTMLInputElement>;
  if (isFocused && typeof selectionStart === "number") {
    (fresh as HTMLInputElement).setSelectionRange(
      selectionStart,
      selectionEnd ?? null,
      selectionDirection ?? undefined,
    );
  }
}

/** Gives `fresh` the open folds, the drafts and the focus of `old`, by their keys. */
export function carryOver(old: HTMLElement, fresh: HTMLElement, focused?: HTMLElement): void {
  const byKey = new Map([...keysIn(fresh)].map(([node, key]) => [key, node as HTMLElement]));
  const twins = new Map([...keysIn(old)].map(([node, key]) => [node as HTMLElement, byKey.get(key)]));
  for (const [was, now] of twins) {
    if (was.tagName === "DETAILS") now?.toggleAttribute("open", was.hasAttribute("open"));
    if (now && isField(was) && isField(now)) carryDraft(was, now, was === focused);
  }
  if (!focused) return;
  // A `<summary>` has no key of its own, so it is found by its `<details>`.
  const fold = focused.tagName === "SUMMARY" ? twins.get(focused.parentElement ?? old) : undefined;
  const next = fold?.querySelector("summary") ?? twins.get(focused) ?? fallbackFocus(fresh);
  next?.focus({ preventScroll: true });
}
