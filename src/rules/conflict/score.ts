import { dieAt } from "../dice";
import { sum } from "../../util/values";
import { TALENT_BONUS } from "../person";
import type { Side } from "./state";

export const BOOST = { influence: 1, harm: 2 } as const;

/** The steps are summed first, and only then kept between d4 and d20 (C3). */
export function dieOf(side: Side): number {
  const steps = side.supporters.length + side.strengths.length - (side.weakness ? 1 : 0);
  return dieAt(side.level + steps + side.correction.steps);
}

/** What is added to the die, before boosts (C4, C5). */
export function bonusOf(side: Side): number {
  return sum(side.talents.map(({ scope }) => TALENT_BONUS[scope])) + side.sparkBonus + side.correction.bonus;
}

export function boostOf({ boosts }: Side): number {
  return boosts.influence * BOOST.influence + boosts.harm * BOOST.harm;
}

export function boostCount({ boosts }: Side): number {
  return boosts.influence + boosts.harm;
}

export function scoreOf(side: Side): number | null {
  return side.face === null ? null : side.face + bonusOf(side) + boostOf(side);
}

function highest(sides: Side[]): number {
  return Math.max(...sides.map((side) => scoreOf(side) ?? -Infinity));
}

/** Those with the highest score so far. */
export function leaders(sides: Side[]): Side[] {
  const best = highest(sides);
  return sides.filter((side) => scoreOf(side) === best);
}

export function leadsAlone(sides: Side[], side: Side): boolean {
  const [first, second] = leaders(sides);
  return first === side && !second;
}

/** How much more a side needs to lead alone. */
export function neededToLead(sides: Side[], side: Side): number {
  return Math.max(0, highest(sides.filter((other) => other !== side)) + 1 - (scoreOf(side) ?? 0));
}

/** The Price of Victory doubles with each escalation (C13). */
export function priceOf(round: number): number {
  return 2 ** (round - 1);
}
