/** Says whose move it is beyond the Table: on the launcher, to screen readers, and by bringing the window. */
import { t } from "../../foundry/i18n";
import { announce } from "../../ui/announce";
import { Caller } from "../../ui/windows/caller";
import { features } from "../../ui/features";
import { drawLauncher } from "../../ui/windows/launcher-bar";
import { Viewer } from "../../campaign/table/viewer";
import { documentHooks, watch } from "../../ui/watch";
import { isPlaying, openTable } from "./api";
import { isOnlyChat } from "./conflicts";
import { ownChoices } from "./parts/choices";
import { unmarked } from "./phrases";
import { statusOf, type TableStatus } from "./status";

const caller = new Caller("spark-table");

/** What this user is wanted for: the table's next step, or else a choice of their own. */
function moveOf(viewer: Viewer, { tone, step }: TableStatus): string {
  if (viewer.setting.system.setup.opening && !viewer.situation.isUnbuilt) return "";
  if (tone === "yours") return [viewer.table.episode, viewer.table.closings, step].join();
  return viewer.situation.conflictOpen ? "" : ownChoices(viewer).join();
}

function look(): void {
  const viewer = Viewer.now();
  const status = viewer && statusOf(viewer);
  const key = viewer && status ? moveOf(viewer, status) : "";
  drawLauncher("table", t(key ? "Table.YourMove" : "Table.Title"), key !== "");
  // A Conflict announces its own moves.
  announce("table", status && !viewer.situation.conflictOpen ? unmarked(status.text) : "");
  caller.update(key && isPlaying() ? { key, show: openTable } : undefined);
}

/** `reopen` brings back a Table that was open when this user left. */
export async function followTurns(reopen: boolean): Promise<void> {
  const matters = (subject: unknown, changes: unknown): boolean => !isOnlyChat(subject, changes);
  watch(documentHooks("Actor", "Setting", "ChatMessage"), matters, look);
  look();
  if (!reopen) return;
  await openTable();
  // On a phone the Table would cover the news, if that was drawn first.
  if (foundry.applications.instances.get("spark-away")?.rendered) await features.openAway();
}
