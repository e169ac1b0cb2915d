import { openMessage } from "../../campaign/table/conflicts";
import { registerCard } from "../../foundry/documents/chat-message";
import { registerDesk } from "../../foundry/sync/referee";
import { conflictDesk } from "../../referee/conflict/desk";
import { addTour } from "../../ui/tour";
import { watch } from "../../ui/watch";
import { addLauncher } from "../../ui/windows/launcher";
import { chatCard } from "./chat-card";
import { followDice } from "./dice-so-nice";
import { endOldDrafts } from "./drafts";
import { revealDice } from "./reveal";
import { review } from "./review";
import { openConflict } from "./show";
import { followTurns } from "./turns";

export { conflictApi } from "./api";
export type { Joining } from "./choices";
export { falling, landingListeners, whenDiceLand } from "./falling";
export { seatConflict } from "./slot";
export { openConflict };

const SHEET_HOOKS = ["updateActor", "deleteActor", "updateToken", "deleteToken", "userConnected", "ready"];

export function registerConflict(): void {
  registerDesk("conflict", () => conflictDesk);
  registerCard("conflict", async (message, content) => content.replaceChildren(await chatCard(message)));
  addLauncher({ id: "conflict", key: "KeyX", name: "Conflict.Keybinding", open: () => openConflict() });
  addTour("card", {
    async show() {
      // A tour must not start a Conflict for the whole table.
      if (!openMessage()) return undefined;
      await openConflict();
      return foundry.applications.instances.has("spark-conflict") ? "spark-conflict" : "spark-table";
    },
    steps: {
      Status: '[data-key="status"]',
      Declaring: ".sp-composer",
      Rolling: ".sp-side",
      Price: ".sp-conflict-head",
    },
  });
  watch(SHEET_HOOKS, () => true, review);
  Hooks.once("ready", () => {
    if (game.modules.get("dice-so-nice")?.active) followDice();
    revealDice();
    followTurns();
    void endOldDrafts();
  });
}
