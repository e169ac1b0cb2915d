/** Turns a graph and its places into the shapes and rows of text that the picture's template draws. */
import type { Position } from "../../../rules/map/state";
import type { Work } from "../../../util/slices";
import { around, distance, type Box, type Point } from "./geometry";
import { sizeOf, type Graph, type MapEdge, type MapNode } from "./graph";
import { cardLettering, labelLettering, type Block, type Label, type Measure } from "./lettering";
import { along, curveOf, routesOf, type Curve, type Route } from "./routes";
import { joins, touches } from "../../../rules/tie";

interface Cornered extends Box {
  left: number;
  top: number;
}

export interface Card extends MapNode, Cornered {
  blocks: Block[];
}

export interface Stroke extends MapEdge, Route {
  /** Its place among the picture's strokes. */
  index: number;
  path: string;
  /** The corners of its arrow's head, if it is one-sided. */
  head: string;
  middle: Point;
  label?: Label & Cornered;
}

export interface Picture {
  frame: Box;
  cards: Card[];
  strokes: Stroke[];
}

/** All that changes in a picture when one card moves. */
export interface Shift {
  card: Card;
  strokes: Stroke[];
}

const cornered = <T extends Box>(box: T): T & Cornered => ({
  ...box,
  left: Math.round(box.x - box.width / 2),
  top: Math.round(box.y - box.height / 2),
});

const pair = ({ x, y }: Point): string => `${Math.round(x)},${Math.round(y)}`;

function headOf({ control, end }: Curve): string {
  const length = distance(control, end) || 1;
  const [x, y] = [(control.x - end.x) / length, (control.y - end.y) / length];
  const corner = (side: number): Point => ({ x: end.x + 14 * x + side * y, y: end.y + 14 * y - side * x });
  return [{ x: end.x - 2 * x, y: end.y - 2 * y }, corner(6), corner(-6)].map(pair).join(" ");
}

function strokeOf(edge: MapEdge & Route & { index: number; label?: Label }, from: Box, to: Box): Stroke {
  const curve = curveOf({ from, to }, edge.bend);
  return {
    ...edge,
    path: `M${pair(curve.start)}Q${pair(curve.control)} ${pair(curve.end)}`,
    head: edge.mutual ? "" : headOf(curve),
    middle: along(curve, 0.5),
    label: edge.label && cornered({ ...edge.label, ...along(curve, edge.spot) }),
  };
}

/** Answers are too long for labels, so those of one pair share a line, which tells them when pointed at. */
function merged(edges: MapEdge[]): MapEdge[] {
  const lines: MapEdge[] = [];
  for (const edge of edges) {
    const same =
      edge.kind === "history" && lines.find((line) => line.kind === "history" && joins(line, edge));
    if (!same) lines.push({ ...edge });
    else {
      same.text += `\n${edge.text}`;
      same.mutual ||= same.from !== edge.from;
    }
  }
  return lines;
}

export function* pictureOf({ nodes, edges }: Graph, places: Position[], measure: Measure): Work<Picture> {
  const byId = new Map<string, Card>();
  for (const node of nodes) {
    const { x = 0, y = 0 } = places.find(({ id }) => id === node.id) ?? {};
    const blocks = cardLettering(node, measure).filter(({ rows }) => rows.length > 0);
    byId.set(node.id, cornered({ ...node, ...sizeOf(node), x, y, blocks }));
    yield;
  }
  const lines = [];
  for (const edge of merged(edges)) {
    const [from, to] = [byId.get(edge.from), byId.get(edge.to)];
    const label = edge.kind === "history" ? undefined : labelLettering(edge.text, measure);
    if (from && to) lines.push({ edge, from, to, label });
    yield;
  }
  const cards = [...byId.values()];
  const routes = yield* routesOf(lines, cards);
  const strokes = lines.map((line, index) => {
    const { bend = 0, spot = 0.5 } = routes.get(line) ?? {};
    return strokeOf({ ...line.edge, index, label: line.label, bend, spot }, line.from, line.to);
  });
  const bulges = strokes.map(({ middle }) => ({ ...middle, width: 24, height: 24 }));
  const boxes = [...cards, ...bulges, ...strokes.flatMap(({ label }) => label ?? [])];
  return { frame: around(boxes, 20, { width: 900, height: 520 }), cards, strokes };
}

/** A card's lines keep their bends while it is dragged, so that no routes are computed during the drag. */
export function shiftOf({ cards, strokes }: Picture, place: Position): Shift | undefined {
  const cardAt = (end: string): Card | undefined => cards.find(({ id }) => id === end);
  const held = cardAt(place.id);
  if (!held) return undefined;
  const card = cornered({ ...held, ...place });
  const own = strokes.filter((stroke) => touches(stroke, card.id));
  const endAt = (end: string): Card => (end === card.id ? card : (cardAt(end) ?? card));
  return { card, strokes: own.map((stroke) => strokeOf(stroke, endAt(stroke.from), endAt(stroke.to))) };
}
