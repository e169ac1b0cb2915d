import type { Named } from "./person";
import type { ConflictRecord } from "./conflict/record";
import type { SceneRecord } from "./table/records";

export interface BeliefChange extends Named {
  /** The item's id. */
  belief: string;
  before: string;
  after: string;
  how: "inspiration" | "evolution" | "rewording";
  inspirer: Named | null;
}

/** What each hook is given, by its name after `spark-rpg.`. */
export interface Events {
  conflictSettled: ConflictRecord & { message: string };
  sceneEnded: Omit<SceneRecord, "kind"> & { setting: string };
  episodeStarted: { setting: string; episode: number };
  beliefChanged: BeliefChange;
}
