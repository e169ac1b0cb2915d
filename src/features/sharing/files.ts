import { explain } from "../../foundry/notify";
import { world } from "../../foundry/world";
import { isType } from "../../referee/world";
import type { SettingSource } from "../../rules/setup/source";
import { isRefusal, Refusal } from "../../rules/refusal";
import { download, secretTitle, reportLeftOut } from "../../campaign/files/download";
import { gather, picturesLeftOut } from "./gather";
import { storeImported } from "../../campaign/packs/imported";
import { asMarkdown, readSetting } from "../notes";
import { writeSettingFile } from "../../campaign/files/pure/setting-read";
import { sourceOf } from "../../campaign/files/setting-source";

export async function importSetting(file: Blob): Promise<SettingSource> {
  if (!(file instanceof Blob)) throw new Refusal("Sharing.Refusal.NotSetting");
  return sourceOf(await storeImported(await readSetting(file)));
}

export async function exportSetting(
  setting: Actor.Implementation | undefined,
  secrets: boolean,
  as: string,
): Promise<string> {
  if (!game.user.isGM) throw new Refusal("Sharing.Refusal.GMOnly");
  const stored = setting && world.get(setting.uuid);
  if (!isType(stored, "setting")) throw new Refusal("Sharing.Refusal.NoSetting");
  if (as !== "json" && as !== "markdown")
    throw new Refusal("Sharing.Refusal.NotChoice", { place: "as", choices: "json, markdown" });
  try {
    const file = await gather(stored, secrets);
    const text = as === "json" ? writeSettingFile(file) : await asMarkdown(file);
    const title = secrets ? secretTitle("Sharing.SecretFileName", stored.name) : stored.name;
    download(text, title, as === "json" ? "json" : "md");
    reportLeftOut("Hosted", await picturesLeftOut(stored));
    return text;
  } catch (error) {
    throw isRefusal(error) ? new Refusal("Sharing.Refusal.Unfit", { cause: explain(error) }) : error;
  }
}
