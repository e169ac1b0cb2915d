/** Foundry's own pause. The server holds it in memory, and every launch starts with it on. */
import { h, icon } from "../ui/dom";
import { socket } from "./connection";
import { Hooks } from "./hooks";
import { me } from "./state";

export const pauseSign = h("div", { id: "pause", hidden: true }, icon("clock"), "Game Paused");

export const isPaused = (): boolean => !pauseSign.hidden;

/** `game.togglePause`. It changes only this tab, unless a GM broadcasts it. */
export function togglePause(paused: boolean, options: { broadcast?: boolean } = {}): void {
  if (typeof options !== "object") throw new Error("togglePause takes { broadcast }, not a boolean.");
  pauseSign.hidden = !paused;
  if (options.broadcast && me().isGM) socket.emit("pause", paused);
  Hooks.callAll("pauseGame", paused, options);
}

export function followPause(paused: boolean): void {
  pauseSign.hidden = !paused;
  socket.on("pause", (now: boolean) => togglePause(now));
}
