import { explain, translated } from "../../foundry/notify";
import { world } from "../../foundry/world";
import { isType } from "../../referee/world";
import type { SettingSource } from "../../rules/setup/source";
import { isRefusal, Refusal } from "../../rules/refusal";
import { download, secretTitle, reportLeftOut } from "../../campaign/files/download";
import { gather, picturesLeftOut } from "./gather";
import { storeImported, storeMissing } from "../../campaign/packs/imported";
import { asMarkdown, readSetting } from "../notes";
import { checkedSetting, writeSettingFile } from "../../campaign/files/pure/setting-read";
import { sourceOf } from "../../campaign/files/setting-source";

/** Stores the whole file in one write, or rejects with a Refusal that names the cause. For a GM only. */
export async function importSetting(file: Blob): Promise<SettingSource> {
  try {
    if (!(file instanceof Blob)) throw new Refusal("Sharing.Refusal.NotSetting");
    return sourceOf(await storeImported(await readSetting(file)));
  } catch (error) {
    throw translated(error);
  }
}

export async function importMissingFile(file: object): Promise<void> {
  try {
    await storeMissing(checkedSetting(file));
  } catch (error) {
    throw translated(error);
  }
}

/** Downloads a Setting as a file, and resolves with its text. Only with `secrets` does it hold what is the GM's. */
export async function exportSetting(
  setting: Actor.Implementation | undefined,
  secrets: boolean,
  as: string,
): Promise<string> {
  if (!game.user.isGM) throw translated(new Refusal("Sharing.Refusal.GMOnly"));
  const stored = setting && world.get(setting.uuid);
  if (!isType(stored, "setting")) throw translated(new Refusal("Sharing.Refusal.NoSetting"));
  if (as !== "json" && as !== "markdown")
    throw translated(new Refusal("Sharing.Refusal.NotChoice", { place: "as", choices: "json, markdown" }));
  try {
    const file = await gather(stored, secrets);
    const text = as === "json" ? writeSettingFile(file) : await asMarkdown(file);
    download(
      text,
      secrets ? secretTitle("Sharing.SecretFileName", stored.name) : stored.name,
      as === "json" ? "json" : "md",
    );
    reportLeftOut("Hosted", await picturesLeftOut(stored));
    return text;
  } catch (error) {
    throw isRefusal(error)
      ? translated(new Refusal("Sharing.Refusal.Unfit", { cause: explain(error) }))
      : error;
  }
}
