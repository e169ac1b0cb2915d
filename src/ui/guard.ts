import { notify } from "../foundry/notify";

/**
 * Stops clicks that must not act, before any handler sees them: one on a disabled control, which says
 * why instead, and the second half of a double click, unless the control has `data-repeat`.
 */
export function guardClicks(root: HTMLElement): void {
  root.addEventListener("click", guard, { capture: true });
}

/** Foundry hands `_onClickAction` right-clicks too, and those have not been through `guardClicks`. */
export function isMainClick(event: MouseEvent): boolean {
  return event.type === "click" && event.button === 0;
}

/** Outside a form, Foundry takes Tab from a focused button to cycle tokens, and Space to pause the game. */
export function guardKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    if (event.key === "Tab" || event.key === " ") event.stopPropagation();
  });
}

function guard(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("button, [data-action]");
  if (!control || control.closest("prose-mirror")) return;
  const disabled = control.getAttribute("aria-disabled") === "true";
  const repeated = event.detail > 1 && !control.hasAttribute("data-repeat");
  if (!disabled && !repeated) return;

  event.preventDefault();
  event.stopImmediatePropagation();
  const reason = control.dataset.reason;
  if (disabled && reason && event.detail <= 1) notify("warn", reason);
}
