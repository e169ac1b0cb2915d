import type { FieldKinds, Field } from "../command";
import { currentDie, named } from "../person";
import { Refusal } from "../refusal";
import { requireGM } from "./people";
import type { TableMove, Participant } from "./move";
import type { OrderRoll } from "./state";

/** Loaded dice could tie for ever. After this many rolls, the seating order stands. */
const MOST_ROLLS = 20;

/** What someone's physical die showed: first, and then after each tie. */
export type PhysicalRoll = Pick<OrderRoll, "actor" | "faces">;

export const physicalRolls = (is: FieldKinds): Field<PhysicalRoll[] | undefined> =>
  is.optional(is.listOf(is.group({ actor: is.reference, faces: is.listOf(is.count, MOST_ROLLS) })));

function unrolled(person: Participant): OrderRoll {
  return { ...named(person), die: currentDie(person.attributes.spark) ?? 0, faces: [] };
}

/** Rolls everyone's Spark and sorts them, highest first. Only the tied roll again (E5). */
export function rollOrder(
  move: TableMove,
  phase: "advancing" | "framing",
  people: Participant[],
  physical?: PhysicalRoll[],
): OrderRoll[] {
  if (physical) requireGM(move);
  const rolls = people.map(unrolled);
  const rollers = rolls.filter((each) => each.die > 0);
  const roll = (each: OrderRoll): number => (physical ? requireFace(each, physical) : move.roll(each.die));
  const order = [...rank(rollers, roll), ...rolls.filter((each) => each.die === 0)];
  move.changes.push({ type: "notice", id: move.newId(), notice: { kind: "rolled", phase, order } });
  return order;
}

function nextFace({ actor, faces }: OrderRoll, physical: PhysicalRoll[]): number | undefined {
  return physical.find((each) => each.actor === actor)?.faces[faces.length];
}

function requireFace(roller: OrderRoll, physical: PhysicalRoll[]): number {
  const face = nextFace(roller, physical);
  if (face === undefined) throw new Refusal("Room.Refusal.FaceNeeded", { name: roller.name });
  if (face < 1 || face > roller.die) throw new Refusal("Conflict.Refusal.NoSuchFace", { die: roller.die });
  return face;
}

/** How far physical dice have got: the faces that count, in seating order, and who has to roll now. */
export function physicalSoFar(
  people: Participant[],
  physical: PhysicalRoll[],
): (OrderRoll & { isDue: boolean })[] {
  const rolls = people.map(unrolled).filter(({ die }) => die > 0);
  const due = new Set<OrderRoll>();
  rank(rolls, (each) => {
    const face = nextFace(each, physical);
    if (face === undefined) due.add(each);
    return face;
  });
  return rolls.map((each) => ({ ...each, isDue: due.has(each) }));
}

/** A group stays unsorted while one of its dice has yet to be rolled. */
function rank(tied: OrderRoll[], roll: (roller: OrderRoll) => number | undefined): OrderRoll[] {
  let isComplete = true;
  for (const each of tied) {
    const face = roll(each);
    if (face === undefined) isComplete = false;
    else each.faces.push(face);
  }
  if (!isComplete) return tied;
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
