import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Pair } from "../../../rules/tie";
import { clutter, fitIn, isCrowded, linesOf, type Body, type Shape } from "./fit";
import type { Position } from "../../../rules/map/state";
import type { Work } from "../../../util/slices";

/** d3 keeps circles apart. Cards are wide, so it works on a map that is this many times narrower. */
const STRETCH = 1.6;
/** With more cards or ties than these, searching for a better order takes too long. */
const SEARCHED = { cards: 16, ties: 40 };
const ATTEMPTS = 10;
const TICKS = { free: 30, all: 200 };

/** The same numbers every time, so that everyone sees the same map. */
function sequence(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function* simulate(shapes: Shape[], pairs: Pair[], random: () => number): Work<Body[]> {
  const somewhere = (): number => (random() - 0.5) * 200 * Math.sqrt(shapes.length);
  const bodies = shapes.map((shape) => ({ ...shape, x: somewhere(), y: somewhere() }));
  const links = pairs.map(({ from, to }) => ({ source: from, target: to }));
  const springs = forceLink<Body, (typeof links)[number]>(links).id(({ id }) => id);
  // The radius leaves room for a label on the way to each neighbour.
  const collision = forceCollide<Body>(({ height }) => 60 + height / 2).iterations(3);
  const simulation = forceSimulation(bodies)
    .stop()
    .force("link", springs.distance(200).strength(0.15))
    .force("charge", forceManyBody().strength(-300))
    .force("x", forceX().strength(0.16))
    .force("y", forceY().strength(0.22));
  for (let tick = 0; tick < TICKS.all; tick++) {
    // Untangle first: cards that already collide can't slip past one another.
    if (tick === TICKS.free) simulation.force("collide", collision);
    simulation.tick();
    yield;
  }
  return bodies.map((body) => ({ ...body, x: Math.round(body.x * STRETCH), y: Math.round(body.y) }));
}

/** Swaps cards for as long as that helps, and returns the clutter that is left. */
function* untangle(bodies: Body[], pairs: Pair[]): Work<number> {
  const lines = linesOf(bodies, pairs);
  const swaps = bodies.flatMap((a, index) => bodies.slice(index + 1).map((b) => [a, b] as const));
  const swap = (a: Body, b: Body): void => {
    [a.x, a.y, b.x, b.y] = [b.x, b.y, a.x, a.y];
  };
  let least = clutter(bodies, lines);
  for (let before = Infinity; least < before - 0.5;) {
    before = least;
    for (const [a, b] of swaps) {
      swap(a, b);
      const cost = clutter(bodies, lines);
      if (cost < least) least = cost;
      else swap(a, b);
      yield;
    }
  }
  return least;
}

/** The clearest of several layouts. A card that ended up on top of another is left out. */
function* fresh(shapes: Shape[], pairs: Pair[]): Work<Body[]> {
  const random = sequence(1);
  const isSearched = shapes.length <= SEARCHED.cards && pairs.length <= SEARCHED.ties;
  const tried = [];
  while (tried.length < (isSearched ? ATTEMPTS : 1)) {
    const bodies = yield* simulate(shapes, pairs, random);
    tried.push({ bodies, cost: isSearched ? yield* untangle(bodies, pairs) : 0 });
  }
  const best = tried.sort((a, b) => a.cost - b.cost)[0]?.bodies ?? [];
  return best.filter((body, index) => !isCrowded(body, best.slice(0, index), 16));
}

/** A place for each shape. Those in `kept` stay put, and the same input always gives the same map. */
export function* layOut(shapes: Shape[], links: Pair[], kept: Position[]): Work<Position[]> {
  const ids = new Set(shapes.map(({ id }) => id));
  const pairs = links.filter(({ from, to }) => ids.has(from) && ids.has(to));
  const fixed = shapes.flatMap((shape) => {
    const place = kept.find(({ id }) => id === shape.id);
    return place ? [{ ...shape, ...place }] : [];
  });
  const bodies = fixed.length > 0 ? fixed : yield* fresh(shapes, pairs);
  for (const shape of shapes) {
    if (!bodies.some(({ id }) => id === shape.id)) bodies.push(yield* fitIn(shape, bodies, pairs));
  }
  return bodies.map(({ id, x, y }) => ({ id, x, y }));
}
