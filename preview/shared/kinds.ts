/** The kinds of document that the preview has, and who may change them. */
import type { Data } from "./objects";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

interface Kind {
  /** The name of its collection, in `game` and in a pack. */
  collection: string;
  /** The role that creates one, and that deletes one unless it is an owner's to delete. */
  role: number;
  /** The kind of document that it holds. */
  holds?: string;
}

export const KINDS = {
  User: { collection: "users", role: ROLES.GAMEMASTER },
  Setting: { collection: "settings", role: ROLES.ASSISTANT },
  Folder: { collection: "folders", role: ROLES.ASSISTANT },
  Actor: { collection: "actors", role: ROLES.ASSISTANT, holds: "Item" },
  Item: { collection: "items", role: ROLES.ASSISTANT },
  Scene: { collection: "scenes", role: ROLES.ASSISTANT, holds: "Token" },
  Token: { collection: "tokens", role: ROLES.ASSISTANT },
  JournalEntry: { collection: "journal", role: ROLES.TRUSTED, holds: "JournalEntryPage" },
  JournalEntryPage: { collection: "pages", role: ROLES.TRUSTED },
  RollTable: { collection: "tables", role: ROLES.ASSISTANT, holds: "TableResult" },
  TableResult: { collection: "results", role: ROLES.ASSISTANT },
  Macro: { collection: "macros", role: ROLES.PLAYER },
  ChatMessage: { collection: "messages", role: ROLES.PLAYER },
} satisfies Record<string, Kind>;

export type DocumentName = keyof typeof KINDS;

const ONLY_EMBEDDED = ["Token", "JournalEntryPage", "TableResult"];
export const WORLD_KINDS = Object.keys(KINDS).filter(
  (name) => !ONLY_EMBEDDED.includes(name),
) as DocumentName[];

export function heldBy(name: DocumentName): DocumentName | undefined {
  return (KINDS[name] as Kind).holds as DocumentName | undefined;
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
