import { conflictApi } from "./conflict/api";
import { odds } from "./rules/odds";
import { openRoll } from "./sheets/api";

/** `game.system.api`. Macros and modules rely on it: add to it, and never take away. */
export const api = { odds, openRoll, conflict: conflictApi };

export function registerApi(): void {
  Object.assign(game.system, { api });
}
