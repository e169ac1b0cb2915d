import { odds } from "./rules/odds";

/** `game.system.api`. Macros and modules rely on it: add to it, and never take away. */
export const api = { odds };

export function registerApi(): void {
  Object.assign(game.system, { api });
}
