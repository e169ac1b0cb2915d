import { openMessage } from "../../campaign/table/conflicts";
import { registerCard } from "../../foundry/documents/chat-message";
import { registerDesk } from "../../foundry/sync/referee";
import { conflictDesk } from "../../referee/conflict/desk";
import { makeCard } from "../../ui/cards/cards";
import { addTour } from "../../ui/tour";
import { watch } from "../../ui/watch";
import { addLauncher } from "../../ui/windows/launcher";
import { BEHAVIOUR, cardContextOf, cardTemplate } from "./card";
import { followDice } from "./dice-so-nice";
import { endOldDrafts } from "./drafts";
import { fieldActions } from "./focus";
import { revealDice } from "./reveal";
import { review } from "./review";
import { openConflict, presentConflict } from "./show";
import { followTurns } from "./turns";
import { ConflictViewer } from "./viewer";

export { conflictApi } from "./api";
export type { Joining } from "./choices";
export { landingListeners, shownData, whenDiceLand } from "./dice-so-nice";
export { throwOf, type SideThrow } from "./parts/sides";
export { seatConflict } from "./slot";
export { openConflict };

const SHEET_HOOKS = ["updateActor", "deleteActor", "updateToken", "deleteToken", "userConnected", "ready"];

/** A new copy of a Conflict's card for the chat. It has no fields: its buttons bring up a copy that does. */
async function chatCard(message: ChatMessage.Implementation): Promise<HTMLElement> {
  const template = await cardTemplate();
  return makeCard(message, {
    ...BEHAVIOUR,
    actions: { ...BEHAVIOUR.actions, ...fieldActions(presentConflict) },
    html: () => template(cardContextOf(new ConflictViewer(message))),
  });
}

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
  watch(SHEET_HOOKS, review);
  Hooks.once("ready", () => {
    if (game.modules.get("dice-so-nice")?.active) followDice();
    revealDice();
    followTurns();
    void endOldDrafts();
  });
}
