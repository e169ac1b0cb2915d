import { childrenOf, heldBy, KINDS, WORLD_KINDS, type DocumentName, type Source } from "../../shared/kinds";
import { expandObject, mergeObject, type Data } from "../../shared/objects";
import type { Welcome } from "../../shared/protocol";
import { ActiveEffect, Actor, Item } from "../documents/actor";
import { ChatMessage, exportChat, flushChat } from "../documents/chat-message";
import { Combat, Combatant } from "../documents/combat";
import type { Document } from "../documents/document";
import { admit } from "../documents/incoming";
import {
  Folder,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Playlist,
  RollTable,
  Setting,
  TableResult,
} from "../documents/others";
import { activeScene, Note, Scene } from "../documents/scene";
import { Token } from "../documents/token";
import { activeGM, User } from "../documents/user";
import type { Collection } from "./collection";
import { Compendium } from "./compendium";
import { config } from "./config";
import { collectionOf, getDocumentClass, me, state } from "./state";

const embedded = { ActiveEffect, Combatant, JournalEntryPage, Note, TableResult, Token };
export const CLASSES = {
  User,
  Setting,
  Folder,
  Actor,
  Item,
  Scene,
  JournalEntry,
  RollTable,
  Playlist,
  Macro,
  ChatMessage,
  Combat,
  ...embedded,
};

/** The data with which a compendium's document enters the world. */
function fromCompendium(document: Document, { keepId = false } = {}): Data {
  const { _id, folder, sort, ownership, ...data } = document.toObject();
  return mergeObject({ ...data, ...(keepId && { _id }) }, { _stats: { compendiumSource: document.uuid } });
}

export async function importDocument(
  document: Document,
  changes: Data = {},
  options: Data = {},
): Promise<unknown> {
  const data = mergeObject(fromCompendium(document, options), expandObject(changes));
  return getDocumentClass(document.documentName).create(data, options);
}

async function importFromCompendium(
  pack: Compendium,
  id: string,
  changes?: Data,
  options?: Data,
): Promise<unknown> {
  const document = await pack.getDocument(id);
  return document && importDocument(document, changes, options);
}

export function registerClasses(): void {
  for (const [name, documentClass] of Object.entries(CLASSES)) {
    const own = (config as Data)[name] ?? {};
    state.config[name as DocumentName] = Object.assign(own, { documentClass, dataModels: {} });
  }
}

const madeAt = (source: Source): number => Number((source._stats as Data | undefined)?.createdTime ?? 0);

/** Fills the world's collections, and returns them by their names in `game`. Call after `init`. */
export function loadWorld({ documents, packs }: Welcome): Record<string, Collection<Document>> {
  for (const summary of packs) state.packs.set(summary.metadata.id, new Compendium(summary));
  for (const name of WORLD_KINDS) {
    const childless = Object.fromEntries(heldBy(name).map((held) => [KINDS[held].collection, []]));
    // Only the chat is kept in order: Foundry's database goes by id.
    const sources = documents[name] ?? [];
    if (name === "ChatMessage") sources.sort((a, b) => madeAt(a) - madeAt(b));
    for (const source of name === "Setting" ? [] : sources) {
      const parent = admit(name, { ...source, ...childless });
      const children = childrenOf(name, source);
      if (!parent || children.length === 0) continue;
      for (const [held, child] of children) admit(held, child, parent);
      parent.prepareData();
    }
    Object.assign(collectionOf(name), { fromCompendium, importFromCompendium });
  }
  const players = (): User[] => collectionOf<User>("User").filter(({ isGM }) => !isGM);
  Object.defineProperties(collectionOf("User"), {
    activeGM: { get: activeGM },
    current: { get: me },
    players: { get: players },
  });
  Object.defineProperties(collectionOf("Scene"), {
    active: { get: activeScene },
    current: { get: activeScene },
    viewed: { get: activeScene },
  });
  Object.assign(collectionOf("ChatMessage"), { export: exportChat, flush: flushChat });
  const shown = WORLD_KINDS.filter((name) => name !== "Setting");
  return Object.fromEntries(shown.map((name) => [KINDS[name].collection, collectionOf(name)]));
}
