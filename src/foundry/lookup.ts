/** Finds a document of the world by its UUID. */
import type { Changes } from "../referee/world";

/** What Spark uses of any document. The types can't follow a document class chosen by name. */
export interface AnyDocument {
  uuid: string;
  type?: string;
  system?: unknown;
  sheet: unknown;
  toObject(): object;
  update(changes: Changes): Promise<unknown>;
  delete(): Promise<unknown>;
  testUserPermission(user: User.Implementation, level: "OWNER"): boolean;
}

/**
 * A player may write what they like in a message of their own, so a typed message that a player wrote is never
 * treated as a card.
 */
export function isForged(document: unknown): boolean {
  return document instanceof ChatMessage && document.type !== "base" && document.author?.isGM === false;
}

/** A document of the world by its UUID. Compendium entries and nonsense give undefined. */
export function documentAt(uuid: string): AnyDocument | undefined {
  if (!/^(?!Compendium)[A-Z]\w*\.\w{16}(\.[A-Z]\w*\.\w{16})*$/.test(uuid)) return undefined;
  try {
    const document = fromUuidSync(uuid) as AnyDocument | null;
    return document && !isForged(document) ? document : undefined;
  } catch {
    return undefined;
  }
}

/** An actor of the world, or of a token, by its UUID. */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  const document = documentAt(uuid);
  return document instanceof Actor ? document : undefined;
}

/** Whether the world has loaded. Our types assume that it has, so they take `game.ready` for always true. */
export const isReady = (): boolean => game.ready;
