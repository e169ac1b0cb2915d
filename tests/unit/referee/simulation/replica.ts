import type { HeldMove } from "../../../../src/referee/held";
import { OPTIONS, type Stored, type WorldView } from "../../../../src/referee/world";
import { MODELS } from "../../support/game";

/** One entry in the server's log. Documents are never changed in place, so replicas can share them. */
export type Entry = { uuid: string; document?: Stored } | { store: Store; key: string; value?: unknown };

/** What is kept outside documents: who is connected, each GM's lease, held moves by id, and world settings. */
const STORES = ["online", "leases", "held", "settings"] as const;
type Store = (typeof STORES)[number];

const sameEntries = (a: Map<string, unknown>, b: Map<string, unknown>) =>
  a.size === b.size && [...a].every(([key, value]) => b.get(key) === value);

const HELD = { Item: "items", JournalEntryPage: "pages" };

function withValue(object, [key, ...rest]: string[], value: unknown) {
  return { ...object, [key]: rest.length > 0 ? withValue(object[key], rest, value) : value };
}

/** The world as far as someone has read the log. */
export class Replica implements WorldView {
  documents = new Map<string, Stored>();
  online = new Map<string, true>();
  leases = new Map<string, string>();
  held = new Map<string, HeldMove>();
  settings = new Map<string, unknown>();
  latestCard = "";
  #byType: Record<string, Map<string, Stored>> = {};

  constructor(from?: Replica) {
    for (const [uuid, document] of from?.documents ?? []) this.take({ uuid, document });
    for (const store of STORES) this[store] = new Map(from?.[store]);
  }

  /** Who is connected can't be read again, so it isn't compared. */
  matches(other: Replica) {
    return ["documents", "leases", "held", "settings"].every((key) => sameEntries(this[key], other[key]));
  }

  take(entry: Entry) {
    if ("store" in entry) {
      const { store, key, value } = entry;
      return void (value === undefined ? this[store].delete(key) : this[store].set(key, value));
    }
    const { uuid, document } = entry;
    const before = this.documents.get(uuid);
    if (!before && !document) return;
    if (!before && document.type === "conflict") this.latestCard = uuid;
    for (const index of [this.documents, (this.#byType[(document ?? before).type] ??= new Map())]) {
      if (document) index.set(uuid, document);
      else index.delete(uuid);
    }
  }

  /** The entry that a write would add to the log, or undefined if it can't be made. */
  entryFor(kind: "create" | "update" | "delete", uuid: string, data?: object): Entry | undefined {
    let document = this.get(uuid);
    if (Boolean(document) === (kind === "create")) return undefined;
    if (kind === "delete") document = undefined;
    else if (kind === "update") {
      for (const path in data) document = withValue(document, path.split("."), data[path]);
    } else {
      const ledger = data.type === "conflict" && { requests: [], pending: "" };
      const system = data.type === "pc" ? MODELS.Actor.pc.accept({}) : { ...ledger, ...data.system };
      document = { items: [], pages: [], flags: {}, ...data, uuid, system };
    }

    const [name, id, heldName] = uuid.split(".");
    if (!heldName) return { uuid, document };
    const parent = this.documents.get(`${name}.${id}`);
    const held = parent[HELD[heldName]].flatMap((each) => (each.uuid === uuid ? (document ?? []) : each));
    if (kind === "create") held.push(document);
    return { uuid: parent.uuid, document: { ...parent, [HELD[heldName]]: held } };
  }

  get = (uuid: string) => {
    const top = this.documents.get(uuid);
    if (top) return top;
    const [name, id, heldName] = uuid.split(".");
    return this.documents.get(`${name}.${id}`)?.[HELD[heldName]].find((each) => each.uuid === uuid);
  };

  list = (_name, type, where?) => {
    const found = [];
    for (const each of this.#byType[type]?.values() ?? []) if (!where || where(each.system)) found.push(each);
    return found;
  };

  setting = () => this.#byType.setting.values().next().value;
  dialogue = () => ({ lines: [], inChat: [] });
  shown = (uuid: string) => ({ name: this.get(uuid)?.name ?? "", img: "", isHidden: false });
  unpaid = () => this.settings.get("unpaid") ?? [];
  option = (key) => OPTIONS[key];
  unsettled = () =>
    [...this.documents.values()].filter(({ system }) => system.pending).map(({ uuid }) => uuid);
}
