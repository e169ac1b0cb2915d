import { DICE } from "../../rules/dice";

export interface TrackDie {
  level: number;
  faces: number;
  state: "free" | "current" | "harmed" | "empty";
}

/** An Attribute as its six dice. Harm fills the largest ones, and the largest free one is rolled. */
export function trackDice({ level, harm }: { level: number; harm: number }): TrackDie[] {
  const stateOf = (step: number): TrackDie["state"] => {
    if (step > level) return "empty";
    if (step > level - harm) return "harmed";
    return step === level - harm ? "current" : "free";
  };
  return DICE.map((faces, index) => ({ level: index + 1, faces, state: stateOf(index + 1) }));
}
