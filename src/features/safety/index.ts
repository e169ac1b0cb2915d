/** Shows the safety signals. It is Spark's own element, since modules hide notifications. */
import { onSignal, signal } from "../../campaign/boundaries/safety";
import { guardControls } from "../../ui/guard";
import { morphToHtml } from "../../ui/morph";
import { loadTemplate } from "../../ui/templates";
import { Pauses } from "./pure/pauses";
import { isDisplay } from "../../foundry/device";

export interface SafetyContext {
  isPaused: boolean;
  /** Someone asked for another way, and this user has not dismissed that yet. */
  isAsked: boolean;
}

/** Nobody can press a button on the display, so a request stays there for this many milliseconds. */
const ON_DISPLAY = 20_000;

type Heard = Partial<Record<"kind" | "raised" | "lifted" | "isAsking", unknown>> | null | undefined;

/** Resolves with the listener for the messages on Spark's channel. */
async function startBanner(): Promise<(message: unknown) => void> {
  const template = await loadTemplate("safety/banner");
  const pauses = new Pauses();
  const banner = Object.assign(document.createElement("div"), { className: "spark sp-signals" });
  const rows = banner.appendChild(document.createElement("div"));
  let isAsked = false;

  function draw(): void {
    const context: SafetyContext = { isPaused: pauses.isPaused, isAsked };
    morphToHtml(rows, template(context));
    if (!context.isPaused && !isAsked) banner.remove();
    else if (!banner.isConnected) document.body.append(banner);
  }

  function dismiss(): void {
    isAsked = false;
    draw();
  }

  function hear(message: Heard): void {
    if (message?.kind === "anotherWay") isAsked = true;
    else if (message?.kind === "pause") pauses.hear(message);
    else return;
    draw();
    if (message.kind === "anotherWay" && isDisplay()) setTimeout(dismiss, ON_DISPLAY);
    const { raised, lifted } = pauses.known;
    if (message.isAsking && raised.length + lifted.length > 0) signal({ kind: "pause", raised, lifted });
  }

  guardControls(banner);
  banner.addEventListener("click", ({ target }) => {
    const action = (target as Element).closest<HTMLElement>("[data-action]")?.dataset.action;
    if (action === "lift") signal({ kind: "pause", ...pauses.lifting });
    if (action === "understood") dismiss();
  });

  const catchUp = (): void => signal({ kind: "pause", ...pauses.known, isAsking: true });
  game.socket.on("connect", catchUp);
  catchUp();
  return (message) => hear(message as Heard);
}

export function registerSafety(): void {
  Hooks.once("ready", () => {
    // A signal that comes while the banner's template loads waits for it.
    const loading = startBanner();
    onSignal((message) => void loading.then((hear) => hear(message)));
  });
}
