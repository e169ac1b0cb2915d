import { library } from "../../campaign/packs/library";
import type { TableViewer } from "../../campaign/table/viewer";
import { translated } from "../../foundry/notify";
import { registerDesk } from "../../foundry/sync/referee";
import { prepDesk } from "../../referee/prep/desk";
import { Refusal } from "../../rules/refusal";
import type { PrepDrawerContext } from "./context";
import { moduleTypes, tidyAfterDeletions } from "./send";

export { draftButtons } from "./viewer";
export { addStarterToPrep, isPrep, prepSaver, sendPrep } from "./send";

/** Opens the GM's page. With a card's id, that card is open to be written on. */
export async function openPrep(card?: string): Promise<void> {
  if (!game.user.isGM) throw translated(new Refusal("Table.Refusal.GMOnly"));
  const window = await (await import("./window")).PrepWindow.open();
  if (card) await window.edit(card);
}

/** The Table's drawer. A player's browser never loads its code. */
export async function prepDrawer(viewer: TableViewer): Promise<PrepDrawerContext | false> {
  return viewer.sender.isGM && (await import("./context")).drawerContext(viewer);
}

export function registerPrep(): void {
  registerDesk("prep", () => prepDesk((id) => library.readySetting(id), moduleTypes));
  Hooks.once("ready", tidyAfterDeletions);
}
