/** A GM's own notes as a setting, and a setting as notes. All of it loads on first use. */
import type { SettingFile } from "../../campaign/files/pure/setting-format";
import { translated } from "../../foundry/notify";
import { Refusal } from "../../rules/refusal";
import type { NotesRequest } from "./context";

/** Opens the page of an imported setting, or with no `id` the box to paste notes into. */
export async function openNotes(request: NotesRequest): Promise<void> {
  if (!game.user.isGM) throw translated(new Refusal("Sharing.Refusal.GMOnly"));
  await (await import("./window")).NotesWindow.show(request);
}

/** Reads notes, or a setting file. Rejects with a Refusal that names the cause. */
export async function readSetting(file: Blob): Promise<SettingFile> {
  const { chosenOf, settingIn } = await import("./files");
  return settingIn([chosenOf(file)]);
}

export async function asMarkdown(file: SettingFile): Promise<string> {
  return (await import("./files")).markdownOf(file);
}
