import { levelsAssigned, named } from "../person";
import { Refusal } from "../refusal";
import { command, type TableMove } from "./move";
import { dropOwed } from "./owed";
import { actingAs, requireNoConflict } from "./people";
import { npcOfPc, takeOffStage } from "./stage";

/** Seats a PC, or marks them present again. A Major NPC who stood in for them gives way. Safe to repeat. */
function seat(move: TableMove, actor: string): void {
  const person = actingAs(move, actor);
  if (person === move.setting) return;
  const taken = move.table.roster.find((each) => each.actor === actor);
  if (taken) Object.assign(taken, { name: person.name, present: true });
  else move.table.roster.push({ ...named(person), present: true });
  const npc = npcOfPc(actor);
  if (!move.npc(npc)) return;
  takeOffStage(move.table, npc);
  move.changes.push({ type: "removeNpc", npc });
}

export const ROSTER = {
  seat: command({
    fields: (is) => ({ actor: is.reference }),
    play: (move, { actor }) => seat(move, actor),
  }),

  /** Seats a PC who has just got an owner, but doesn't overrule an absence. */
  join: command({
    internal: true,
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const known = move.table.roster.some((each) => each.actor === actor);
      if (!actingAs(move, actor).retired && !known) seat(move, actor);
    },
  }),

  /** Marks a PC absent. They keep their seat, and count for Evolution (E10). */
  unseat: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      if (actor === move.setting.actor) throw new Refusal("Table.Refusal.GMStays");
      if (!move.isGM) actingAs(move, actor);
      const taken = move.table.roster.find((each) => each.actor === actor);
      if (taken) taken.present = false;
    },
  }),

  /** Takes a PC, who may have been deleted, off the roster for good. */
  remove: command({
    gmOnly: true,
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const { table } = move;
      table.roster = table.roster.filter((each) => each.actor !== actor);
      dropOwed(move, (each) => each.actor === actor);
    },
  }),

  /** Gives a retired PC's seat to a new one, with as many levels and Talents, and the Influence (A5). */
  replace: command({
    fields: (is) => ({ actor: is.reference, name: is.filled(is.name) }),
    play(move, { actor, name }) {
      const { table } = move;
      const old = actingAs(move, actor);
      const taken = table.roster.find((each) => each.actor === actor);
      if (!taken || !old.retired) throw new Refusal("Table.Refusal.NotRetired", { name: old.name });
      if (old.lastScene) throw new Refusal("Table.Refusal.LastSceneFirst", { name: old.name });
      requireNoConflict(move);

      const id = move.newId();
      const levels = levelsAssigned(old);
      const { influence, talents } = old;
      move.changes.push(
        { type: "replacement", id, of: actor, name, influence, budget: { levels, talents: talents.length } },
        { type: "person", actor, influence: -influence },
      );
      const replacement = { actor: `Actor.${id}`, name };
      Object.assign(taken, replacement);
      // Growth that the old PC had earned passes on; its wounds don't.
      table.owed = table.owed.filter((each) => each.actor !== actor || each.kind !== "heal");
      for (const owed of table.owed) if (owed.actor === actor) Object.assign(owed, replacement);
      table.lastClosing = null;
    },
  }),
};
