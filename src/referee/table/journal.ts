/** Finished scenes and Agenda cards go to the journal, so that the Setting stays small. */
import { idStart, recordFolderId, SYSTEM_ID } from "../../data/id";
import { passageOf } from "../../rules/chronicle/passages";
import type { ChronicleRecord } from "../../rules/chronicle/quotations";
import type { EpisodeFlag, TableRecord } from "../../rules/table/records";
import { paragraphs } from "../../util/html";
import type { Context, Effect, TextContext } from "../desk";
import { SORT_STEP, uuidOf, type Stored } from "../world";
import { LEVELS } from "../../rules/prep/ownership";
import { asShown } from "../chronicle/hidden";
import { blocksAsHtml, hasNotes } from "../chronicle/page-text";

const entryId = (setting: Stored, episode: number): string =>
  `${idStart(setting._id)}E${String(episode).padStart(5, "0").slice(-5)}`;

/** The UUID of an episode's journal entry, which may not exist yet. */
export function entryOf(setting: Stored, episode: number): string {
  return uuidOf("JournalEntry", entryId(setting, episode));
}

/** Takes a page out of the history. One on which someone has written stays, as a plain page. */
export function writeToRetract(
  { t, world }: Context,
  setting: Stored,
  { episode, id }: { episode: number; id: string },
): Effect {
  const uuid = uuidOf("JournalEntryPage", id, entryOf(setting, episode));
  const page = world.get(uuid);
  const { record }: { record?: TableRecord | null } = page?.flags[SYSTEM_ID] ?? {};
  if (!page || (record && !hasNotes(t, page.text?.content ?? "", record))) return { kind: "delete", uuid };
  return {
    kind: "update",
    uuid,
    changes: { name: t("Summary.Undone", { name: page.name }), [`flags.${SYSTEM_ID}.record`]: null },
  };
}

/** Makes an episode's entry, and the campaign's folder, unless the entry is there. */
export function writesToMakeEntry({ t, world }: TextContext, setting: Stored, number: number): Effect[] {
  if (world.get(entryOf(setting, number))) return [];
  const folder = {
    _id: recordFolderId(setting._id),
    type: "JournalEntry",
    name: t("Summary.Folder", { name: setting.name }),
  };
  const episode: EpisodeFlag = { setting: setting.uuid, number };
  const name = t("Summary.Episode", { number });
  const entry = {
    _id: entryId(setting, number),
    name,
    folder: folder._id,
    sort: number * SORT_STEP,
    ownership: { default: LEVELS.observer },
    flags: { [SYSTEM_ID]: { episode, name } },
  };
  return [
    { kind: "create", documentName: "Folder", data: folder },
    { kind: "create", documentName: "JournalEntry", data: entry },
  ];
}

/** Adds a plain page at the start of an episode's entry, which must be there. The GM may edit or delete it. */
export function writeToPreface(
  setting: Stored,
  episode: number,
  id: string,
  name: string,
  text: string,
): Effect {
  const data = { _id: id, name, type: "text", sort: 0, text: { content: paragraphs(text), format: 1 } };
  return { kind: "create", documentName: "JournalEntryPage", data, parent: entryOf(setting, episode) };
}

/** The flag in which a page holds its record. */
export const flagFor = ({ kind }: ChronicleRecord): string => (kind === "quotations" ? kind : "record");

/** Adds a record's page at the end of its episode's entry. `serial` names the scene whose dialogue it holds. */
export function writesToRecord(
  context: TextContext,
  setting: Stored,
  id: string,
  record: ChronicleRecord,
  serial?: number,
): Effect[] {
  const { title, blocks } = passageOf(context.t, asShown(context, setting, record));
  const parent = entryOf(setting, record.episode);
  const pages = context.world.get(parent)?.pages ?? [];
  const data = {
    _id: id,
    name: title,
    type: "text",
    sort: Math.max(0, ...pages.map((page) => page.sort)) + SORT_STEP,
    text: { content: blocksAsHtml(blocks), format: 1 },
    flags: { [SYSTEM_ID]: { [flagFor(record)]: record, ...(serial !== undefined && { serial }) } },
  };
  return [
    ...writesToMakeEntry(context, setting, record.episode),
    { kind: "create", documentName: "JournalEntryPage", data, parent },
  ];
}
