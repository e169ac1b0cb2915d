/** Adds a saved campaign to the world. It only creates, and skips what is there, so it can be run again. */
import { recordFolderId, SYSTEM_ID } from "../../data/id";
import { activeSetting, allSettings, isBeingRestored } from "../../foundry/active-setting";
import { guardWrite } from "../../foundry/sync/connection";
import { t } from "../../foundry/i18n";
import { world } from "../../foundry/world";
import { uuidOf, type NewDocument } from "../../referee/world";
import { Refusal } from "../../rules/refusal";
import { importMissingFile } from "../sharing";
import { idFrom, shortHash } from "../../util/hash";
import { organise } from "./organise";
import { copyOf, ownersOf, type Casting } from "../../data/campaign/copy";
import type { CampaignFile, SavedActor } from "../../data/campaign/file";
import { assignCharacters, requireGM } from "./switching";

export interface Progress {
  done: number;
  total: number;
}

/** The characters of JSON in one write. It has to be answered within its deadline, on a slow line too. */
const BATCH = 250_000;

export const pcsIn = (file: CampaignFile): SavedActor[] => file.actors.filter(({ type }) => type === "pc");

/** Each PC goes to the player of this world who has their old player's name. */
export function likelyCasting(file: CampaignFile): Casting {
  const players = game.users.filter(({ isGM }) => !isGM);
  const playerOf = (pc: SavedActor): string | undefined => {
    const names = ownersOf(file, pc).map((user) => file.players[user]);
    return players.find(({ name }) => names.includes(name))?.id;
  };
  return Object.fromEntries(pcsIn(file).map((pc) => [pc._id, playerOf(pc) ?? ""]));
}

/** The id that this file's Setting gets: that of a restore which was cut off, or else one that is free. */
export function destinationOf(file: CampaignFile): { id: string; isCutOff: boolean; isRepeat: boolean } {
  const content = shortHash(JSON.stringify(file));
  for (let copy = 0; ; copy++) {
    const id = idFrom(file.setting._id, content, copy);
    const setting = game.actors.get(id);
    if (!setting || isBeingRestored(setting)) return { id, isCutOff: Boolean(setting), isRepeat: copy > 0 };
  }
}

function inBatches(documents: NewDocument[]): NewDocument[][] {
  const batches: NewDocument[][] = [];
  let size = BATCH;
  for (const document of documents) {
    const length = JSON.stringify(document).length;
    size += length;
    if (size > BATCH) {
      batches.push([]);
      size = length;
    }
    batches.at(-1)?.push(document);
  }
  return batches;
}

interface AnyDocumentClass {
  createDocuments(data: NewDocument[], options: { keepId: true }): Promise<unknown[]>;
}

async function createMissing(
  documentName: "Actor" | "JournalEntry" | "Folder",
  documents: NewDocument[],
  onDone: (count: number) => void = () => undefined,
): Promise<void> {
  const documentClass: unknown = getDocumentClass(documentName);
  const isMissing = ({ _id }: NewDocument): boolean => !fromUuidSync(uuidOf(documentName, _id));
  const missing = documents.filter(isMissing);
  onDone(documents.length - missing.length);
  for (const batch of inBatches(missing)) {
    await guardWrite(() => (documentClass as AnyDocumentClass).createDocuments(batch, { keepId: true }));
    const vetoed = batch.find(isMissing);
    if (vetoed) throw new Refusal("Campaigns.Refusal.NotStored", { name: String(vetoed.name) });
    onDone(batch.length);
  }
}

function requirePlayers(casting: Casting): void {
  const unknown = Object.values(casting).find((user) => user && !game.users.has(user));
  if (unknown) throw new Refusal("Referee.Refusal.Malformed", { field: "players" });
}

async function run(
  file: CampaignFile,
  casting: Casting,
  report: (progress: Progress) => void,
): Promise<string> {
  const { id } = destinationOf(file);
  const uuid = uuidOf("Actor", id);
  const { setting, actors, journal } = copyOf(file, id, casting);
  const progress = { done: 0, total: actors.length + journal.length };
  const advance = (count: number): void => report({ ...progress, done: (progress.done += count) });

  // The setting file goes first: its import may refuse it, and nothing else has been written yet.
  if (file.source) await importMissingFile(file.source);
  await organise();
  const flags = {
    ...setting.flags,
    [SYSTEM_ID]: { ...setting.flags[SYSTEM_ID], restoring: true, organised: false },
  };
  await createMissing("Actor", [{ ...setting, flags }]);
  await createMissing("Actor", actors, advance);
  const folder = {
    _id: recordFolderId(id),
    type: "JournalEntry",
    name: t("Summary.Folder", { name: setting.name }),
  };
  if (journal.length > 0) await createMissing("Folder", [folder]);
  await createMissing("JournalEntry", journal, advance);
  await world.update(uuid, { [`flags.${SYSTEM_ID}.restoring`]: false });

  if (allSettings().length > 1) await organise();
  if (activeSetting()?.uuid === uuid) await assignCharacters();
  return uuid;
}

const turns = new foundry.utils.Semaphore(1);

/** Resolves with the UUID of the new Setting. */
export function restore(
  file: CampaignFile,
  casting: Casting,
  report: (progress: Progress) => void = () => undefined,
): Promise<string> {
  requireGM();
  requirePlayers(casting);
  return turns.add(() => run(file, casting, report));
}
