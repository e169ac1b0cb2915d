import { conflictApi } from "./conflict/api";
import { extension } from "./extension";
import { odds } from "./rules/odds";
import { sharingApi } from "./sharing/register";
import { setupApi } from "./setup/api";
import { openRoll } from "./sheets/api";
import { tableApi } from "./table/api";

/** `game.system.api`. Macros and modules rely on it: add to it, and never take away. */
export const api = {
  odds,
  openRoll,
  conflict: conflictApi,
  table: tableApi,
  setup: setupApi,
  sharing: sharingApi,
  extension,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
