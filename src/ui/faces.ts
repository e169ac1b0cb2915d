import { t } from "../foundry/i18n";
import type { ButtonOptions } from "./forms/command";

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
