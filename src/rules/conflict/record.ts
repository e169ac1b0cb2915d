import { named, type Named } from "../person";
import { harmIn } from "./escrow";
import { nameOf, rewordedOf, sideOf, wordsOf, type Conflict } from "./state";

export interface RecordedSide extends Named {
  declarations: string[];
  /** Which of them were reworded after the dice, counting from 0 (E11). */
  reworded?: number[];
  won: boolean;
  /** The UUID of the Face or Major NPC that this side spoke for. */
  npc?: string;
  /** The names of the Talents that it rolled with. */
  talents?: string[];
}

/** A settled Conflict, as the Table and the journal keep it. */
export interface ConflictRecord {
  /** Null when everyone dropped out. */
  winner: Named | null;
  sides: RecordedSide[];
  /** What each person spent, on boosts and on the Price of Victory. */
  costs: (Named & { influence: number; harm: number })[];
  /** The time of the last thing that was said in its scene before it was settled, if anything was. */
  after?: number;
}

export function recordOf(conflict: Conflict): ConflictRecord {
  const winner = sideOf(conflict, conflict.winner);
  const rollers = conflict.sides.map((side) => ({
    actor: side.actor,
    name: nameOf(side),
    declarations: wordsOf(side),
    won: side === winner,
    ...(side.npc && { npc: side.npc }),
    ...(side.talents.length > 0 && { talents: side.talents.map(({ name }) => name) }),
  }));
  const beaten = conflict.beaten.map((side) => ({ ...side, won: false }));
  return {
    winner: winner ? { actor: winner.actor, name: nameOf(winner) } : null,
    sides: [...rollers, ...beaten].map((side) => {
      const reworded = rewordedOf(conflict, side.actor);
      return reworded.length > 0 ? { ...side, reworded } : side;
    }),
    costs: conflict.costs.map((cost) => ({ ...named(cost), influence: cost.influence, harm: harmIn(cost) })),
  };
}
