import type { PcData, SettingData } from "../data/stored";
import { activeSetting } from "../foundry/active-setting";
import { controlledPeople } from "../foundry/people";
import { registerDesk } from "../foundry/referee";
import { documentHooks, watch } from "../ui/watch";
import { openSetup } from "./api";

/** What this user has to do before they can play, or blank. */
export function setupTask(): string {
  const { stage, ready, creating } = (activeSetting()?.system as SettingData | undefined)?.setup ?? {};
  if (stage !== "done") return stage ?? "start";
  if (game.user.isGM) return "";
  const own = controlledPeople().filter(({ system }) => !(system as unknown as PcData).retired);
  return (
    own.find(({ uuid }) => creating?.includes(uuid))?.uuid ??
    (own.length === 0 && ready?.length ? "claim" : "")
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
    if (task && task !== before) await openSetup();
  };
  Hooks.once("ready", () => {
    watch(documentHooks("Actor"), () => true, greet);
    void greet();
  });
}
