/** Boosts and the price stay on the card until it settles, so that a cancel has nothing to refund. */
import { sum } from "../../util/values";
import { ATTRIBUTES, currentLevel, named, perAttribute, type Named, type Person } from "../person";
import { requireOn } from "../terms";
import { refusal, type Participant, type ConflictMove, type ConflictSituation } from "./move";
import { noAmount, type Amount, type Bid, type Conflict } from "./state";

export function harmIn({ harm }: Amount): number {
  return sum(ATTRIBUTES.map((key) => harm[key]));
}

export function total(amount: Amount): number {
  return amount.influence + harmIn(amount);
}

export function committed({ costs }: Pick<Conflict, "costs">, actor: string): Amount {
  return costs.find((cost) => cost.actor === actor) ?? noAmount();
}

/** What someone can still spend, after what they have in the escrow. `harm` is the room left in each Attribute. */
export function meansOf(conflict: Conflict, person: Person & Named): Amount {
  const spent = committed(conflict, person.actor);
  return {
    influence: Math.max(0, person.influence - spent.influence),
    harm: perAttribute((key) => Math.max(0, currentLevel(person.attributes[key]) - spent.harm[key])),
  };
}

/** What the winner has to pay: the price, or all that they have (C13). */
export function due({ conflict, person }: ConflictSituation): number {
  const winner = person(conflict.winner);
  return winner ? Math.min(conflict.price, total(meansOf(conflict, winner))) : 0;
}

/** Takes one boost's worth out of the escrow. */
export function refund({ costs }: Conflict, bid: Bid): void {
  const cost = costs.find(({ actor }) => actor === bid.actor);
  if (!cost) return;
  if (bid.with === "influence") cost.influence -= 1;
  else cost.harm[bid.with] -= 1;
}

/** Adds to the escrow, if the person has that much left. */
export function commit({ conflict }: ConflictMove, person: Participant, amount: Amount): void {
  for (const key of ATTRIBUTES) if (amount.harm[key] > 0) requireOn(person, key);
  const means = meansOf(conflict, person);
  if (amount.influence > means.influence) throw refusal("NoInfluence", { name: person.name });
  if (ATTRIBUTES.some((key) => amount.harm[key] > means.harm[key])) {
    throw refusal("NoRoomForHarm", { name: person.name });
  }
  let cost = conflict.costs.find(({ actor }) => actor === person.actor);
  if (!cost) conflict.costs.push((cost = { ...named(person), ...noAmount() }));
  cost.influence += amount.influence;
  for (const key of ATTRIBUTES) cost.harm[key] += amount.harm[key];
}
