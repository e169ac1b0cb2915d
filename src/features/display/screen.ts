/** The display's element. It is no window: the style sheet hides all else on the page while it is there. */
import { isDisplay, isDisplayPopup, turnDisplay } from "../../foundry/device";
import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { morphToHtml } from "../../ui/morph";
import { loadTemplate } from "../../ui/templates";
import { documentHooks, watch, WORLD_HOOKS } from "../../ui/watch";
import { landingListeners } from "../conflict";
import { displayContext } from "./context";

/** How long one row of a large table's seats is shown, in milliseconds. */
const ROW_TIME = 15_000;

/** How long the hint stays, in milliseconds. */
const HINT_TIME = 6000;

const HOOKS = [...WORLD_HOOKS, ...documentHooks("ChatMessage", "JournalEntryPage")];

let takeDown: (() => void) | undefined;

/** The display's own window closes, so that the GM's screen never shows on the TV. */
function leave(): void {
  if (isDisplayPopup()) window.close();
  else turnDisplay(false);
}

/** Puts a hint, or a button, at the top of the display for a few seconds. */
function showBriefly(display: HTMLElement, hint: HTMLElement): void {
  display.querySelector(".sp-display-hint")?.remove();
  hint.classList.add("sp-display-hint");
  display.append(hint);
  setTimeout(() => hint.remove(), HINT_TIME);
}

/** A touch screen has no Esc. */
function leaveButton(): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "sp-button" });
  button.textContent = t("Display.Leave");
  button.onclick = (event) => {
    event.stopPropagation();
    if (document.fullscreenElement) void attempt(() => document.exitFullscreen());
    leave();
  };
  return button;
}

/** Foundry's keys would act on windows that nobody can see. The browser's own still work. */
function onKey(event: KeyboardEvent): void {
  event.stopImmediatePropagation();
  if (event.key === "Escape") leave();
}

function putUp(template: Handlebars.TemplateDelegate): () => void {
  const element = Object.assign(document.createElement("div"), { className: "spark theme-dark sp-display" });
  const frame = element.appendChild(document.createElement("div"));
  showBriefly(element, Object.assign(document.createElement("p"), { textContent: t("Display.Keys") }));
  element.onclick = () => {
    showBriefly(element, leaveButton());
    // A browser fills the screen only on a click, and an iPhone never does.
    if (document.fullscreenEnabled) void attempt(() => document.documentElement.requestFullscreen());
  };

  let turn = 0;
  const draw = (): void => {
    morphToHtml(frame, template(displayContext(turn)));
  };
  draw();
  document.body.append(element);

  const unwatch = watch(HOOKS, draw);
  const timer = setInterval(() => {
    turn += 1;
    draw();
  }, ROW_TIME);
  landingListeners.add(draw);
  addEventListener("keydown", onKey, true);
  return () => {
    unwatch();
    clearInterval(timer);
    landingListeners.delete(draw);
    removeEventListener("keydown", onKey, true);
    element.remove();
  };
}

/** Puts the display up or takes it down, as this tab's address says. Safe to repeat. */
export async function followDisplay(): Promise<void> {
  const template = await loadTemplate("display/display");
  if (isDisplay()) {
    takeDown ??= putUp(template);
    return;
  }
  takeDown?.();
  takeDown = undefined;
}
