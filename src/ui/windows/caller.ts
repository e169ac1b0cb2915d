/** Opens a window when it is the user's move, at a moment when that doesn't get in their way. */
import { SYSTEM_ID, SYSTEM_PATH } from "../../data/id";
import { attempt } from "../../foundry/notify";
import { isDisplay, isSilent } from "../../foundry/device";
import { isSpectator } from "../../foundry/players";

const CHIME = `${SYSTEM_PATH}/assets/chime.wav`;
/** How often a window that waits for a busy user tries again, in milliseconds. */
const RETRY = 400;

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
function isBusy(): boolean {
  return isTyping() || document.querySelector(":active") !== null;
}

/** One reason to bring a window to the user. */
export interface Call {
  /** The same for as long as it is the same move. */
  key: string;
  /** News, such as a Conflict's end, asks nothing of the user and makes no sound. */
  isNews?: boolean;
  /** Whether the user sees it already, outside the window. */
  isInView?: () => boolean;
  /** Opens the window or brings it to the front, and leaves the keyboard focus alone. */
  show: () => unknown;
}

function chime(): void {
  if (!game.settings.get(SYSTEM_ID, "moveSound") || isSilent()) return;
  void foundry.audio.AudioHelper.play({ src: CHIME, channel: "interface" }, false);
}

/** Brings one window to the user, once for each move, so that closing it keeps it closed. */
export class Caller {
  #current?: Call;

  constructor(readonly windowId: string) {}

  /** Takes what the user is wanted for now, or nothing. Call after every change. */
  update(call?: Call): void {
    const previous = this.#current;
    if (call?.key === previous?.key) return;
    this.#current = call;
    if (!call || isDisplay() || isSpectator()) return;
    // No chime when one move of the user's follows another: they are paying attention already.
    if (!call.isNews && (!previous || previous.isNews)) chime();
    if (game.settings.get(SYSTEM_ID, "onMyMove") === "open") this.#showWhenFree(call);
  }

  #showWhenFree(call: Call): void {
    if (call !== this.#current || call.isInView?.()) return;
    if (!isBusy()) void attempt(call.show);
    // Stop retrying once the user has opened the window, or it would come back after they close it.
    else if (!foundry.applications.instances.has(this.windowId))
      setTimeout(() => this.#showWhenFree(call), RETRY);
  }
}
