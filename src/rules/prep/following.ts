/** How the prep follows a move at the Table. */
import { LIMITS } from "../limits";
import { placeNamed } from "../place";
import type { TableSituation } from "../table/move";
import { putOnStage } from "../table/stage";
import { PARTS, type Scene } from "../table/state";
import { beginsPlay, fillBlankAgendas } from "./drafts";
import type { Prep, SceneCard } from "./state";

/** With only one part in common, the group has made a scene of its own. */
const PARTS_IN_COMMON = 2;

/** The unplayed card whose words this scene has. They may come from the opening, or from an idea offered to a framer. */
export function cardThatFrames({ cards }: Prep, scene: Scene): SceneCard | undefined {
  const inCommon = (card: SceneCard): number =>
    PARTS.filter((part) => card[part] && card[part] === scene[part].text).length;
  return cards.find((card) => !card.isUsed && inCommon(card) >= PARTS_IN_COMMON);
}

/** Gives the scene that card's place and cast. The GM hasn't chosen the card, so nobody hidden is revealed. */
function setStageFor(situation: TableSituation, card: SceneCard): void {
  const { scene, places } = situation.table;
  if (scene.platform.text === card.platform) scene.place ||= placeNamed(places, card.place)?.id ?? "";
  for (const npc of card.cast.flatMap((actor) => situation.npc(actor) ?? [])) {
    if (!npc.isHidden && scene.stage.length < LIMITS.list) putOnStage(situation, npc);
  }
}

/**
 * The prep after a move at the Table. A scene card is used up once a scene is framed with its words, and drafts fill
 * the Agendas that are still blank when play begins. Both also change `after.table`, in place.
 */
export function prepAfter(stored: Prep, before: TableSituation, after: TableSituation): Prep {
  const prep = { ...stored };
  const isFramed = before.table.phase === "framing" && after.table.phase === "collaborating";
  const card = isFramed ? cardThatFrames(prep, after.table.scene) : undefined;
  if (card) {
    setStageFor(after, card);
    prep.cards = prep.cards.map((each) => (each === card ? { ...card, isUsed: true } : each));
  }
  if (beginsPlay(before, after)) fillBlankAgendas({ ...after, prep });
  return prep;
}
