/** While the GM shows everyone the canvas, all the Tables are folded away. */
import { sendTable } from "../../campaign/table/commands";
import { SYSTEM_ID } from "../../data/id";
import { attempt } from "../../foundry/notify";
import { documentHooks, watch } from "../../ui/watch";
import { isCanvasShown } from "./state";
import { openTable } from "./window";

/** What the launcher does. A player who opens the Table meanwhile opens only their own. */
export async function unfoldTable(): Promise<void> {
  if (game.user.isGM && isCanvasShown()) await sendTable({ type: "showCanvas", shown: false });
  await openTable();
}

export function followCanvas(isPlaying: () => boolean): void {
  let wasShown = isCanvasShown();
  const follow = async (): Promise<void> => {
    if (wasShown === isCanvasShown()) return;
    wasShown = !wasShown;
    if (wasShown) await foundry.applications.instances.get("spark-table")?.close();
    else if (isPlaying() && game.settings.get(SYSTEM_ID, "isTableOpen")) await openTable();
  };
  watch(documentHooks("Actor", "Setting"), () => attempt(follow));
}
