import { clamp } from "../util/values";

/** The die of each level, from 1 to 6. */
export const DICE = [4, 6, 8, 10, 12, 20] as const;
export const MAX_LEVEL = DICE.length;

/** Rolls one die with that many faces. The rules never roll by themselves. */
export type RollDie = (die: number) => number;

/** The die of a level. Steps past either end stay at d4 or d20. */
export function dieAt(level: number): number {
  return DICE[clamp(level, 1, MAX_LEVEL) - 1] ?? DICE[0];
}

export interface Odds {
  /** Each side's chance of the highest score, alone. */
  win: number[];
  /** The chance that the highest score is shared. */
  tie: number;
}

export interface Throw {
  die: number;
  bonus: number;
}

/** The exact odds of one roll, before boosts. */
export function odds(sides: readonly Throw[]): Odds {
  const win = sides.map((side, index) => {
    let chance = 0;
    for (let face = 1; face <= side.die; face++) {
      const score = face + side.bonus;
      chance += sides.reduce((all, rival, other) => (other === index ? all : all * below(rival, score)), 1);
    }
    return chance / side.die;
  });
  const tie = sides.length > 1 ? win.reduce((rest, chance) => rest - chance, 1) : 0;
  // Rounding errors would leave a tiny chance even where no tie is possible.
  return { win, tie: canTie(sides) ? Math.max(0, tie) : 0 };
}

/** The chance that a side scores less than `score`. */
function below({ die, bonus }: Throw, score: number): number {
  return clamp(score - bonus - 1, 0, die) / die;
}

/** Whether at least two sides can reach the best of the lowest possible scores. */
function canTie(sides: readonly Throw[]): boolean {
  const floor = Math.max(...sides.map(({ bonus }) => bonus + 1));
  return sides.filter(({ die, bonus }) => die + bonus >= floor).length > 1;
}
