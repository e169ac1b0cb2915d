import { t } from "../../../foundry/i18n";
import { bonusOf, dieOf, scoreOf } from "../../../rules/conflict/score";
import { nameOf } from "../../../rules/conflict/state";
import { odds } from "../../../rules/dice";
import type { ConflictViewer } from "../viewer";

const COLOURS = 6;

export const colourOf = (index: number): number => (index % COLOURS) + 1;

/** Never rounds a chance to certainty. */
function percent(chance: number): string {
  const format = (value: number): string => value.toLocaleString(game.i18n.lang, { style: "percent" });
  if (chance > 0 && chance < 0.005) return `<${format(0.01)}`;
  return chance >= 0.995 && chance < 1 - 1e-9 ? `>${format(0.99)}` : format(chance);
}

export interface Chance {
  name: string;
  colour: number | "tie";
  share: number;
  percent: string;
}

/** Each side's chance, then a tie's, until the last die is rolled. A die that is rolled counts as it fell. */
export function chancesOf({ conflict: { phase, sides } }: ConflictViewer): Chance[] {
  if ((phase !== "declaring" && phase !== "rolling") || sides.length < 2) return [];
  // Someone has yet to pick an Attribute that still has a die.
  if (sides.some(({ face, level }) => face === null && level === 0)) return [];
  const throws = sides.map((side) => {
    const score = scoreOf(side);
    return score === null ? { die: dieOf(side), bonus: bonusOf(side) } : { die: 1, bonus: score - 1 };
  });
  const { win, tie } = odds(throws);
  const chance = (name: string, colour: Chance["colour"], value = 0): Chance => {
    return { name, colour, share: Math.round(value * 1000) / 10, percent: percent(value) };
  };
  const wins = sides.map((side, index) => chance(nameOf(side), colourOf(index), win[index]));
  return [...wins, chance(t("Conflict.Tie"), "tie", tie)];
}

/** For `conflict/odds.hbs`. */
export interface OddsContext {
  chances: Chance[];
  /** All of it, in words. */
  spoken: string;
  tie: string;
}

export function oddsOf(chances: Chance[]): OddsContext | undefined {
  const told = chances.map(({ name, percent }) => `${name} ${percent}`);
  const tie = told.at(-1);
  return tie ? { chances, spoken: `${t("Conflict.Odds")}: ${told.join(", ")}`, tie } : undefined;
}
