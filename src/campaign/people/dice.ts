/** A person's dice, as screens draw them. */
import { t } from "../../foundry/i18n";
import { DICE } from "../../rules/dice";
import type { ButtonOptions } from "../../ui/forms/command";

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

/** One face of a physical die, for a button that says what was rolled. */
export interface DieFace extends Required<Pick<ButtonOptions, "look" | "spoken" | "key">> {
  face: number;
  label: string;
}

export function facesOf(die: number, { actor, name }: { actor: string; name: string }): DieFace[] {
  return Array.from({ length: die }, (_, index) => index + 1).map((face) => ({
    face,
    label: String(face),
    look: "sp-button sp-die-face",
    spoken: t("Room.Rolled", { face, name }),
    key: `face,${actor},${face}`,
  }));
}
