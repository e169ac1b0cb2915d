/** A world on which commands can be tried out. It reads through to the real one, and keeps every write to itself. */
import type { SettingData } from "../data/stored";
import { withChanges } from "./changes";
import { uuidOf, type Stored, type World, type WorldView } from "./world";
import { LEVELS } from "../rules/prep/ownership";

/** A new document's `system`, with all that its data model would add. */
export type WithDefaults = (documentName: string, type: string, system: object) => unknown;

/** Where a parent keeps each kind of embedded document. */
const EMBEDDED: Partial<Record<string, "items" | "pages">> = { Item: "items", JournalEntryPage: "pages" };

export function copyOfWorld(world: WorldView, withDefaults: WithDefaults): World {
  /** The top-level documents that were written to. A deleted one is undefined. */
  const written = new Map<string, Stored | undefined>();

  function locate(uuid: string): { top: string; list?: "items" | "pages"; id?: string } {
    const [name = "", topId = "", embedded = "", id] = uuid.split(".");
    const list = EMBEDDED[embedded];
    return list ? { top: uuidOf(name, topId), list, id } : { top: uuid };
  }

  function get(uuid: string): Stored | undefined {
    const { top, list, id } = locate(uuid);
    if (!written.has(top)) return world.get(uuid);
    if (!list) return written.get(top);
    const found = written.get(top)?.[list]?.find(({ _id }) => _id === id);
    return found && ({ items: [], ...found, uuid } as Partial<Stored> as Stored);
  }

  function put(uuid: string, document: Stored | undefined): Promise<void> {
    const { top, list, id } = locate(uuid);
    const parent = list && get(top);
    if (list && parent) {
      const before: { _id: string; sort?: number }[] = parent[list] ?? [];
      const after = before.flatMap((each) => (each._id === id ? (document ?? []) : each)) as typeof before;
      if (document && !before.some(({ _id }) => _id === id)) after.push(document);
      written.set(top, { ...parent, [list]: after.sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0)) });
    } else written.set(uuid, document);
    return Promise.resolve();
  }

  function made(documentName: string, data: object, parent?: string): Stored {
    const given = withChanges<Stored>({ flags: {}, items: [], pages: [] }, { ...data });
    const uuid = uuidOf(documentName, given._id, parent);
    const items = given.items.map((item) => made("Item", item, uuid));
    return { ...given, uuid, items, system: withDefaults(documentName, given.type, given.system ?? {}) };
  }

  function list<System>(
    documentName: string,
    type: string,
    where?: (system: System) => boolean,
    key?: string,
  ): Stored<System>[] {
    const found = new Map(world.list(documentName, type, where, key).map((each) => [each.uuid, each]));
    for (const [uuid, document] of written as Map<string, Stored<System> | undefined>) {
      const isOfType = uuid.startsWith(`${documentName}.`) && document?.type === type;
      if (isOfType && (!where || where(document.system))) found.set(uuid, document);
      else found.delete(uuid);
    }
    return [...found.values()];
  }

  return {
    get,
    list,
    dialogue: (setting, scene) => world.dialogue(setting, scene),
    option: (key) => world.option(key),
    language: world.language,
    setting() {
      const setting = world.setting();
      return setting && (get(setting.uuid) as Stored<SettingData> | undefined);
    },
    shown(uuid) {
      const actor = written.get(uuid);
      const shown = world.shown(uuid);
      const isKnown = actor?.type === "pc" || (actor?.ownership?.default ?? 0) >= LEVELS.limited;
      const isSeen = actor && (world.get(uuid) ? !shown.isHidden : isKnown);
      return isSeen ? { name: actor.name, img: actor.img ?? shown.img, isHidden: false } : shown;
    },
    update(uuid, changes) {
      const document = get(uuid);
      return put(uuid, document && withChanges(document, changes));
    },
    create(documentName, data, parent) {
      const document = made(documentName, data, parent);
      return put(document.uuid, document);
    },
    delete: (uuid) => put(uuid, undefined),
    // No write to a copy fails.
    unsettled: () => [],
    unpaid: () => [],
    setUnpaid: () => Promise.resolve(),
  };
}
