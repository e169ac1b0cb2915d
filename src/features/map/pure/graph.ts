import type { Size } from "./geometry";
import { layOut } from "./layout";
import { MOST_DRAWN, type Position } from "../../../rules/map/state";
import type { Work } from "../../../util/slices";
import type { Tie } from "../../../rules/tie";

/** A Faction, a PC or a Major NPC. All of its text is plain text. */
export interface MapNode {
  id: string;
  uuid: string;
  kind: "faction" | "pc" | "majorNpc";
  name: string;
  img: string;
  /** A Faction's Face, a PC's concept, or an NPC's Strengths. */
  detail: string;
  faceImg: string;
  agenda: string;
  isFocus: boolean;
  /** Some player can't see it. */
  isHidden: boolean;
}

/** A tie between Factions, a link made by hand, or a PC's history answer. */
export interface MapEdge extends Tie {
  kind: "tie" | "link" | "history";
  isHidden: boolean;
}

export interface Graph {
  nodes: MapNode[];
  edges: MapEdge[];
}

export function sizeOf({ kind }: MapNode): Size {
  return kind === "faction" ? { width: 216, height: 132 } : { width: 184, height: 56 };
}

export function isTooLarge({ nodes, edges }: Graph): boolean {
  return nodes.length > MOST_DRAWN.cards || edges.length > MOST_DRAWN.lines;
}

/**
 * Lays out the visible Factions, then the hidden ones, then the people. So the visible Factions are in the same
 * places for everyone.
 */
export function* placesFor({ nodes, edges }: Graph, kept: Position[]): Work<Position[]> {
  const factions = nodes.filter(({ kind }) => kind === "faction");
  const open = edges.filter(({ isHidden }) => !isHidden);
  const layers = [
    { cards: factions.filter(({ isHidden }) => !isHidden), lines: open },
    { cards: factions, lines: edges },
    { cards: nodes, lines: edges },
  ];
  let places: Position[] = [];
  for (const { cards, lines } of layers) {
    const shapes = cards.map((node) => ({ id: node.id, ...sizeOf(node) }));
    places = yield* layOut(shapes, lines, [...places, ...kept]);
  }
  return places;
}
