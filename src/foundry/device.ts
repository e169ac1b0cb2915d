/** What this tab is for. The display is marked in its address, so it outlasts a reload and leaves other tabs alone. */
import { playStyle } from "./settings";
import type { Audience } from "./visibility";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** This tab has become the display, or has stopped being it. */
      "spark-rpg.displayTurned": () => void;
    }
  }
}

const MARK = "display";

export const isDisplay = (): boolean => new URLSearchParams(location.search).has(MARK);

/** This page's address, as the display or not. */
export function addressFor(display: boolean): string {
  const address = new URL(location.href);
  if (display) address.searchParams.set(MARK, "1");
  else address.searchParams.delete(MARK);
  return address.href;
}

export function turnDisplay(isOn: boolean): void {
  history.replaceState(history.state, "", addressFor(isOn));
  Hooks.callAll("spark-rpg.displayTurned");
}

/** Who is looking at this screen. */
export const audienceHere = (): Audience => (isDisplay() ? "everyone" : game.user);

/** In one room, only the screen at which the GM plays makes sound. */
export function isSilent(): boolean {
  return playStyle() === "room" && (!game.user.isActiveGM || isDisplay());
}
