import type { Frame } from "../../../rules/setup/starter";
import { fold } from "../../../util/text";
import type { HeldBelief } from "./material";

export type Clash = [HeldBelief, HeldBelief];

/** Shorter words are mostly grammar, in the languages that Spark speaks. */
const subjectsOf = ({ wording }: HeldBelief): string[] => fold(wording).match(/\p{L}{5,}/gu) ?? [];

/** A frame that aims at both is sure evidence of a clash. A word in common is a hint. */
function friction([one, other]: Clash, frames: Frame[]): number {
  const aimsAt = ({ aims }: Frame, { wording }: HeldBelief): boolean =>
    aims.some(({ belief }) => belief === wording);
  const framed = frames.filter((frame) => aimsAt(frame, one) && aimsAt(frame, other));
  const shared = subjectsOf(one).filter((word) => subjectsOf(other).includes(word));
  return 2 * framed.length + shared.length;
}

/** Pairs of Beliefs that two people hold, the likeliest to clash first. No Belief is in two pairs. */
export function clashesAmong(beliefs: HeldBelief[], frames: Frame[]): Clash[] {
  const pairs = beliefs
    .flatMap((one, index) => beliefs.slice(index + 1).map((other): Clash => [one, other]))
    .filter(([one, other]) => one.holder !== other.holder && one.wording !== other.wording)
    .map((pair) => ({ pair, friction: friction(pair, frames) }))
    .sort((a, b) => b.friction - a.friction);
  const clashes: Clash[] = [];
  for (const { pair } of pairs) {
    if (!clashes.flat().some((belief) => pair.includes(belief))) clashes.push(pair);
  }
  return clashes;
}
