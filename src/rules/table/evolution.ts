/** The world evolves once every player has been inspired, and its Factions may follow (E10). */
import { Refusal } from "../refusal";
import { command, type TableMove, type TableSituation } from "./move";
import { owe } from "./owed";
import { requireBelief, requirePhase } from "./people";
import { activePcs, evolutionIsDue, raisable, rewrite } from "./reflecting";
import type { Adrift } from "./state";

/** The Factions that the GM has yet to be asked about. One that she has changed on its sheet is answered. */
export function stillAdrift({ table, stems }: TableSituation): Adrift[] {
  return table.adrift.filter(({ faction, before }) =>
    stems.some((stem) => stem.faction === faction && stem.belief === before),
  );
}

function setAdrift(move: TableMove, belief: string): void {
  const before = requireBelief(move.setting, belief).wording;
  const stemming = move.stems.filter((stem) => stem.belief === before);
  const added = stemming.map(({ faction }) => ({ faction, belief, before }));
  const others = move.table.adrift.filter((each) => each.before !== before);
  move.table.adrift = [...others, ...added];
}

export const EVOLUTION = {
  /** Replaces a Setting Belief, clears the marks, and owes everyone a level. */
  evolve: command({
    gmOnly: true,
    fields: (is) => ({ belief: is.reference, wording: is.filled(is.text) }),
    play(move, given) {
      requirePhase(move, "reflecting");
      if (!evolutionIsDue(move)) throw new Refusal("Table.Refusal.NotAllMarked");
      rewrite(move, move.setting, given);
      setAdrift(move, given.belief);
      for (const { actor } of activePcs(move))
        move.changes.push({ type: "person", actor, flags: { marked: false } });
      for (const person of [move.setting, ...activePcs(move)]) {
        if (raisable(person).length > 0) owe(move, person, "level");
      }
    },
  }),

  /** Says which Setting Belief a Faction stems from. Without a `belief`, it keeps the old wording. */
  realign: command({
    gmOnly: true,
    fields: (is) => ({ faction: is.reference, belief: is.optional(is.reference) }),
    play(move, { faction, belief }) {
      if (!move.stems.some((stem) => stem.faction === faction))
        throw new Refusal("Table.Refusal.NoSuchFaction");
      move.table.adrift = move.table.adrift.filter((each) => each.faction !== faction);
      if (belief === undefined) return;
      move.changes.push({ type: "stem", faction, belief: requireBelief(move.setting, belief).wording });
    },
  }),
};
