import { t } from "../foundry/i18n";
import { notify } from "../foundry/notify";
import { isComposing, isField } from "./forms/fields";
import { explainWords } from "./word-tips";

/**
 * Adds the click and key handling that every sheet, window and card needs. Call it before adding listeners of your
 * own.
 */
export function guardControls(root: HTMLElement): void {
  root.addEventListener("click", guardClick, { capture: true });
  guardKeys(root);
  submitOnEnter(root);
  explainWords(root);
  nameLimits(root);
}

/** Outside a form, Foundry takes Tab from a focused button to cycle tokens, and Space to pause the game. */
export function guardKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    if (event.key === "Tab" || event.key === " ") event.stopPropagation();
  });
}

export function sayStillPending(): void {
  notify("info", t("Ui.StillPending"));
}

/**
 * Stops clicks that must not act, before any handler sees them. One on a disabled or pending control says
 * why instead, and the second half of a double click is ignored. With `data-repeat`, each press counts.
 */
function guardClick(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("button, [data-action]");
  if (!control || control.closest("prose-mirror")) return;
  const disabled = control.getAttribute("aria-disabled") === "true";
  const pending = control.getAttribute("aria-busy") === "true";
  const repeated = (pending || event.detail > 1) && !control.hasAttribute("data-repeat");
  if (!disabled && !repeated) return;

  event.preventDefault();
  event.stopImmediatePropagation();
  const reason = control.dataset.reason;
  if (disabled && reason && event.detail <= 1) notify("warn", reason);
  else if (pending && event.detail !== 2) sayStillPending();
}

/** A browser cuts off what passes `maxlength` without a word. This says so, once for each visit to a field. */
function nameLimits(root: HTMLElement): void {
  let told: EventTarget | undefined;
  root.addEventListener("focusout", () => (told = undefined));
  root.addEventListener("beforeinput", ({ target, data }) => {
    if (!isField(target) || !("maxLength" in target) || target.maxLength < 0 || target === told) return;
    const replaced = (target.selectionEnd ?? 0) - (target.selectionStart ?? 0);
    if (!data || target.value.length - replaced + data.length <= target.maxLength) return;
    told = target;
    notify("warn", t("Ui.FieldFull", { limit: target.maxLength }));
  });
}

/** Enter presses the button of a `[data-form]`, and elsewhere ends the editing of a one-line field. */
function submitOnEnter(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.shiftKey || isComposing(event) || !isField(target)) return;
    // A card inside a window has dealt with it already.
    if (event.defaultPrevented) return;
    if (target.tagName === "SELECT" || target.hasAttribute("data-lines")) return;
    event.preventDefault();
    const button = target
      .closest("[data-form]")
      ?.querySelector<HTMLElement>("[data-command], button.is-primary");
    if (button) button.click();
    else target.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
