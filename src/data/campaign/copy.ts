/** Turns a campaign file into documents that can't clash with any in the world. */
import { idStart, recordFolderId, SYSTEM_ID } from "../id";
import { idFrom } from "../../util/hash";
import { withIds } from "../../util/ids";
import type { CampaignFile, SavedActor, SavedEntry } from "./file";

/** The user who plays each PC, by the PC's id in the file. Blank for nobody. */
export type Casting = Record<string, string | undefined>;

export type Copy = Pick<CampaignFile, "setting" | "actors" | "journal">;

/** Foundry's level of ownership. */
const OWNER = 3;

/** The players who owned a PC when it was saved, by id. */
export function ownersOf(file: CampaignFile, pc: SavedActor): string[] {
  return Object.keys(file.players).filter((user) => pc.ownership[user] === OWNER);
}

/** Whoever takes over a PC also gets what its player could see and edit. */
function successors(file: CampaignFile, casting: Casting): [before: string, after: string][] {
  return file.actors.flatMap((pc) => {
    const player = casting[pc._id];
    return player ? ownersOf(file, pc).map((user): [string, string] => [user, player]) : [];
  });
}

function withOwnersAmong<T extends Pick<SavedActor, "ownership">>(document: T, users: Set<string>): T {
  const kept = Object.entries(document.ownership).filter(([user]) => user === "default" || users.has(user));
  return { ...document, ownership: Object.fromEntries(kept) };
}

/** The same file and `id` always give the same documents, so a restore that was cut off can go on. */
export function copyOf(file: CampaignFile, id: string, casting: Casting): Copy {
  const users = successors(file, casting);
  const castUsers = new Set(users.map(([before]) => before));
  const owned = <T extends Pick<SavedActor, "ownership">>(document: T): T =>
    withOwnersAmong(document, castUsers);
  const oldStart = idStart(file.setting._id);
  const ids = new Map([...file.actors, ...file.journal].map(({ _id }) => [_id, idFrom(id, _id)]));
  const newId = (old: string): string => {
    if (old === file.setting._id) return id;
    return old.startsWith(oldStart) ? idStart(id) + old.slice(oldStart.length) : (ids.get(old) ?? old);
  };
  for (const [before, after] of users) ids.set(before, after);
  const renamed = <T>(document: T): T => withIds(document, newId);

  const actorOf = (saved: SavedActor): SavedActor => {
    const actor = renamed({ ...owned(saved), folder: null, items: saved.items.map(owned) });
    const flags = { ...actor.flags, [SYSTEM_ID]: { ...actor.flags[SYSTEM_ID], campaign: `Actor.${id}` } };
    return {
      ...actor,
      flags,
      ...(saved.type === "pc" && { ownership: playedBy(actor, casting[saved._id]) }),
    };
  };
  const entryOf = (saved: SavedEntry): SavedEntry =>
    renamed({ ...owned(saved), folder: recordFolderId(file.setting._id), pages: saved.pages.map(owned) });
  const setting = renamed({ ...owned(file.setting), folder: null, items: file.setting.items.map(owned) });
  // A file's settlement is never trusted: the referee would carry out whatever writes it lists.
  setting.system.pending = "";
  return { setting, actors: file.actors.map(actorOf), journal: file.journal.map(entryOf) };
}

function playedBy({ ownership }: SavedActor, player?: string): SavedActor["ownership"] {
  const others = Object.entries(ownership).filter(([user, level]) => user === "default" || level < OWNER);
  return { ...Object.fromEntries(others), ...(player && { [player]: OWNER }) };
}
