/** Adds a saved campaign to the world. It skips the documents that are there, so it can be run again. */
import { checkedSetting } from "../../campaign/files/pure/setting-read";
import { storeMissing } from "../../campaign/packs/imported";
import { sparkFlags } from "../../data/flags";
import { recordFolderId, SYSTEM_ID } from "../../data/id";
import { systemOf } from "../../data/system";
import { activeSetting, allSettings, isBeingRestored } from "../../foundry/active-setting";
import { guardWrite } from "../../foundry/sync/connection";
import { t } from "../../foundry/i18n";
import { world } from "../../foundry/world";
import { uuidOf, type NewDocument } from "../../referee/world";
import { Refusal } from "../../rules/refusal";
import { idFrom } from "../../util/ids";
import { organise } from "./organise";
import { copyOfCampaign, ownersOf, pcsIn, type Casting, type Copy } from "./copy";
import { fingerprintOf, type CampaignFile, type SavedActor } from "./file";
import { assignCharacters, requireGM } from "./switching";

export interface Progress {
  done: number;
  total: number;
}

/** The characters of JSON in one write. It has to be answered within its deadline, on a slow connection too. */
const BATCH = 250_000;

export interface Destination {
  /** The id that the file's Setting gets: that of a restore which was cut off, or else one that is free. */
  id: string;
  isCutOff: boolean;
  isRepeat: boolean;
}

/**
 * The Setting of a restore of this file that version 1.1 began. It chose ids otherwise, and left `true` in the flag.
 * The random ids of a Setting's latest commands tell one saved campaign from another.
 */
function begunEarlier({ setting: saved }: CampaignFile): Actor.Implementation | undefined {
  return game.actors.find(
    (actor) =>
      sparkFlags(actor).restoring === true &&
      actor.name === saved.name &&
      String(systemOf(actor, "setting")?.requests) === String(saved.system.requests),
  );
}

export function destinationOf(file: CampaignFile): Destination {
  const begun = begunEarlier(file)?.id;
  if (begun) return { id: begun, isCutOff: true, isRepeat: false };
  const content = fingerprintOf(file);
  for (let copy = 0; ; copy++) {
    const id = idFrom(file.setting._id, content, copy);
    const setting = game.actors.get(id);
    if (!setting || isBeingRestored(setting)) return { id, isCutOff: Boolean(setting), isRepeat: copy > 0 };
  }
}

/** While a Setting is being restored, its `restoring` flag holds the casting, as pairs of a PC and a user. */
function castingBegun(id: string): Casting | undefined {
  const pairs = sparkFlags(game.actors.get(id) ?? {}).restoring;
  return Array.isArray(pairs) ? Object.fromEntries(pairs as [string, string][]) : undefined;
}

/** The casting of a restore that was cut off. Otherwise each PC goes to the user with its old player's name. */
export function likelyCasting(file: CampaignFile, { id }: Destination): Casting {
  const begun = castingBegun(id);
  // An Assistant GM also owns the PCs that they made for others, so players come first.
  const others = game.users.filter(({ isSelf }) => !isSelf).sort((a, b) => a.role - b.role);
  const playerOf = (pc: SavedActor): string | undefined => {
    if (begun) return game.users.get(begun[pc._id] ?? "")?.id;
    const names = ownersOf(file, pc).map((user) => file.players[user]);
    return others.find(({ name }) => names.includes(name))?.id;
  };
  return Object.fromEntries(pcsIn(file).map((pc) => [pc._id, playerOf(pc) ?? ""]));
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

/** Ownership and seats follow the casting, so documents that were made for another are made again. */
async function discardUnfinished({ setting, actors, journal }: Copy): Promise<void> {
  const entries = journal.map(({ _id }) => _id).filter((id) => game.journal.has(id));
  const cast = actors.map(({ _id }) => _id).filter((id) => game.actors.has(id));
  if (entries.length > 0) await guardWrite(() => JournalEntry.deleteDocuments(entries));
  if (cast.length > 0) await guardWrite(() => Actor.deleteDocuments(cast));
  await world.delete(uuidOf("Actor", setting._id));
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
  const { id, isCutOff } = destinationOf(file);
  const uuid = uuidOf("Actor", id);
  const copy = copyOfCampaign(
    file,
    id,
    casting,
    Object.fromEntries(game.users.map((user) => [user.id, user.name])),
  );
  const { setting, actors, journal, folders } = copy;
  const pairs = pcsIn(file).map(({ _id }): [string, string] => [_id, casting[_id] ?? ""]);
  const progress = { done: 0, total: actors.length + journal.length };
  const advance = (count: number): void => report({ ...progress, done: (progress.done += count) });

  // The setting file goes first: its import may refuse it, and nothing else has been written yet.
  if (file.source) await storeMissing(checkedSetting(file.source));
  const begun = castingBegun(id);
  if (isCutOff && pairs.some(([pc, user]) => begun?.[pc] !== user)) await discardUnfinished(copy);
  await organise();
  const flags = {
    ...setting.flags,
    [SYSTEM_ID]: { ...setting.flags[SYSTEM_ID], restoring: pairs, organised: false },
  };
  await createMissing("Actor", [{ ...setting, flags }]);
  await createMissing("Actor", actors, advance);
  const folder = {
    _id: recordFolderId(id),
    type: "JournalEntry",
    name: t("Summary.Folder", { name: setting.name }),
  };
  // A folder is made after the one that holds it.
  if (journal.length > 0) for (const each of [folder, ...folders]) await createMissing("Folder", [each]);
  await createMissing("JournalEntry", journal, advance);
  await world.update(uuid, { [`flags.${SYSTEM_ID}.restoring`]: false });

  if (allSettings().length > 1) await organise();
  if (activeSetting()?.uuid === uuid) await assignCharacters(Object.values(casting));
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
