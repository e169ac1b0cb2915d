/** A scene can get a card's words without "Use this": from the opening, or from the ideas that framers are offered. */
import { LIMITS } from "../limits";
import { placeNamed } from "../place";
import type { TableSituation } from "../table/move";
import { putOnStage } from "../table/stage";
import { PARTS, type Scene } from "../table/state";
import type { Prep, SceneCard } from "./state";

/** With only one part in common, the group has made a scene of its own. */
const PARTS_IN_COMMON = 2;

/** The unplayed card whose words this scene has. */
export function cardThatFrames({ cards }: Prep, scene: Scene): SceneCard | undefined {
  const inCommon = (card: SceneCard): number =>
    PARTS.filter((part) => card[part] && card[part] === scene[part].text).length;
  return cards.find((card) => !card.isUsed && inCommon(card) >= PARTS_IN_COMMON);
}

/** Gives the scene that card's place and cast. The GM hasn't chosen the card, so nobody hidden is revealed. */
export function setStageFor(situation: TableSituation, card: SceneCard): void {
  const { scene, places } = situation.table;
  if (scene.platform.text === card.platform) scene.place ||= placeNamed(places, card.place)?.id ?? "";
  for (const npc of card.cast.flatMap((actor) => situation.npc(actor) ?? [])) {
    if (!npc.isHidden && scene.stage.length < LIMITS.list) putOnStage(situation, npc);
  }
}
