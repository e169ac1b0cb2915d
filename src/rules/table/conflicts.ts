/** The Table keeps each settled Conflict itself, so that the record doesn't depend on the chat. */
import { LIMITS } from "../limits";
import type { TableMove } from "./move";
import { seatedPcs } from "./people";
import type { ConflictRecord } from "../conflict/record";
import { isScenePhase, type KeptConflict, type TableState } from "./state";

/** The scene's Conflicts, once this one has been settled or changed. Without a record, it was undone. */
export function withConflict(
  { phase, scene: { conflicts } }: TableState,
  message: string,
  record: ConflictRecord | undefined,
): KeptConflict[] {
  if (!record) return conflicts.filter((each) => each.message !== message);
  if (conflicts.some((each) => each.message === message))
    return conflicts.map((each) => (each.message === message ? { ...each, record } : each));
  // A group that only uses the chat card never ends a scene. Past the limit, the chat alone has the Conflict.
  if (conflicts.length >= LIMITS.list) return conflicts;
  return [...conflicts, { message, inScene: isScenePhase(phase), record }];
}

/** Records the Conflicts that were settled between scenes. With no scene, there is no Closing and no healing. */
export function recordInterlude(move: TableMove): void {
  const { episode, scene } = move.table;
  if (scene.conflicts.length === 0) return;
  const conflicts = scene.conflicts.map(({ record }) => record);
  move.changes.push({ type: "record", id: move.newId(), record: { kind: "interlude", episode, conflicts } });
  for (const { message } of scene.conflicts) move.changes.push({ type: "recorded", message });
  for (const { actor, takenOut } of [move.setting, ...seatedPcs(move)]) {
    if (takenOut) move.changes.push({ type: "person", actor, flags: { takenOut: false } });
  }
}
