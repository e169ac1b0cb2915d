/** Says whose move it is beyond the Table: on the launcher, to screen readers, and by bringing the window. */
import { t } from "../../foundry/i18n";
import { announce } from "../../ui/announce";
import { Caller } from "../../ui/windows/caller";
import { openAway, tellMove, type WhoseMove } from "../away";
import { drawLauncher } from "../../ui/windows/launcher";
import { TableViewer } from "../../campaign/table/viewer";
import { documentHooks, HELD_HOOK, watch } from "../../ui/watch";
import { ownChoices } from "./parts/choices";
import { unmarked } from "./phrases";
import { statusOf, type TableStatus } from "./status";
import { openTable, isOnlyChat } from "./window";
import { world } from "../../foundry/world";
import { setupTask } from "../../campaign/table/setup-task";
import { SYSTEM_ID } from "../../data/id";
import { followCanvas } from "./canvas";
import { isCanvasShown } from "./state";

const caller = new Caller("spark-table");

/** Whether play has begun for this user. Until then, they belong in the set-up window. */
function isPlaying(): boolean {
  return (world.setting()?.system.table.phase ?? "setup") !== "setup" && !setupTask();
}

/** What this user is wanted for: the table's next step, or else a choice of their own. */
function moveKeyOf(viewer: TableViewer, { tone, step }: TableStatus): string {
  if (viewer.setting.system.setup.opening && !viewer.situation.isUnbuilt) return "";
  if (tone === "yours") return [viewer.table.episode, viewer.table.closings, step].join();
  return viewer.situation.conflictOpen ? "" : ownChoices(viewer).join();
}

function turnOf({ setting }: TableViewer, status: TableStatus, isYours: boolean): WhoseMove {
  const actors = status.awaited.length > 0 || status.isOpen ? status.awaited : [setting.uuid];
  const isOwnChoice = isYours && status.tone !== "yours";
  return { actors, isYours, text: isOwnChoice ? t("Away.ChoiceWaits") : unmarked(status.text) };
}

function showWhoseMove(): void {
  const viewer = TableViewer.now();
  const status = viewer && statusOf(viewer);
  const key = viewer && status ? moveKeyOf(viewer, status) : "";
  if (game.user.isGM && isCanvasShown()) drawLauncher("table", t("Places.BringBack"), true);
  else drawLauncher("table", t(key ? "Table.YourMove" : "Table.Title"), key !== "");
  // A Conflict announces its own moves.
  announce("table", status && !viewer.situation.conflictOpen ? unmarked(status.text) : "");
  caller.update(key && isPlaying() && !isCanvasShown() ? { key, show: openTable } : undefined);
  tellMove("table", status && isPlaying() ? turnOf(viewer, status, key !== "") : undefined);
}

/** Also brings back a Table that was open when this user left. */
export async function followTurns(): Promise<void> {
  const matters = (subject: unknown, changes: unknown): boolean => !isOnlyChat(subject, changes);
  watch([...documentHooks("Actor", "Setting", "ChatMessage"), HELD_HOOK], showWhoseMove, matters);
  showWhoseMove();
  followCanvas(isPlaying);
  if (!isPlaying() || isCanvasShown() || !game.settings.get(SYSTEM_ID, "isTableOpen")) return;
  await openTable();
  // On a phone the Table would cover the news, if that was drawn first.
  if (foundry.applications.instances.get("spark-away")?.rendered) await openAway();
}
