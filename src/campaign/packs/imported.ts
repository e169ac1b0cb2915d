import { SYSTEM_ID } from "../../data/id";
import { guardWrite } from "../../foundry/sync/connection";
import { Refusal } from "../../rules/refusal";
import type { SettingSource } from "../../rules/setup/source";
import { idOf, sourceOf } from "../files/setting-source";
import type { SettingFile } from "../files/pure/setting-format";

/** Every user downloads all of them on joining. */
const MOST_FILES = 12;

const turns = new foundry.utils.Semaphore(1);

/** The files that were imported into this world. */
export function importedFiles(): SettingFile[] {
  return game.settings.get(SYSTEM_ID, "settingFiles") as SettingFile[];
}

/** Changes the list in one write. Changes take turns, so that two quick imports both stay. */
export async function changeImportedFiles(change: (files: SettingFile[]) => SettingFile[]): Promise<void> {
  if (!game.user.isGM) throw new Refusal("Sharing.Refusal.GMOnly");
  await turns.add(() => {
    const files = change(importedFiles());
    if (files.length > MOST_FILES) throw new Refusal("Sharing.Refusal.Full", { limit: MOST_FILES });
    return guardWrite(() => game.settings.set(SYSTEM_ID, "settingFiles", files));
  });
}

/** The settings that were imported into this world, for set-up to offer beside the published ones. */
export function importedSettings(): SettingSource[] {
  return importedFiles().map(sourceOf);
}

/** Takes a setting off the list. Tables that were made from it stay as they are. */
export function forgetImportedSetting(id: string): Promise<void> {
  return changeImportedFiles((files) => files.filter((file) => idOf(file) !== id));
}

/** The file behind an imported setting, by the setting's id. */
export function importedFile(id: string): SettingFile | undefined {
  return importedFiles().find((file) => idOf(file) === id);
}
