/** Keeps the Table's copies of a scene's Conflicts in step with their cards. */
import type { ConflictData } from "../../data/stored";
import { recordOf, type ConflictRecord } from "../../rules/conflict/record";
import type { Conflict } from "../../rules/conflict/state";
import { named } from "../../rules/person";
import { withConflict } from "../../rules/table/conflicts";
import type { KeptConflict, TableState } from "../../rules/table/state";
import { changesBetween, isEmpty } from "../changes";
import { isPrivate, settingOfCard, settledCards } from "../conflict/cards";
import type { Effect } from "../desk";
import { idIn, uuidOf, type Stored, type WorldView } from "../world";
import { deletedWhileHidden } from "../../data/flags";

/** An NPC may have been hidden or revealed since the Conflict, and everyone reads its record. */
function withShownNames(world: WorldView, setting: string, record: ConflictRecord): ConflictRecord {
  // One who was deleted in plain view keeps the name that the record has.
  const isLookedUp = (npc: string): boolean =>
    Boolean(world.get(npc) ?? deletedWhileHidden(world.get(setting))[idIn(npc)]);
  const sides = record.sides.map((side) =>
    side.npc && isLookedUp(side.npc) ? { ...side, name: world.shown(side.npc).name } : side,
  );
  const winner = sides.find(({ won }) => won);
  return { ...record, sides, winner: winner ? named(winner) : null };
}

const placed = (record: ConflictRecord, after?: number): ConflictRecord =>
  after ? { ...record, after } : record;

/** The scene's Conflicts as their cards now have them, with any that only the chat has, as in format 1. */
export function conflictsOf(world: WorldView, setting: string, table: TableState): KeptConflict[] {
  const kept = new Map(table.scene.conflicts.map((each) => [each.message, each]));
  for (const { _id: message, system } of settledCards(world, { setting, closings: table.closings })) {
    // A card that is still settling is about to change, and the Table has the newer copy.
    if (system.pending && kept.has(message)) continue;
    const { inScene = true, record } = kept.get(message) ?? {};
    kept.set(message, { message, inScene, record: placed(recordOf(system), record?.after) });
  }
  return [...kept.values()]
    .filter(({ message }) => !isPrivate(world.get(uuidOf("ChatMessage", message)) ?? {}))
    .map((each) => ({ ...each, record: withShownNames(world, setting, each.record) }));
}

/** The write that keeps the Table's copy of a Conflict in step with its card, which is about to be `conflict`. */
export function copyToTable(world: WorldView, card: Stored<ConflictData>, conflict: Conflict): Effect[] {
  const isSettled = conflict.phase === "settled";
  if (card.system.recorded || (!isSettled && card.system.phase !== "settled")) return [];
  const setting = settingOfCard(world, card.system);
  if (setting?.system.table.closings !== card.system.closings) return [];
  const { table } = setting.system;
  const kept = table.scene.conflicts.find(({ message }) => message === card._id);
  const after = kept ? kept.record.after : world.dialogue(setting.uuid, table.scene).latest;
  const conflicts = withConflict(
    table,
    card._id,
    isSettled && !isPrivate(card) ? placed(recordOf(conflict), after) : undefined,
  );
  const changes = changesBetween("system.table.scene", table.scene, { conflicts });
  return isEmpty(changes) ? [] : [{ kind: "update", uuid: setting.uuid, changes, lane: "table" }];
}
