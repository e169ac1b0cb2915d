import type { SceneRecord } from "./records";
import { PARTS } from "./state";
import { sum } from "../../util/values";

/** One scene can't be about everybody. */
const FEWEST_SCENES = 2;

/** How often someone framed a part, declared in a Conflict or had a Belief tested. */
export function momentsOf(actor: string, scenes: SceneRecord[]): number {
  const moments = scenes.flatMap((scene) => [
    ...PARTS.map((part) => scene[part]),
    ...scene.conflicts.flatMap(({ sides }) => sides),
    ...scene.claims,
  ]);
  return moments.filter((moment) => moment.actor === actor).length;
}

/** Which of these PCs had less than half of the average share of these scenes. */
export function outOfSpotlight(pcs: string[], scenes: SceneRecord[]): string[] {
  if (scenes.length < FEWEST_SCENES) return [];
  const average = sum(pcs.map((actor) => momentsOf(actor, scenes))) / pcs.length;
  return pcs.filter((actor) => momentsOf(actor, scenes) < average / 2);
}
