/** What this tab is for. The display is marked in its address, so it outlasts a reload and leaves other tabs alone. */
import { SYSTEM_ID } from "../data/id";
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
const POPUP = "spark-display";

export const isDisplay = (): boolean => new URLSearchParams(location.search).has(MARK);

/** Whether this is the window that `openDisplayElsewhere` opened. */
export const isDisplayPopup = (): boolean => isDisplay() && window.name === POPUP;

/** This page's address, as the display or not. */
function addressFor(display: boolean): string {
  const address = new URL(location.href);
  if (display) address.searchParams.set(MARK, "1");
  else address.searchParams.delete(MARK);
  return address.href;
}

export function openDisplayElsewhere(): void {
  window.open(addressFor(true), POPUP, "popup,width=1280,height=720");
}

export function turnDisplay(isOn: boolean): void {
  history.replaceState(history.state, "", addressFor(isOn));
  Hooks.callAll("spark-rpg.displayTurned");
}

/** Who is looking at this screen. */
export const audienceHere = (): Audience => (isDisplay() ? "everyone" : game.user);

let tab: string | undefined;

/** Names this tab, for as long as its page is loaded. */
export const thisTab = (): string => (tab ??= foundry.utils.randomID());

/** In one room, only the screen at which the GM plays makes sound. If she has several, it is the one that she last used. */
export function isSilent(): boolean {
  if (playStyle() !== "room") return false;
  const sounding = game.user.getFlag(SYSTEM_ID, "soundTab") ?? thisTab();
  return !game.user.isActiveGM || isDisplay() || sounding !== thisTab();
}
