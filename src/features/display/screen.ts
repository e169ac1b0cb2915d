/** The display's element. It is no window: the style sheet hides all else on the page while it is there. */
import { isDisplay, turnDisplay } from "../../foundry/device";
import { t } from "../../foundry/i18n";
import { attempt } from "../../foundry/notify";
import { morphToHtml } from "../../ui/morph";
import { loadTemplate } from "../../ui/templates";
import { documentHooks, watch, WORLD_HOOKS } from "../../ui/watch";
import { landingListeners } from "../conflict";
import { displayContext } from "./context";

/** How long one row of a large table's seats is shown, in milliseconds. */
const ROW_TIME = 15_000;

const HOOKS = [...WORLD_HOOKS, ...documentHooks("ChatMessage", "JournalEntryPage")];

let takeDown: (() => void) | undefined;

/** Foundry's keys would act on windows that nobody can see. The browser's own still work. */
function onKey(event: KeyboardEvent): void {
  event.stopImmediatePropagation();
  if (event.key === "Escape") turnDisplay(false);
}

function putUp(template: Handlebars.TemplateDelegate): () => void {
  const element = Object.assign(document.createElement("div"), { className: "spark theme-dark sp-display" });
  const frame = element.appendChild(document.createElement("div"));
  const hint = Object.assign(document.createElement("p"), { className: "sp-display-hint" });
  hint.textContent = t("Display.Keys");
  element.append(hint);
  // A browser fills the screen only on a click, and may refuse even then.
  element.onclick = () => attempt(() => document.documentElement.requestFullscreen());

  let turn = 0;
  const draw = (): void => {
    morphToHtml(frame, template(displayContext(turn)));
  };
  draw();
  document.body.append(element);

  const unwatch = watch(HOOKS, () => true, draw);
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
