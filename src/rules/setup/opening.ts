/** The pages that a group goes through together before its first scene. */
import type { TableState } from "../table/state";
import { requireOwn } from "./casting";
import { command, type CastingSituation } from "./move";
import { hasPlayer, removeSeat, placeholders } from "./seats";
import { isBuilt, OPENING_PAGES, type SetupState } from "./state";

/** The seated PCs that a player has, in the order in which they are introduced. */
export function playedPcs(situation: CastingSituation): string[] {
  const { setup, table, pc } = situation;
  return table.roster
    .filter(({ actor, present }) => present && hasPlayer(situation, actor) && !setup.creating.includes(actor))
    .map(({ actor }) => actor)
    .filter((actor) => pc(actor)?.retired === false);
}

/** Whether the first scene is under way. */
export function hasBegun({ phase, closings, episode, scene }: TableState): boolean {
  const isUntouched = phase === "setup" || (phase === "framing" && scene.order.length === 0);
  return !isUntouched || closings > 0 || episode > 1;
}

/** What a GM's move at the Table does to setting up: going to another phase, or rolling for a scene, ends it. */
export function setupAfter(setup: SetupState, before: TableState, after: TableState): SetupState {
  const hasRolled = before.scene.order.length === 0 && after.scene.order.length > 0;
  const playsOn = after.phase !== "setup" && (after.phase !== before.phase || hasRolled);
  return isBuilt(setup) && playsOn ? { ...setup, stage: "done", opening: "" } : setup;
}

export const OPENING = {
  /** Turns to a page, also to show the opening again, even once play has begun. With no page, it is closed. */
  turnTo: command({
    gmOnly: true,
    fields: (is) => ({ page: is.optional(is.oneOf(OPENING_PAGES)) }),
    play({ setup }, { page }) {
      setup.opening = page ?? "";
    },
  }),

  /** Says that a PC has been introduced, so that the next one's card comes up. */
  introduce: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      requireOwn(move, move.pc(actor));
      if (!move.setup.introduced.includes(actor)) move.setup.introduced.push(actor);
    },
  }),

  /** Goes to the first scene. Once anyone has a PC, those that nobody took leave their seats to latecomers. */
  begin: command({
    gmOnly: true,
    fields: () => ({}),
    play(move) {
      const { setup, table } = move;
      if (!hasBegun(table) && playedPcs(move).length > 0)
        for (const actor of placeholders(move)) removeSeat(table, actor);
      if (table.phase === "setup") table.phase = "framing";
      setup.stage = "done";
      setup.opening = "";
    },
  }),
};
