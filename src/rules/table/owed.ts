import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import { command, type TableMove, type Participant } from "./move";
import { named } from "../person";
import { actingAs } from "./people";
import type { Owed } from "./state";

/** Leaves a choice for someone to make when they can, so that nobody has to wait for it. */
export function owe(move: TableMove, person: Participant, kind: Owed["kind"], id = move.newId()): void {
  // Healing is exempt from the limit: Harm already bounds it, and a refusal here would block a Closing.
  if (kind !== "heal" && move.table.owed.length >= LIMITS.list) {
    throw new Refusal("Table.Refusal.TooManyOwed", { most: LIMITS.list });
  }
  move.table.owed.push({ ...named(person), id, kind });
}

/** Strikes a choice off the list, and returns whose it was. Its id makes a second click harmless. */
export function takeOwed(move: TableMove, id: string, kind: Owed["kind"]): Participant {
  const owed = move.table.owed.find((each) => each.id === id && each.kind === kind);
  if (!owed) throw new Refusal("Table.Refusal.NothingOwed");
  move.table.owed = move.table.owed.filter((each) => each !== owed);
  return actingAs(move, owed.actor);
}

/** Takes choices away from their people. */
export function dropOwed(move: TableMove, isDropped: (choice: Owed) => boolean): void {
  for (const { kind, name } of move.table.owed.filter(isDropped))
    move.consequences.push({ key: `Consequence.Owed.${kind}`, data: { name } });
  move.table.owed = move.table.owed.filter((choice) => !isDropped(choice));
}

export const OWED = {
  /** The GM drops a choice that was made by hand on a sheet, or is no longer wanted. */
  waive: command({
    gmOnly: true,
    fields: (is) => ({ owed: is.reference }),
    play(move, { owed }) {
      dropOwed(move, ({ id }) => id === owed);
    },
  }),
};
