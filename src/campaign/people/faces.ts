import type { FactionData } from "../../data/stored";
import { actorAt } from "../../foundry/world";

export interface FaceLink {
  uuid: string;
  name: string;
  img?: string | null;
  isGone: boolean;
}

/** A Faction's Face, which may be in a compendium, or deleted. */
export function faceOf({ face, faceName }: Pick<FactionData, "face" | "faceName">): FaceLink | undefined {
  if (!face) return undefined;
  const actor = actorAt(face);
  return {
    uuid: face,
    name: actor?.name ?? faceName,
    img: actor?.img,
    isGone: !actor && !face.startsWith("Compendium."),
  };
}
