import { explain, translated } from "../../foundry/notify";
import { world } from "../../foundry/world";
import { isType } from "../../referee/world";
import type { SettingSource } from "../../rules/setup/source";
import { isRefusal, Refusal } from "../../rules/refusal";
import { download, secretTitle } from "../../campaign/files/download";
import { reportLeftOut } from "../../campaign/files/left-out";
import { gather, picturesLeftOut } from "./gather";
import { changeImportedFiles, importedFile } from "../../campaign/packs/imported";
import { FILE_LIMITS } from "../../campaign/files/pure/setting-format";
import { readText } from "../../campaign/files/read-text";
import { readSettingFile, writeSettingFile } from "./pure/read";
import { idOf, sourceOf } from "../../campaign/files/setting-source";

/** Stores the whole file in one write, or rejects with a Refusal that names the cause. For a GM only. */
export async function importSetting(file: Blob, { keepsKnown = false } = {}): Promise<SettingSource> {
  try {
    if (!(file instanceof Blob)) throw new Refusal("Sharing.Refusal.NotSetting");
    const setting = readSettingFile(await readText(file, FILE_LIMITS.megabytes));
    if (keepsKnown && importedFile(idOf(setting))) return sourceOf(setting);
    await changeImportedFiles((files) => [
      ...files.filter((other) => idOf(other) !== idOf(setting)),
      setting,
    ]);
    return sourceOf(setting);
  } catch (error) {
    throw translated(error);
  }
}

/** Downloads a Setting as a file, and resolves with its text. Only with `secrets` does it hold what is the GM's. */
export async function exportSetting(
  setting: Actor.Implementation | undefined,
  secrets: boolean,
): Promise<string> {
  if (!game.user.isGM) throw translated(new Refusal("Sharing.Refusal.GMOnly"));
  const stored = setting && world.get(setting.uuid);
  if (!isType(stored, "setting")) throw translated(new Refusal("Sharing.Refusal.NoSetting"));
  try {
    const text = writeSettingFile(await gather(stored, secrets));
    download(text, secrets ? secretTitle("Sharing.SecretFileName", stored.name) : stored.name, "json");
    reportLeftOut("Hosted", await picturesLeftOut(stored));
    return text;
  } catch (error) {
    throw isRefusal(error)
      ? translated(new Refusal("Sharing.Refusal.Unfit", { cause: explain(error) }))
      : error;
  }
}
