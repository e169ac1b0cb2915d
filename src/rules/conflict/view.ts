import { followActors, followNames } from "./flow";
import type { ConflictSituation } from "./move";
import { bonusOf, dieOf, scoreOf } from "./score";
import { copyOf, type Conflict, type ConflictPhase } from "./state";

/** What `conflict.view` gives. */
export interface ConflictView {
  phase: ConflictPhase;
  round: number;
  price: number;
  winner: string | null;
  sides: { actor: string; die: number; bonus: number; face: number | null; score: number | null }[];
}

/** The Conflict with the dice that its sides would roll now. */
export function current(situation: ConflictSituation): Conflict {
  const conflict = copyOf(situation.conflict);
  followNames({ ...situation, conflict });
  followActors({ ...situation, conflict });
  return conflict;
}

export function view(situation: ConflictSituation): ConflictView {
  const { phase, round, price, winner, sides } = current(situation);
  return {
    phase,
    round,
    price,
    winner: winner || null,
    sides: sides.map((side) => ({
      actor: side.actor,
      die: dieOf(side),
      bonus: bonusOf(side),
      face: side.face,
      score: scoreOf(side),
    })),
  };
}
