/** Finds room for one more card among some that must not move. A force simulation would wedge it between them. */
import { around, crosses, distance, overlap, pierces, type Box, type Size } from "./geometry";
import type { Work } from "../../../util/slices";
import type { Pair } from "../../../rules/tie";

export type Shape = Size & { id: string };
export type Body = Shape & Box;
type Line = [Body, Body];

/** What each thing that makes a map hard to read adds to its cost. */
const COST = { pixel: 1 / 150, crossing: 3, hidden: 6, outside: 1 / 25 };
/** The spots tried along each axis. */
const GRID = 30;
const ROOM = 56;

export function linesOf(bodies: Body[], pairs: Pair[]): Line[] {
  const byId = new Map(bodies.map((body) => [body.id, body]));
  return pairs.flatMap(({ from, to }): Line[] => {
    const [a, b] = [byId.get(from), byId.get(to)];
    return a && b ? [[a, b]] : [];
  });
}

export function isCrowded(box: Box, others: Box[], room: number): boolean {
  return others.some((other) => overlap(box, other, room) > 0);
}

function costOf([a, b]: Line, bodies: Body[], others: Line[]): number {
  let cost = distance(a, b) * COST.pixel;
  for (const body of bodies) if (body !== a && body !== b && pierces(a, b, body)) cost += COST.hidden;
  for (const [c, d] of others) if (crosses(a, b, c, d)) cost += COST.crossing;
  return cost;
}

export function clutter(bodies: Body[], lines: Line[]): number {
  return lines.reduce((cost, line, index) => cost + costOf(line, bodies, lines.slice(0, index)), 0);
}

export function* fitIn(shape: Shape, bodies: Body[], pairs: Pair[]): Work<Body> {
  const frame = around(bodies, 0, shape);
  const body = { ...shape, x: 0, y: 0 };
  const lines = linesOf(bodies, pairs);
  const own = linesOf([...bodies, body], pairs).filter((line) => line.includes(body));
  // The grid reaches beyond the map, so its rim is always free.
  const spot = (step: number, axis: "x" | "y", size: keyof Size): number =>
    Math.round(frame[axis] + (step / GRID - 0.5) * (frame[size] + shape[size] + 4 * ROOM));
  const beyond = (axis: "x" | "y", size: keyof Size): number =>
    Math.max(0, Math.abs(body[axis] - frame[axis]) - (frame[size] - shape[size]) / 2);

  let best = { body, cost: Infinity };
  for (let step = 0; step < (GRID + 1) ** 2; step++) {
    body.x = spot(step % (GRID + 1), "x", "width");
    body.y = spot(Math.floor(step / (GRID + 1)), "y", "height");
    if (isCrowded(body, bodies, ROOM)) continue;
    const padded = { ...body, width: body.width + ROOM, height: body.height + ROOM };
    const cost =
      own.reduce((sum, line) => sum + costOf(line, bodies, lines), 0) +
      // A line of its own needs room for its label.
      COST.hidden * own.filter(([a, b]) => overlap(a, b, 2 * ROOM) > 0).length +
      2 * COST.hidden * lines.filter(([a, b]) => pierces(a, b, padded)).length +
      // Screens are wide, so growing downwards shrinks the picture sooner.
      COST.outside * (beyond("x", "width") + 3 * beyond("y", "height")) +
      (COST.pixel * distance(body, frame)) / 4;
    if (cost < best.cost) best = { body: { ...body }, cost };
    yield;
  }
  return best.body;
}
