import { registerDesk } from "../../foundry/sync/referee";
import { documentHooks, watch } from "../../ui/watch";
import { setupTask } from "../../campaign/table/setup-task";

export function registerSetup(): void {
  registerDesk("setup", async () => {
    const [{ setupDesk }, { library }] = await Promise.all([
      import("../../referee/setup/desk"),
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
    watch(documentHooks("Actor", "Setting"), () => true, greet);
    void greet();
  });
}
