import { registerDesk } from "../../foundry/sync/referee";
import { documentHooks, watch } from "../../ui/watch";
import { setupTask } from "../../campaign/table/setup-task";
import { library } from "../../campaign/packs/library";
import { openNotes } from "../notes";
import { attempt } from "../../foundry/notify";

/** Opens the window that fits how far the game is set up: the ways in, the worksheet, or the characters. */
export async function openSetup(): Promise<void> {
  await (await import("./window")).SetupWindow.open();
}

/** Takes the group back to the opening's first page. */
export async function showOpening(): Promise<void> {
  await (await import("./commands")).sendSetup({ type: "turnTo", page: "introduction" });
  await openSetup();
}

/** Gives this player a PC that nobody plays. With no GM connected, the move waits. */
export async function claimCharacter(id: string): Promise<void> {
  await (await import("./holding")).playSetup({ type: "claim", id });
}

/** `game.system.api.setup` */
export const setupApi = {
  open: openSetup,

  /** Opens the box to paste notes into, or the page of the imported setting with this id. For a GM. */
  async openNotes(id = ""): Promise<void> {
    const { likelyPlayers, start } = await import("./commands");
    await openNotes({ id, players: likelyPlayers(), start });
  },

  /** Resolves when the table is ready. It takes up a quick start that was cut off, and refuses any other table. */
  async quickStart(choice: { setting: string; players: number; opening?: boolean }): Promise<void> {
    await (await import("./commands")).start({ ...choice, way: "quick" });
  },
};

export function registerSetup(): void {
  registerDesk("setup", async () => (await import("../../referee/setup/desk")).setupDesk(library));
  Hooks.on("spark-rpg.campaignSetAside", () => void attempt(openSetup));

  // The window opens once for each new task. Closing it is respected until the next one.
  let shown = "";
  const greet = async (): Promise<void> => {
    const task = setupTask();
    const isNew = task !== shown;
    shown = task;
    if (!task || !isNew) return;
    const { SetupWindow } = await import("./window");
    // The task may have been done while that was loading.
    if (setupTask()) await SetupWindow.open();
  };
  Hooks.once("ready", () => {
    watch(documentHooks("Actor", "Setting"), greet);
    void greet();
  });
}
