import { activeSetting } from "../../foundry/active-setting";
import { translating } from "../../foundry/notify";
import { actorAt } from "../../foundry/lookup";
import type { SettingSource } from "../../rules/setup/source";

/**
 * Downloads a Setting, by default the active one, and resolves with the file's text. It holds only what players may
 * see, unless `secrets` asks for the file that is meant for another GM.
 */
export function exportSetting(
  actor?: string,
  options?: { secrets?: boolean; as?: "json" | "markdown" },
): Promise<string> {
  const setting = actor ? actorAt(actor) : activeSetting();
  return translating(async () =>
    (await import("./files")).exportSetting(setting, options?.secrets === true, options?.as ?? "json"),
  );
}

/** Takes a setting file, or notes in Markdown or plain text, and stores all of it in one write. */
function importSetting(file: Blob): Promise<SettingSource> {
  return translating(async () => (await import("./files")).importSetting(file));
}

/** `game.system.api.sharing`. Both are for a GM, and reject with the message that a user would see. */
export const sharingApi = { export: exportSetting, import: importSetting };
