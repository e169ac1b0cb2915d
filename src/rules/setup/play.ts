import { playRule, type CommandOf } from "../command";
import { Refusal } from "../refusal";
import { BRINGING } from "./bringing";
import { CASTING } from "./casting";
import type { CastingCaller, CastingMove, CastingOutcome, CastingSituation } from "./move";
import { OPENING } from "./opening";
import { isBuilt } from "./state";

/** Every command of set-up that comes after the worksheet, by its `type`. */
export const CASTING_COMMANDS = { ...CASTING, ...BRINGING, ...OPENING };

export type CastingCommand = CommandOf<typeof CASTING_COMMANDS>;

/** Plays one command, or throws a `Refusal`. What it is given stays as it was. */
export function playCasting(
  situation: CastingSituation,
  caller: CastingCaller,
  given: CastingCommand,
): CastingOutcome {
  const { setup, table } = situation;
  const declared = CASTING_COMMANDS[given.type];
  if (!isBuilt(setup)) throw new Refusal("Setup.Refusal.NotYet");
  if (declared.gmOnly && !caller.isGM) throw new Refusal("Table.Refusal.GMOnly");
  const move: CastingMove = { ...situation, ...caller, ...structuredClone({ setup, table }), changes: [] };
  playRule(declared, move, given);
  return { setup: move.setup, table: move.table, changes: move.changes, result: move.result };
}
