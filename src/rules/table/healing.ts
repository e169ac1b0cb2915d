import { sum } from "../../util/values";
import { type Attribute, ATTRIBUTES, harmOf } from "../person";
import { Refusal } from "../refusal";
import { requireOn } from "../terms";
import { command, type Participant, type TableChange, type TableSituation } from "./move";
import { takeOwed } from "./owed";
import { actingAs, findPerson } from "./people";
import type { Owed } from "./state";

/** Where this person may remove a Harm: from a filled d4 first (E8). */
export function healable({ attributes }: Participant): Attribute[] {
  const harmed = ATTRIBUTES.filter((each) => attributes[each].harm > 0);
  const filled = harmed.filter((each) => attributes[each].harm >= attributes[each].level);
  return filled.length > 0 ? filled : harmed;
}

/** The Harm that goes if the scene ends now: the only one that can, or the one that was chosen. */
export function settledHeal({ table }: TableSituation, person: Participant): Attribute | undefined {
  const options = healable(person);
  const chosen = table.scene.heals.find((each) => each.actor === person.actor)?.attribute;
  return options.length === 1 ? options[0] : options.find((each) => each === chosen);
}

function requireHealable(person: Participant, attribute: Attribute): void {
  requireOn(person, attribute);
  if (!healable(person).includes(attribute)) throw new Refusal("Table.Refusal.CannotHeal");
}

/** The id of the choice that a Closing owes to someone. */
export function healId(closing: string, actor: string): string {
  return `${closing}-${actor}`;
}

function harmAfter(person: Participant, changes: TableChange[]): number {
  const own = changes.flatMap((change) =>
    change.type === "person" && change.actor === person.actor ? Object.values(change.harm ?? {}) : [],
  );
  return harmOf(person) + sum(own);
}

/** The choices that wait, with no more healing for anyone than the Harm that they have after these changes. */
export function withoutLapsedHeals(situation: TableSituation, changes: TableChange[] = []): Owed[] {
  const { owed } = situation.table;
  return owed.filter((choice) => {
    if (choice.kind !== "heal") return true;
    const person = findPerson(situation, choice.actor);
    const heals = owed.filter(({ kind, actor }) => kind === "heal" && actor === choice.actor);
    return person !== undefined && heals.indexOf(choice) < harmAfter(person, changes);
  });
}

export const HEALING = {
  /** Says, during Closing, which Harm is to go when the scene ends. */
  chooseHeal: command({
    sceneBound: true,
    fields: (is) => ({ actor: is.reference, attribute: is.oneOf(ATTRIBUTES) }),
    play(move, { actor, attribute }) {
      const { scene, phase } = move.table;
      const person = actingAs(move, actor);
      if (phase !== "closing") throw new Refusal("Table.Refusal.WrongPhase");
      requireHealable(person, attribute);
      scene.heals = [...scene.heals.filter((each) => each.actor !== actor), { actor, attribute }];
    },
  }),

  /** Removes the Harm that an earlier Closing left to this person's choice. */
  heal: command({
    fields: (is) => ({ owed: is.reference, attribute: is.oneOf(ATTRIBUTES) }),
    play(move, { owed, attribute }) {
      const person = takeOwed(move, owed, "heal");
      requireHealable(person, attribute);
      move.changes.push({ type: "person", actor: person.actor, harm: { [attribute]: -1 } });
      // Undoing that Closing must give this Harm back too.
      const last = move.table.lastClosing;
      const payout = last?.payouts.find((each) => each.actor === person.actor);
      if (last && payout && owed === healId(last.id, person.actor)) payout.healed = attribute;
    },
  }),
};
