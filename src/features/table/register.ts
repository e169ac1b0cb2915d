import { registerDesk } from "../../foundry/sync/referee";
import { SYSTEM_ID } from "../../data/id";
import { features } from "../../ui/features";
import { addLauncher } from "../../ui/windows/launcher";
import { isPlaying, openTable } from "./api";
import { watchRoster } from "./roster";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "spark-rpg.tableForm": string;
    "spark-rpg.hintsSeen": string;
  }
}

export function registerTable(): void {
  // "wide" or "compact", with "closed " in front while the window is shut.
  game.settings.register(SYSTEM_ID, "tableForm", {
    scope: "client",
    config: false,
    type: String,
    default: "wide",
  });
  // The phases whose hint this user needs no more, with spaces between.
  game.settings.register(SYSTEM_ID, "hintsSeen", {
    scope: "client",
    config: false,
    type: String,
    default: "",
  });
  registerDesk("table", async () => (await import("../../referee/table/desk")).tableDesk);
  registerDesk("prep", async () => (await import("../../referee/prep/desk")).prepDesk(features.readySetting));
  addLauncher({
    id: "table",
    // Foundry has Shift+T, to add a target.
    key: "KeyB",
    name: "Table.Title",
    open: openTable,
  });

  Hooks.once("ready", () => {
    watchRoster();
    if (game.user.isGM) void import("./upkeep").then(({ keepUp }) => keepUp());
    const reopen = isPlaying() && !game.settings.get(SYSTEM_ID, "tableForm").startsWith("closed");
    void import("./turns").then(({ followTurns }) => followTurns(reopen));
  });
}
