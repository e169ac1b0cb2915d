import { openChronicle } from "./chronicle/api";
import { conflictApi } from "./conflict/api";
import { extension } from "./extension";
import { openMap } from "./map/register";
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
  map: { open: openMap },
  chronicle: { open: openChronicle },
  sharing: sharingApi,
  extension,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
