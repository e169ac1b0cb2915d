import { OPTIONS } from "../../../src/referee/options";
import type { Stored, WorldView } from "../../../src/referee/world";

/** One entry in the server's log. Documents are never changed in place, so replicas can share them. */
export type Entry = { uuid: string; document?: Stored } | { users: Users };

export interface Users {
  activeGM?: string;
  /** The tab that each GM's lease names. */
  leases: Record<string, string>;
}

const HELD = { Item: "items", JournalEntryPage: "pages" };

function withValue(object, [key, ...rest]: string[], value: unknown) {
  return { ...object, [key]: rest.length > 0 ? withValue(object[key], rest, value) : value };
}

/** The world as far as someone has read the log. */
export class Replica implements WorldView {
  documents = new Map<string, Stored>();
  users: Users = { leases: {} };
  latestCard = "";
  #byType: Record<string, Map<string, Stored>> = {};

  constructor(from?: Replica) {
    for (const [uuid, document] of from?.documents ?? []) this.take({ uuid, document });
    if (from) this.users = from.users;
  }

  take(entry: Entry) {
    if ("users" in entry) return void (this.users = entry.users);
    const { uuid, document } = entry;
    const before = this.documents.get(uuid);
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
      document = { items: [], pages: [], ...data, uuid, system: { ...ledger, ...data.system } };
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
  option = (key) => OPTIONS[key];
  unsettled = () =>
    [...this.documents.values()].filter(({ system }) => system.pending).map(({ uuid }) => uuid);
}
