import { playRule, type CommandOf } from "../command";
import { isRefusal, Refusal } from "../refusal";
import { ADVANCING, settleIfLeft } from "./advancing";
import { AGENDAS } from "./agendas";
import { BOUNDARIES } from "./boundaries";
import { CLAIMS } from "./claims";
import { CLOSING } from "./closing";
import { CORRECTIONS } from "./corrections";
import { ENDING } from "./ending";
import { EVOLUTION } from "./evolution";
import { FRAMING } from "./framing";
import { HEALING, withoutLapsedHeals } from "./healing";
import { OWED } from "./owed";
import { FLOW } from "./phases";
import { REFLECTING } from "./reflecting";
import { ROSTER } from "./roster";
import { STAGE } from "./stage";
import { OWN_TERMS } from "./terms";
import { UPKEEP } from "./upkeep";
import type { Caller, Consequence, TableChange, TableMove, TableSituation } from "./move";
import { requireGM } from "./people";
import type { TableState } from "./state";
import { PLACES } from "./places";

/** Every command of the Table, by its `type`. */
export const TABLE_COMMANDS = {
  ...ROSTER,
  ...FLOW,
  ...ADVANCING,
  ...AGENDAS,
  ...FRAMING,
  ...STAGE,
  ...PLACES,
  ...CLAIMS,
  ...HEALING,
  ...CLOSING,
  ...REFLECTING,
  ...ENDING,
  ...EVOLUTION,
  ...OWED,
  ...BOUNDARIES,
  ...CORRECTIONS,
  ...OWN_TERMS,
  ...UPKEEP,
};

export type TableCommand = CommandOf<typeof TABLE_COMMANDS> & {
  /** The count of Closings that the sender saw, so that a late click can't land in the next scene. */
  closings?: number;
};

/** A button's command, tied to the scene in which it was drawn if it would mean something else in the next. */
export function stamped(command: TableCommand, { table: { closings } }: TableSituation): TableCommand {
  return TABLE_COMMANDS[command.type].sceneBound ? { closings, ...command } : command;
}

export interface Outcome {
  table: TableState;
  /** What must happen beyond the table's own state, in order. */
  changes: TableChange[];
  consequences: Consequence[];
}

/** Plays one command, or throws a `Refusal`. What it is given stays as it was. */
export function play(situation: TableSituation, caller: Caller, command: TableCommand): Outcome {
  const declared = TABLE_COMMANDS[command.type];
  const { closings = situation.table.closings } = command;
  if (declared.sceneBound && closings !== situation.table.closings) throw new Refusal("Table.Refusal.Late");
  const table = structuredClone(situation.table);
  const move: TableMove = { ...situation, ...caller, table, changes: [], consequences: [] };
  if (declared.gmOnly) requireGM(move);
  playRule(declared, move, command);
  settleIfLeft(move);
  table.owed = withoutLapsedHeals(move, move.changes);
  return { table, changes: move.changes, consequences: move.consequences };
}

/** What a command would remove or skip, so that a screen can ask first. One that would be refused has none. */
export function consequencesOf(situation: TableSituation, command: TableCommand): Consequence[] {
  let face = 0;
  const caller = { isGM: true, plays: () => true, roll: () => ++face, newId: () => "" };
  try {
    return play(situation, caller, command).consequences;
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}
