import type { Ledger, SettingData } from "../data/stored";
import { SYSTEM_ID } from "../data/id";
import type { Options, Changes, Stored, World } from "../referee/world";
import type { WithDefaults } from "../referee/world-copy";
import { activeSetting } from "./active-setting";
import { dialogueOf } from "./dialogue";
import { messagesWhere } from "./documents/chat-search";
import { actorAt, documentAt, isForged, type AnyDocument } from "./lookup";
import { guardWrite } from "./sync/connection";
import { visibilityOption } from "./version";
import { seenAs } from "./visibility";
import { playStyle } from "./settings";

interface AnyDocumentClass {
  create(data: Changes, options: { keepId: true; parent?: AnyDocument }): Promise<unknown>;
}

function stored<System>(document: AnyDocument): Stored<System> {
  const source = document.toObject() as Omit<Stored<System>, "items"> & {
    items?: (Stored & { sort: number })[];
  };
  const items = (source.items ?? [])
    .sort((a, b) => a.sort - b.sort)
    .map((item) => ({ ...item, uuid: `${document.uuid}.Item.${item._id}`, items: [] }));
  return { ...source, uuid: document.uuid, items };
}

function documentsOf(documentName: string): AnyDocument[] {
  const collection = { Actor: game.actors, Item: game.items, ChatMessage: game.messages }[documentName];
  return collection?.contents ?? [];
}

const classNamed = (documentName: string): unknown => getDocumentClass(documentName as "Actor");

function existing(uuid: string): AnyDocument {
  const document = documentAt(uuid);
  if (!document) throw new Error(`${uuid} is gone.`);
  return document;
}

/** Foundry resolves with nothing when an update is vetoed or invalid, but also when it changes nothing. */
async function update(uuid: string, changes: Changes): Promise<void> {
  const document = existing(uuid);
  if (await guardWrite(() => document.update(structuredClone(changes)))) return;
  const missing = foundry.utils.diffObject(document.toObject(), foundry.utils.expandObject(changes));
  if (!foundry.utils.isEmpty(missing)) throw new Error(`The update of ${uuid} was not stored.`);
}

function isSettling({ system }: AnyDocument): boolean {
  const ledger = system as Partial<Ledger> | undefined;
  return Boolean(ledger?.requests && ledger.pending);
}

export const withDefaults: WithDefaults = (documentName, type, system) => {
  const models: unknown = (CONFIG[documentName as "Actor"] as { dataModels?: object } | undefined)
    ?.dataModels;
  const Model = (
    models as Partial<Record<string, new (data: object) => { toObject(): object }>> | undefined
  )?.[type];
  return Model ? new Model(structuredClone(system)).toObject() : system;
};

/** Foundry's world, as the referee and the desks see it. */
export const world: World = {
  get(uuid) {
    const document = documentAt(uuid);
    return document && stored(document);
  },
  list: <System>(documentName: string, type: string, where?: (system: System) => boolean, key?: string) => {
    const isWanted = (document: AnyDocument): boolean =>
      document.type === type && (!where || where(document.system as System));
    const isRemembered = key !== undefined && documentName === "ChatMessage";
    const wanted = isRemembered
      ? messagesWhere(`${type} ${key}`, isWanted)
      : documentsOf(documentName).filter(isWanted);
    return wanted.filter((document) => !isForged(document)).map(stored<System>);
  },
  shown: (actor) => seenAs(actorAt(actor), "everyone"),
  dialogue: dialogueOf,
  setting() {
    const setting = activeSetting();
    return setting && stored<SettingData>(existing(setting.uuid));
  },
  option: <Key extends keyof Options>(key: Key) =>
    // A group in one room can always use physical dice, since everyone sees the roll.
    ((key === "physicalDice" && playStyle() === "room") || game.settings.get(SYSTEM_ID, key)) as Options[Key],
  get language() {
    return game.i18n.lang;
  },
  unsettled: () =>
    [...documentsOf("Actor").filter(isSettling), ...messagesWhere("settling", isSettling)]
      .filter((document) => !isForged(document))
      .map(({ uuid }) => uuid),
  unpaid: () => game.settings.get(SYSTEM_ID, "unpaidCharges"),
  async setUnpaid(charges) {
    await guardWrite(() => game.settings.set(SYSTEM_ID, "unpaidCharges", charges));
  },
  update,
  async create(documentName, data, parent) {
    const documentClass = classNamed(documentName) as AnyDocumentClass;
    // The roll mode that the GM has chosen must not hide what the referee tells the table.
    const mode = documentName === "ChatMessage" && !("whisper" in data) && visibilityOption("public");
    const options = { keepId: true, ...mode, ...(parent && { parent: existing(parent) }) } as const;
    if (!(await guardWrite(() => documentClass.create(structuredClone(data), options)))) {
      throw new Error(`The new ${documentName} was not stored.`);
    }
  },
  async delete(uuid) {
    if (!(await guardWrite(() => existing(uuid).delete()))) throw new Error(`${uuid} was not deleted.`);
  },
};
