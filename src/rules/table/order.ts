import { currentDie } from "../person";
import type { Caller, TableMove, Participant } from "./move";
import { named } from "../named";
import type { OrderRoll } from "./state";

/** Loaded dice could tie for ever. After this many rolls, the seating order stands. */
const MOST_ROLLS = 20;

function unrolled(person: Participant): OrderRoll {
  return { ...named(person), die: currentDie(person.attributes.spark) ?? 0, faces: [] };
}

/** Rolls everyone's Spark and sorts them, highest first. Only the tied roll again (E5). */
export function rollOrder(
  move: TableMove,
  phase: "advancing" | "framing",
  people: Participant[],
): OrderRoll[] {
  const rolls = people.map(unrolled);
  const rollers = rolls.filter((each) => each.die > 0);
  const order = [...rank(rollers, move.roll), ...rolls.filter((each) => each.die === 0)];
  move.changes.push({ type: "notice", id: move.newId(), notice: { kind: "rolled", phase, order } });
  return order;
}

function rank(tied: OrderRoll[], roll: Caller["roll"]): OrderRoll[] {
  for (const each of tied) each.faces.push(roll(each.die));
  const latest = (each: OrderRoll): number => each.faces.at(-1) ?? 0;
  const faces = [...new Set(tied.map(latest))].sort((a, b) => b - a);
  const groups = faces.map((face) => tied.filter((each) => latest(each) === face));
  return groups.flatMap((group) =>
    group.length > 1 && group.every((each) => each.faces.length < MOST_ROLLS) ? rank(group, roll) : group,
  );
}

/** Those who are here now, in the rolled order. Late arrivals come last; nobody is in line before the roll. */
export function inOrder(order: OrderRoll[], present: Participant[]): Participant[] {
  if (order.length === 0) return [];
  const rankOf = (person: Participant): number => {
    const index = order.findIndex((each) => each.actor === person.actor);
    return index < 0 ? order.length : index;
  };
  return present.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** The rolled order, of those who are here now and under the names that they have now. */
export function lineUp(order: OrderRoll[], present: Participant[]): OrderRoll[] {
  return inOrder(order, present).map((person) => {
    const rolled = order.find(({ actor }) => actor === person.actor) ?? unrolled(person);
    return { ...rolled, name: person.name };
  });
}
