import { playRule, type CommandOf } from "../command";
import { BIDDING } from "./bidding";
import { DECLARING } from "./declaring";
import { advance } from "./flow";
import { refusal, type Charge, type Caller, type ConflictMove, type ConflictSituation } from "./move";
import { SETTLING } from "./settling";
import { STANDING, takeStandingTurn } from "./standing";
import { copyOf, sideOf, type Conflict } from "./state";

/** Every command of a Conflict, by its `type`. */
export const CONFLICT_COMMANDS = { ...DECLARING, ...BIDDING, ...STANDING, ...SETTLING };

export type ConflictCommand = CommandOf<typeof CONFLICT_COMMANDS> & {
  /** The turn that the sender saw. If the card has moved on, the command is refused as late. */
  turn?: number;
};

export interface Outcome {
  conflict: Conflict;
  charges: Charge[];
}

function playStandingBids(move: ConflictMove): void {
  const { conflict } = move;
  const inTheirPlace = { ...move, plays: () => true };
  for (let turn = takeStandingTurn(move); turn.length > 0; turn = takeStandingTurn(move)) {
    for (const command of turn) playRule(BIDDING[command.type], inTheirPlace, command);
    advance(move);
  }
  conflict.standing = conflict.standing.filter(({ actor }) => sideOf(conflict, actor));
}

/** Plays one command, or throws a `Refusal`. What it is given stays as it was. */
export function play(situation: ConflictSituation, caller: Caller, command: ConflictCommand): Outcome {
  const move: ConflictMove = { ...situation, ...caller, conflict: copyOf(situation.conflict), charges: [] };
  const { conflict } = move;
  const declared = CONFLICT_COMMANDS[command.type];
  if (!declared.asStored) advance(move);
  const { turn = conflict.turn } = command;
  if (!declared.anyTurn && turn !== conflict.turn) throw refusal("Late");
  if (declared.gmOnly && !move.isGM) throw refusal("GMOnly");

  playRule(declared, move, command);
  advance(move);
  playStandingBids(move);
  return { conflict, charges: move.charges };
}
