/** Takes the user to a Conflict: on the Table if that is open, or else in a window of its own. */
import { startConflict } from "../../campaign/table/commands";
import { openMessage } from "../../campaign/table/conflicts";
import { requireCard } from "./api";
import { beginDeclaring, type Joining } from "./choices";
import { focusForm, MAIN_BUTTON } from "./focus";
import { copyOnTable } from "./slot";
import { showInWindow } from "./window";
import { turnDisplay } from "../../foundry/device";
import { isSpectator } from "../../foundry/players";

type Message = ChatMessage.Implementation;

async function showOnTable(message: Message): Promise<HTMLElement | undefined> {
  const table = foundry.applications.instances.get("spark-table");
  if (!table) return undefined;
  await table.render({ force: true });
  return copyOnTable(message);
}

/** Shows a card with its main button in view, and leaves the focus where it is. */
export async function presentConflict(message: Message): Promise<HTMLElement> {
  const element = (await showOnTable(message)) ?? (await showInWindow(message));
  element.querySelector(MAIN_BUTTON)?.scrollIntoView({ block: "nearest" });
  return element;
}

/** Shows the open Conflict, and starts one if there is none. `joining` fills in someone's form. */
export async function openConflict(joining?: Joining): Promise<void> {
  if (isSpectator()) {
    turnDisplay(true);
    return;
  }
  const message = openMessage() ?? requireCard(await startConflict());
  if (joining) beginDeclaring(message, joining);
  focusForm(await presentConflict(message));
}
