import { chronicleApi } from "./features/chronicle";
import { campaignsApi } from "./features/campaigns";
import { conflictApi } from "./features/conflict";
import { diagnose } from "./features/diagnose";
import { openDisplay } from "./features/display";
import { extension } from "./extension";
import { translated } from "./foundry/notify";
import { openMap } from "./features/map";
import { openPrep } from "./features/prep";
import { LIMITS } from "./rules/limits";
import { clamp } from "./util/values";
import { odds, type Odds, type Throw } from "./rules/dice";
import { Refusal } from "./rules/refusal";
import { sharingApi } from "./features/sharing";
import { setupApi } from "./features/setup";
import { openRoll } from "./features/sheets";
import { tableApi } from "./features/table";

const MOST_FACES = 1000;

function checkedOdds(sides: readonly Throw[]): Odds {
  const isThrow = (side?: Throw): boolean =>
    Number.isInteger(side?.bonus) &&
    Number.isInteger(side?.die) &&
    side?.die === clamp(side?.die ?? 0, 1, MOST_FACES);
  if (Array.isArray(sides) && sides.length <= LIMITS.list && sides.every(isThrow)) return odds(sides);
  throw translated(new Refusal("Referee.Refusal.Malformed", { field: "sides" }));
}

/** `game.system.api`. Macros and modules rely on it: add to it, and never take away. */
export const api = {
  odds: checkedOdds,
  openRoll,
  conflict: conflictApi,
  table: {
    ...tableApi,
    open: ({ display = false } = {}): Promise<void> => (display ? openDisplay() : tableApi.open()),
  },
  setup: setupApi,
  map: { open: openMap },
  prep: { open: (): Promise<void> => openPrep() },
  chronicle: chronicleApi,
  sharing: sharingApi,
  campaigns: campaignsApi,
  diagnose,
  extension,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
