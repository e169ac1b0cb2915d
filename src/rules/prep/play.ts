import { playRule, type CommandOf } from "../command";
import { Refusal } from "../refusal";
import type { Caller } from "../table/move";
import { ADDING } from "./adding";
import { CARDS } from "./cards";
import { DRAFTS } from "./drafts";
import { EPISODES } from "./episodes";
import { dropDeleted, HIDING } from "./hiding";
import type { PrepMove, PrepSituation } from "./move";

/** Every command of the prep, by its `type`. */
export const PREP_COMMANDS = { ...DRAFTS, ...CARDS, ...EPISODES, ...HIDING, ...ADDING };

export type PrepCommand = CommandOf<typeof PREP_COMMANDS>;

export type PrepOutcome = Pick<PrepMove, "table" | "prep" | "tableChanges" | "changes">;

/** Plays one command, or throws a `Refusal`. What it is given stays as it was. */
export function playPrep(situation: PrepSituation, caller: Caller, command: PrepCommand): PrepOutcome {
  if (!caller.isGM) throw new Refusal("Table.Refusal.GMOnly");
  const copies = structuredClone({ table: situation.table, prep: situation.prep });
  const move: PrepMove = { ...situation, ...caller, ...copies, tableChanges: [], changes: [] };
  dropDeleted(move);
  playRule(PREP_COMMANDS[command.type], move, command);
  return move;
}
