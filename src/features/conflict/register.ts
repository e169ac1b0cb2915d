import { registerCard } from "../../foundry/documents/chat-message";
import { openMessage } from "../../campaign/table/conflicts";
import { registerDesk } from "../../foundry/sync/referee";
import { addLauncher } from "../../ui/windows/launcher";
import { watch } from "../../ui/watch";

/** A sheet that is edited or deleted can end a side's part, with no command from anyone. */
async function review(): Promise<void> {
  const message = openMessage();
  if (message && game.users.activeGM?.isSelf) await (await import("./review")).review(message);
}

async function showDice(): Promise<void> {
  if (game.modules.get("dice-so-nice")?.active) (await import("./dice-so-nice")).followDice();
  else (await import("./reveal")).revealDice();
}

export function registerConflict(): void {
  registerDesk("conflict", async () => (await import("../../referee/conflict/desk")).conflictDesk);
  registerCard("conflict", async (message, content) => {
    content.replaceChildren(await (await import("./card")).conflictCard(message));
  });
  Hooks.once("ready", () => void showDice());
  addLauncher({
    id: "conflict",
    key: "KeyX",
    name: "Conflict.Keybinding",
    open: async () => (await import("./show")).showConflict(),
  });

  Hooks.once("ready", () => void import("./turns").then(({ followTurns }) => followTurns()));
  const SHEET_HOOKS = ["updateActor", "deleteActor", "updateToken", "deleteToken", "userConnected", "ready"];
  watch(SHEET_HOOKS, () => true, review);
}
