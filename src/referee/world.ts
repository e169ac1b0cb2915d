import type { SettingData } from "../data/stored";
import { systemOf, type SubType, type Systems } from "../data/system";
import type { SpokenLine } from "../rules/dialogue/lines";
import type { InterludeRecord, SceneRecord } from "../rules/table/records";
import type { Scene } from "../rules/table/state";
import type { Adjustment } from "../rules/person";

/** An update as Foundry takes it: nested objects or dotted paths. Arrays are replaced whole. */
export type Changes = Record<string, unknown>;

/** A copy of a document's stored data, with its UUID. */
export interface Stored<System = unknown> {
  uuid: string;
  _id: string;
  name: string;
  type: string;
  img?: string;
  system: System;
  /** An actor's items, in the order of their `sort`. */
  items: Stored[];
  flags: Record<string, Record<string, unknown> | undefined>;
  _stats?: { createdTime?: number; modifiedTime?: number; compendiumSource?: string };
  ownership?: Record<string, number>;
  /** A chat message's rolls, each as JSON. */
  rolls?: string[];
  /** The ids of the users to whom a chat message is whispered. A blind one with none is the GM's alone. */
  whisper?: string[];
  blind?: boolean;
  /** A journal entry's pages. */
  pages?: (Pick<Stored, "_id" | "flags"> & { sort: number })[];
  /** A journal page's HTML. */
  text?: { content?: string };
}

/** How an actor looks to someone. */
export interface Appearance {
  name: string;
  img: string;
  /** They may not know of it, so the name and the picture are stand-ins. */
  isHidden: boolean;
}

export type SceneOfLines = Pick<Scene, "serial" | "played">;

/** What was said in character in one scene. */
export interface Dialogue {
  /** All of it, in the server's order. */
  lines: SpokenLine[];
  inChat: SpokenLine[];
  /** When the last thing was said, in or out of character. */
  latest?: number;
  /** The journal page that has the rest. */
  page?: { uuid: string; record: SceneRecord | InterludeRecord };
}

/** The world as the desks see it. Foundry provides one, and the tests another. */
export interface WorldView {
  /** Any document of the world, embedded ones too. */
  get(uuid: string): Stored | undefined;
  /**
   * The documents of one sub-type. `where` sees their live `system`, and only matches are copied. A search of the
   * chat is cached under `key`, if there is one, so the key must identify everything that `where` tests.
   */
  list<Type extends SubType>(
    documentName: string,
    type: Type,
    where?: (system: Systems[Type]) => boolean,
    key?: string,
  ): Stored<Systems[Type]>[];
  /** A module names the shape of its own sub-type. */
  list<System>(
    documentName: string,
    type: string,
    where?: (system: System) => boolean,
    key?: string,
  ): Stored<System>[];
  /** How an actor looks to every player, and so how a card, a notice or a record may name it. */
  shown(actor: string): Appearance;
  /** The lines of one scene of the Setting with this UUID. */
  dialogue(setting: string, scene: SceneOfLines): Dialogue;
  /** The active Setting. */
  setting(): Stored<SettingData> | undefined;
  /** The value of one of the system's world settings. */
  option<Key extends keyof Options>(key: Key): Options[Key];
  /** The code of the language that this tab is in, such as "en". */
  readonly language: string;
}

export type ChargeEffect = { kind: "charge"; actor: string; changes?: Changes } & Adjustment;

/** A charge that could not be stored, and waits for the GM to retry or skip it. */
export interface UnpaidCharge {
  receipt: string;
  charge: ChargeEffect;
}

/** Only the referee writes. Each write rejects unless it was stored. */
export interface World extends WorldView {
  update: (uuid: string, changes: Changes) => Promise<void>;
  create: (documentName: string, data: NewDocument, parent?: string) => Promise<void>;
  delete: (uuid: string) => Promise<void>;
  /** The UUIDs of the documents whose settlement is half done. */
  unsettled(): string[];
  unpaid(): UnpaidCharge[];
  setUnpaid: (charges: UnpaidCharge[]) => Promise<void>;
}

/** Foundry leaves a gap of this size between the `sort` values of neighbouring documents. */
export const SORT_STEP = 100_000;

export type NewDocument = Changes & { _id: string };

export function uuidOf(documentName: string, id: string, parent?: string): string {
  return parent ? `${parent}.${documentName}.${id}` : `${documentName}.${id}`;
}

/** The id of the document that a UUID names. */
export const idIn = (uuid: string): string => uuid.slice(uuid.lastIndexOf(".") + 1);

/** Whether a document exists and has one of these sub-types. If so, its `system` is typed from here on. */
export function isType<Type extends SubType>(
  document: Stored | undefined,
  ...types: [Type, ...Type[]]
): document is Stored<Systems[Type]> {
  return systemOf(document, ...types) !== undefined;
}

/** An actor's items of one sub-type. */
export function itemsOf<Type extends SubType>(actor: Stored, type: Type): Stored<Systems[Type]>[];
export function itemsOf<System>(actor: Stored, type: string): Stored<System>[];
export function itemsOf(actor: Stored, type: string): Stored[] {
  return actor.items.filter((item) => item.type === type);
}

/** A Setting's Factions, without those that the GM has hidden. */
export function factionsInPlay(setting: Stored): Stored<Systems["faction"]>[] {
  return itemsOf(setting, "faction").filter(({ system }) => !system.hidden);
}

/** The world settings that change a rule (O1–O4), with their defaults. */
export const OPTIONS = {
  harmLowersGmBonus: true,
  physicalDice: false,
  refillEachEpisode: false,
  inspirationCost: 12,
};

export type Options = typeof OPTIONS;
