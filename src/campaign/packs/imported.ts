import { SYSTEM_ID } from "../../data/id";
import { guardWrite } from "../../foundry/sync/connection";
import { Refusal } from "../../rules/refusal";
import type { SettingSource } from "../../rules/setup/source";
import { sameText } from "../../util/text";
import { idOf, sourceOf } from "../files/setting-source";
import type { SettingFile } from "../files/pure/setting-format";

/** Imported files are limited, because every user downloads all of them on joining. */
const MOST_FILES = 12;

const turns = new foundry.utils.Semaphore(1);

/** The files that were imported into this world. */
function importedFiles(): SettingFile[] {
  return game.settings.get(SYSTEM_ID, "settingFiles") as SettingFile[];
}

/** Changes the list in one write. Changes take turns, so that two quick imports both stay. */
async function changeImportedFiles(change: (files: SettingFile[]) => SettingFile[]): Promise<void> {
  if (!game.user.isGM) throw new Refusal("Sharing.Refusal.GMOnly");
  await turns.add(() => {
    const files = change(importedFiles());
    if (files.length > MOST_FILES) throw new Refusal("Sharing.Refusal.Full", { limit: MOST_FILES });
    return guardWrite(() => game.settings.set(SYSTEM_ID, "settingFiles", files));
  });
}

/** Changes one file, as it is when its turn comes. */
export function changeImportedFile(id: string, change: (file: SettingFile) => SettingFile): Promise<void> {
  return changeImportedFiles((files) => {
    const file = files.find((each) => idOf(each) === id);
    if (!file) throw new Refusal("Setup.Refusal.Gone");
    const changed = change(file);
    const namesake = importedTitled(changed.title);
    if (namesake && idOf(namesake) !== id) throw new Refusal("Setup.Refusal.Repeat", { line: changed.title });
    return files.map((each) => (each === file ? withId(changed, id) : each));
  });
}

/** A file names its id only where its title doesn't give it. */
function withId({ id: _old, ...file }: SettingFile, id: string): SettingFile {
  return idOf(file) === id ? file : { ...file, id };
}

export function importedTitled(title: string): SettingFile | undefined {
  return importedFiles().find((file) => sameText(file.title, title));
}

/** Stores a file in one write, in place of one with the same title. */
export async function storeImported(given: SettingFile): Promise<SettingFile> {
  let file = given;
  await changeImportedFiles((files) => {
    const replaced = importedTitled(given.title);
    const own = idOf({ ...given, id: undefined });
    // A setting that has been renamed may still hold the id that this title gives.
    const free = importedFile(own) ? `file:${foundry.utils.randomID()}` : own;
    file = withId(given, replaced ? idOf(replaced) : free);
    return [...files.filter((other) => idOf(other) !== idOf(file)), file];
  });
  return file;
}

/** Stores a file under the id that it had in another world, unless this world has that id. */
export async function storeMissing(file: SettingFile): Promise<void> {
  if (!importedFile(idOf(file))) await changeImportedFiles((files) => [...files, file]);
}

/** Long notes are slow to turn into HTML, and every drawing of the Table asks for its setting. */
const sources = new WeakMap<SettingFile, SettingSource>();

/** The settings that were imported into this world, for set-up to offer beside the published ones. */
export function importedSettings(): SettingSource[] {
  return importedFiles().map((file) => {
    const source = sources.get(file) ?? sourceOf(file);
    sources.set(file, source);
    return source;
  });
}

/** Takes a setting off the list. Tables that were made from it stay as they are. */
export function forgetImportedSetting(id: string): Promise<void> {
  return changeImportedFiles((files) => files.filter((file) => idOf(file) !== id));
}

/** The file behind an imported setting, by the setting's id. */
export function importedFile(id: string): SettingFile | undefined {
  return importedFiles().find((file) => idOf(file) === id);
}
