import { scratchRunOf } from "../../data/flags";
import { CHANNEL, SYSTEM_ID } from "../../data/id";
import { onChannel } from "../../foundry/sync/connection";
import { menuOpening } from "../../ui/windows/opening";
import type { Diagnosis } from "./run";

/** Checks this installation, for a GM. With `names`, it runs only those checks. */
export async function diagnose(names?: readonly string[]): Promise<Diagnosis[]> {
  return (await import("./run")).diagnose(names);
}

export function registerDiagnose(): void {
  game.settings.registerMenu(SYSTEM_ID, "diagnose", {
    name: "SPARK.Diagnose.Name",
    label: "SPARK.Diagnose.Title",
    hint: "SPARK.Diagnose.Hint",
    icon: "fa-solid fa-stethoscope",
    type: menuOpening(async () => (await import("./window")).DiagnoseWindow.open()),
    restricted: true,
  });
  // Foundry tells everyone that a private roll was made.
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (scratchRunOf(message)) element.style.display = "none";
  });
  Hooks.once("ready", () => {
    onChannel((message, sender) => {
      if ((message as { kind?: unknown } | null)?.kind === "ping")
        game.socket.emit(CHANNEL, { kind: "pong", from: game.user.id, to: sender });
    });
    if (game.user.isActiveGM && game.macros.some((macro) => Boolean(scratchRunOf(macro))))
      void import("./sweep").then(({ sweep }) => sweep()).catch(console.warn);
  });
}
