/** What a roll against Fate and a round of an extended conflict share. */
import type { SideIndex } from "../../shared/rules/command";
import { need, type Named, type Copy, type Table } from "../../shared/rules/table";
import { DICE, EXPLOSIONS, type Adventurer, type Contest, type Explosion, type Side } from "./state";

export const OUTCOMES = ["critical", "success", "twist", "failure", "disaster"] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Throw = Pick<Side, "sparks" | "die" | "bonus">;

const WIDE_MARGIN = 5;
const PAIR_BONUS = 2;

export function outcomeOf(lead: number): Outcome {
  if (lead === 0) return "twist";
  if (lead > 0) return lead >= WIDE_MARGIN ? "critical" : "success";
  return lead <= -WIDE_MARGIN ? "disaster" : "failure";
}

export const score = ({ face, extra, bonus }: Side): number => face + extra + bonus;
/** For side 0. */
export const resultOf = ({ sides }: Contest): Outcome => outcomeOf(score(sides[0]) - score(sides[1]));

export function explosionAt(table: Table): Explosion {
  return EXPLOSIONS.find((key) => key === table.option("explosion")) ?? "none";
}

/** What none, one or two of an adventurer's Sparks roll. */
export function throwOf({ sparks }: Adventurer, picked: number[]): Throw {
  const used = picked.flatMap((index) => sparks[index] ?? []);
  need(used.length === picked.length, "Dice.Refusal.NoSpark");
  return {
    sparks: used.map(({ name }) => name),
    die: Math.max(DICE[0], ...used.map(({ die }) => die)),
    bonus: used.length > 1 ? PAIR_BONUS : 0,
  };
}

export const UNROLLED = { face: 0, extra: 0, rerolled: false, stands: false } as const;

export function newSide(who: Named, more: Partial<Side> = {}): Side {
  return { ...who, sparks: [], die: DICE[0], bonus: 0, grit: 0, ...UNROLLED, ...more };
}

export function cast({ explosion }: Contest, side: Side, table: Table): void {
  side.face = table.roll(side.die);
  side.extra = side.actor && explosion === "free" && side.face === side.die ? table.roll(side.die) : 0;
}

export function needGrit({ grit, name }: Copy<Adventurer>): void {
  need(grit > 0, "Dice.Refusal.Out", { name });
}

export function spendGrit(adventurer: Copy<Adventurer>): void {
  needGrit(adventurer);
  adventurer.grit--;
}

export function reroll(contest: Contest, buyer: SideIndex, die: SideIndex, table: Table): void {
  need(!contest.sides[buyer].rerolled, "Dice.Refusal.Rerolled");
  contest.sides[buyer].rerolled = true;
  cast(contest, contest.sides[die], table);
}

export function mayExplode({ explosion }: Contest, { face, die, extra }: Side): boolean {
  return explosion === "paid" && face === die && extra === 0;
}

export function explode(contest: Contest, side: Side, table: Table): void {
  need(mayExplode(contest, side), "Dice.Refusal.NoExplosion");
  side.extra = table.roll(side.die);
}

/** The exact chance of each outcome, before any Grit is spent. */
export function oddsOf({ die, bonus }: Throw, fate: number, explosion: Explosion): Record<Outcome, number> {
  const faces = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
  const odds = { critical: 0, success: 0, twist: 0, failure: 0, disaster: 0 };
  for (const face of faces(die)) {
    const extras = explosion === "free" && face === die ? faces(die) : [0];
    for (const extra of extras) {
      for (const against of faces(fate)) {
        odds[outcomeOf(face + extra + bonus - against)] += 1 / (die * extras.length * fate);
      }
    }
  }
  return odds;
}
