import type { SettingData } from "../data/stored";
import { activeSetting } from "../foundry/active-setting";
import { registerDesk } from "../foundry/referee";
import { actorAt } from "../foundry/world";
import { documentHooks, watch } from "../ui/watch";

/** What this user has to do before they can play, or blank. */
export function setupTask(): string {
  const system = activeSetting()?.system as SettingData | undefined;
  if (system?.setup.stage !== "done") return system?.setup.stage ?? "start";
  if (game.user.isGM) return "";
  const { ready, creating } = system.setup;
  const isOwn = (uuid: string): boolean => actorAt(uuid)?.isOwner ?? false;
  const mayClaim = ready.some((uuid) => actorAt(uuid)?.hasPlayerOwner === false);
  return (
    creating.find(isOwn) ??
    (mayClaim && !system.table.roster.some(({ actor }) => isOwn(actor)) ? "claim" : "")
  );
}

export function registerSetup(): void {
  registerDesk("setup", async () => {
    const [{ setupDesk }, { library }] = await Promise.all([
      import("../referee/setup/desk"),
      import("./library"),
    ]);
    return setupDesk(library);
  });

  // The window opens once for each new task. Closing it is respected until the next one.
  let shown = "";
  const greet = async (): Promise<void> => {
    const [before, task] = [shown, (shown = setupTask())];
    if (!task || task === before) return;
    const { SetupWindow } = await import("./window");
    // The task may have been done while that was loading.
    if (setupTask()) await SetupWindow.open();
  };
  Hooks.once("ready", () => {
    watch(documentHooks("Actor"), () => true, greet);
    void greet();
  });
}
