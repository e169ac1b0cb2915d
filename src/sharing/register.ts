import { activeSetting } from "../foundry/active-setting";
import { actorAt } from "../foundry/world";
import { SYSTEM_ID } from "../id";
import type { SettingSource } from "../rules/creation/source";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "spark-rpg.settingFiles": unknown[];
  }
}

export function registerSharing(): void {
  game.settings.register(SYSTEM_ID, "settingFiles", {
    scope: "world",
    config: false,
    type: Array,
    default: [],
  });
}

/** `game.system.api.sharing`. Both are for a GM, and reject with the message that a user would see. */
export const sharingApi = {
  /** Downloads a Setting, by default the active one, and resolves with the file's text. */
  export: async (actor?: string): Promise<string> =>
    (await import("./api")).exportSetting(actor ? actorAt(actor) : activeSetting()),
  import: async (file: Blob): Promise<SettingSource> => (await import("./api")).importSetting(file),
};
