/** The kinds of document that the preview has, and who may change them. */
import type { Data } from "./objects";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

interface Kind {
  /** The name of its collection, in `game` and in a pack. */
  collection: string;
  /** The role that creates one, and that deletes one unless it is an owner's to delete. */
  role: number;
  /** The kinds of document that it holds. */
  holds?: string[];
}

export const KINDS = {
  User: { collection: "users", role: ROLES.GAMEMASTER },
  Setting: { collection: "settings", role: ROLES.ASSISTANT },
  Folder: { collection: "folders", role: ROLES.ASSISTANT },
  Actor: { collection: "actors", role: ROLES.ASSISTANT, holds: ["Item", "ActiveEffect"] },
  ActiveEffect: { collection: "effects", role: ROLES.ASSISTANT },
  Item: { collection: "items", role: ROLES.ASSISTANT },
  Scene: { collection: "scenes", role: ROLES.ASSISTANT, holds: ["Token", "Note"] },
  Note: { collection: "notes", role: ROLES.ASSISTANT },
  Token: { collection: "tokens", role: ROLES.ASSISTANT },
  JournalEntry: { collection: "journal", role: ROLES.TRUSTED, holds: ["JournalEntryPage"] },
  JournalEntryPage: { collection: "pages", role: ROLES.TRUSTED },
  RollTable: { collection: "tables", role: ROLES.ASSISTANT, holds: ["TableResult"] },
  TableResult: { collection: "results", role: ROLES.ASSISTANT },
  Playlist: { collection: "playlists", role: ROLES.ASSISTANT },
  Macro: { collection: "macros", role: ROLES.PLAYER },
  ChatMessage: { collection: "messages", role: ROLES.PLAYER },
  Combat: { collection: "combats", role: ROLES.ASSISTANT, holds: ["Combatant"] },
  Combatant: { collection: "combatants", role: ROLES.ASSISTANT },
} satisfies Record<string, Kind>;

export type DocumentName = keyof typeof KINDS;

const ONLY_EMBEDDED = ["ActiveEffect", "Token", "Note", "JournalEntryPage", "TableResult", "Combatant"];
export const WORLD_KINDS = Object.keys(KINDS).filter(
  (name) => !ONLY_EMBEDDED.includes(name),
) as DocumentName[];

export function heldBy(name: DocumentName): DocumentName[] {
  return ((KINDS[name] as Kind).holds ?? []) as DocumentName[];
}

/** The documents that a document's data holds, each with its kind. */
export function childrenOf(name: DocumentName, data: Data): [DocumentName, Source][] {
  return heldBy(name).flatMap((held) => {
    const children = (data[KINDS[held].collection] ?? []) as Source[];
    return children.map((child): [DocumentName, Source] => [held, child]);
  });
}

export interface Source extends Data {
  _id: string;
}

export function isGM(user: Source): boolean {
  return Number(user.role) >= ROLES.ASSISTANT;
}

/** A user's ownership of a document that is not embedded, whatever their role. */
export function levelOf(user: Source, name: DocumentName, document: Source): number {
  if (name === "User") return document._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (name === "ChatMessage") return document.author === user._id ? LEVELS.OWNER : LEVELS.OBSERVER;
  const ownership = (document.ownership ?? {}) as Record<string, number | undefined>;
  return ownership[user._id] ?? ownership.default ?? LEVELS.NONE;
}
