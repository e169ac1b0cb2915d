/** Turns the files that a GM chose or dropped into a setting. */
import { checkSize } from "../../campaign/files/pure/json";
import { FILE_LIMITS, type SettingFile } from "../../campaign/files/pure/setting-format";
import { checkedSetting, readSettingFile } from "../../campaign/files/pure/setting-read";
import { readText } from "../../campaign/files/read-text";
import { t } from "../../foundry/i18n";
import { explain } from "../../foundry/notify";
import { isRefusal, Refusal } from "../../rules/refusal";
import { withLook } from "./look";
import { checkDepth } from "./pure/blocks";
import { checkAmount, NOTES_LIMITS, readNotes, type NotesFile } from "./pure/read";
import { writeNotes } from "./pure/write";

export interface Chosen {
  /** With its folders. Blank for a paste. */
  path: string;
  file: Blob;
}

const TEXT = /\.(md|markdown|txt|text|html?)$/i;
const NOT_TEXT = /\.(docx?|odt|pages|pdf|rtf|zip)$/i;
/** A pasted setting file has no name to tell it by. Notes may start with "{{template}}" or "[[a link]]". */
const STARTS_AS_JSON = /^\s*(\{(?![{\\])|\[\s*[{"[\]\d]\W)/;
/** An editor's own folders, such as ".obsidian" and ".trash". */
const DOTTED = /(^|\/)\./;
/** Pictures and the like don't count as notes, but a folder of millions must not be walked. */
const MOST_ENTRIES = NOTES_LIMITS.files * 10;

export function chosenOf(file: Blob): Chosen {
  const { name = "", webkitRelativePath = "" } = file as Partial<File>;
  return { path: webkitRelativePath || name, file };
}

const pathOf = ({ fullPath }: FileSystemEntry): string => fullPath.slice(1);

async function walk(entry: FileSystemEntry, found: FileSystemFileEntry[]): Promise<void> {
  const path = pathOf(entry);
  if (DOTTED.test(path)) return;
  checkDepth(path.split("/").length - 1);
  if (found.length > MOST_ENTRIES)
    throw new Refusal("Notes.Refusal.TooManyFiles", { limit: NOTES_LIMITS.files });
  if (entry.isFile) return void found.push(entry as FileSystemFileEntry);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is read in batches, until one is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const child of batch) await walk(child, found);
  }
}

/** Call it during the drop: a browser empties `transfer` afterwards. */
export async function droppedIn(transfer: DataTransfer): Promise<Chosen[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...transfer.files].map(chosenOf);
  const found: FileSystemFileEntry[] = [];
  for (const entry of entries) await walk(entry, found);
  const fileOf = (entry: FileSystemFileEntry): Promise<File> =>
    new Promise((resolve, reject) => entry.file(resolve, reject));
  return Promise.all(found.map(async (entry) => ({ path: pathOf(entry), file: await fileOf(entry) })));
}

async function oneFile({ path, file }: Chosen): Promise<SettingFile> {
  if (NOT_TEXT.test(path)) throw new Refusal("Notes.Refusal.NotText");
  const isJson = /\.json$/i.test(path) || file.type === "application/json";
  const text = await readText(file, isJson ? FILE_LIMITS.megabytes : NOTES_LIMITS.megabytes);
  if (!isJson && !STARTS_AS_JSON.test(text)) return withLook(readNotes([{ path, text }], t));
  checkSize(file.size, FILE_LIMITS.megabytes);
  return readSettingFile(text);
}

async function textOf({ path, file }: Chosen): Promise<NotesFile> {
  try {
    return { path, text: await readText(file, NOTES_LIMITS.megabytes) };
  } catch (error) {
    throw isRefusal(error) ? new Refusal("Notes.Refusal.InFile", { path, cause: explain(error) }) : error;
  }
}

/** One file may also be a setting file in JSON. Rejects with a Refusal that names the cause. */
export async function settingIn(chosen: Chosen[]): Promise<SettingFile> {
  const [only] = chosen;
  if (only && chosen.length === 1) return oneFile(only);
  const files = chosen.filter(({ path }) => !DOTTED.test(path));
  const texts = files.filter(({ path }) => TEXT.test(path));
  if (texts.length === 0) throw new Refusal("Notes.Refusal.NotText");
  checkAmount(texts.map(({ file }) => file.size));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const notes = await Promise.all(texts.sort((a, b) => compare(a.path, b.path)).map(textOf));
  const unread = files.map(({ path }) => path).filter((path) => !TEXT.test(path));
  return withLook(readNotes(notes, t, unread));
}

export function markdownOf(file: SettingFile): string {
  const text = writeNotes(checkedSetting(file), game.i18n.lang === "fr" ? "fr" : "en");
  checkAmount([new Blob([text]).size]);
  return text;
}
