/** Turns a campaign file into documents that can't clash with any in the world. */
import { idStart, recordFolderId, SYSTEM_ID } from "../../data/id";
import { uuidOf, type NewDocument } from "../../referee/world";
import { LEVELS } from "../../rules/prep/ownership";
import type { Ownership, Prep } from "../../rules/prep/state";
import { idFrom, withIds } from "../../util/ids";
import type { CampaignFile, SavedActor, SavedEntry } from "./file";
import { restoredOwnership, matchUsers, type UserMatches } from "./pure/ownership";

/** The user who plays each PC, by the PC's id in the file. Blank for nobody. */
export type Casting = Record<string, string | undefined>;

export interface Copy extends Pick<CampaignFile, "setting" | "actors" | "journal"> {
  /** The folders within the chronicle's, each after its parent. */
  folders: NewDocument[];
}

export const pcsIn = (file: CampaignFile): SavedActor[] => file.actors.filter(({ type }) => type === "pc");

/** The players who owned a PC when it was saved, by id. */
export function ownersOf(file: CampaignFile, pc: SavedActor): string[] {
  return Object.keys(file.players).filter((user) => pc.ownership[user] === LEVELS.owner);
}

/** Gives the new id for any id in the file. A player's id becomes that of the user who takes over their PC. */
function renaming(file: CampaignFile, id: string, casting: Casting): (old: string) => string {
  const oldStart = idStart(file.setting._id);
  const ids = new Map([...file.actors, ...file.journal].map(({ _id }) => [_id, idFrom(id, _id)]));
  for (const pc of pcsIn(file)) {
    const user = casting[pc._id];
    if (user) for (const player of ownersOf(file, pc)) ids.set(player, user);
  }
  return (old) => {
    if (old === file.setting._id) return id;
    return old.startsWith(oldStart) ? idStart(id) + old.slice(oldStart.length) : (ids.get(old) ?? old);
  };
}

/** Only the user who is cast for a PC owns it. */
function playedBy(ownership: Ownership, player?: string): Ownership {
  const others = Object.entries(ownership).filter(
    ([user, level]) => user === "default" || level < LEVELS.owner,
  );
  return { ...Object.fromEntries(others), ...(player && { [player]: LEVELS.owner }) };
}

/** Copies the documents of one file. Ownership is worked out from the saved data, since renaming mixes users up. */
class Copier {
  readonly folders = new Map<string, NewDocument>();
  readonly #newId: (old: string) => string;
  readonly #matches: UserMatches;

  constructor(
    readonly file: CampaignFile,
    readonly id: string,
    readonly casting: Casting,
    users: Record<string, string>,
  ) {
    this.#newId = renaming(file, id, casting);
    this.#matches = matchUsers(file.players, users, (user) =>
      pcsIn(file).flatMap((pc) => (casting[pc._id] === user ? ownersOf(file, pc) : [])),
    );
  }

  #copy<T extends { ownership: Ownership }>(saved: T, entry?: Ownership): T {
    const ownership = restoredOwnership(saved.ownership, this.#matches, entry);
    return { ...withIds(saved, this.#newId), ownership };
  }

  #withItems({ items, ...saved }: SavedActor): SavedActor {
    return { ...this.#copy(saved), folder: null, items: items.map((item) => this.#copy(item)) };
  }

  setting(): Copy["setting"] {
    const setting = { ...this.#withItems(this.file.setting), type: "setting" as const };
    // A file's settlement is never trusted: the referee would carry out whatever writes it lists.
    setting.system.pending = "";
    // The prep says who could see each hidden actor, and revealing it gives them that again.
    const { actors } = { ...(this.file.setting.system.prep as Partial<Prep> | undefined) };
    if (actors)
      Object.assign(setting.system.prep as Prep, { actors: actors.map((each) => this.#copy(each)) });
    return setting;
  }

  actor(saved: SavedActor): SavedActor {
    const actor = this.#withItems(saved);
    actor.flags[SYSTEM_ID] = { ...actor.flags[SYSTEM_ID], campaign: uuidOf("Actor", this.id) };
    if (saved.type === "pc") actor.ownership = playedBy(actor.ownership, this.casting[saved._id]);
    return actor;
  }

  entry({ pages, ...saved }: SavedEntry): SavedEntry {
    const entry = this.#copy(saved);
    const { folders = [], ...flags } = entry.flags[SYSTEM_ID] ?? {};
    if (folders.length > 0) entry.flags[SYSTEM_ID] = flags;
    const copies = pages.map((page) => this.#copy(page, entry.ownership));
    return { ...entry, folder: this.#folderAt(folders), pages: copies };
  }

  /** The id of the folder at this path within the chronicle's. */
  #folderAt(path: string[]): string {
    let folder = recordFolderId(this.id);
    for (const name of path) {
      const _id = idFrom(folder, name);
      this.folders.set(_id, { _id, name, type: "JournalEntry", folder });
      folder = _id;
    }
    return folder;
  }
}

/**
 * `id` is the new Setting's, and `users` are this world's names by id. The same arguments always give the same
 * documents, so a restore that was cut off can go on.
 */
export function copyOfCampaign(
  file: CampaignFile,
  id: string,
  casting: Casting,
  users: Record<string, string>,
): Copy {
  const copier = new Copier(file, id, casting, users);
  const actors = file.actors.map((actor) => copier.actor(actor));
  const journal = file.journal.map((entry) => copier.entry(entry));
  return { setting: copier.setting(), actors, journal, folders: [...copier.folders.values()] };
}
