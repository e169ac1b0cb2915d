import { activeSetting } from "../../foundry/active-setting";
import { actorAt } from "../../foundry/lookup";
import type { SettingSource } from "../../rules/setup/source";

/**
 * Downloads a Setting, by default the active one, and resolves with the file's text. It holds only what players may
 * see, unless `secrets` asks for the file that is meant for another GM.
 */
export async function exportSetting(
  actor?: string,
  options?: { secrets?: boolean; as?: "json" | "markdown" },
): Promise<string> {
  return (await import("./files")).exportSetting(
    actor ? actorAt(actor) : activeSetting(),
    options?.secrets === true,
    options?.as ?? "json",
  );
}

/** Takes a setting file, or notes in Markdown or plain text. */
async function importSetting(file: Blob): Promise<SettingSource> {
  return (await import("./files")).importSetting(file);
}

/** Imports a setting file that came within a campaign's, unless the world has it. */
export async function importMissingFile(file: object): Promise<void> {
  await (await import("./files")).importMissingFile(file);
}

/** `game.system.api.sharing`. Both are for a GM, and reject with the message that a user would see. */
export const sharingApi = { export: exportSetting, import: importSetting };
