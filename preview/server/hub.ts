import { isGM, WORLD_KINDS, type Source } from "../shared/kinds";
import type { Answer, Operation, Query, Requests, Welcome } from "../shared/protocol";
import type { Database } from "./database";
import type { Connection } from "./line";
import { readTemplate, type Site } from "./routes";
import { storeUpload } from "./uploads";

export type Setup = Omit<Welcome, "userId" | "documents" | "online" | "paused">;

const LOST = Symbol("lost");

type Desk = {
  [Name in keyof Requests]: (
    tab: Connection,
    request: Requests[Name]["request"],
  ) => Requests[Name]["result"] | typeof LOST;
};

/** What lies along these paths, and no more. */
function picked(value: unknown, paths: string[][]): unknown {
  if (typeof value !== "object" || !value || paths.some((path) => path.length === 0)) return value;
  if (Array.isArray(value)) return value.map((each) => picked(each, paths));
  const kept = Object.entries(value).flatMap(([key, inner]) => {
    const rest = paths.filter(([first]) => first === key).map((path) => path.slice(1));
    return rest.length > 0 ? [[key, picked(inner, rest)] as const] : [];
  });
  return Object.fromEntries(kept);
}

/** The connected tabs, and what passes between them. */
export class Hub {
  /** Oldest first. */
  readonly #tabs = new Set<Connection>();
  #paused = true;

  readonly #desk: Desk = {
    world: ({ userId }) => {
      const documents = Object.fromEntries(WORLD_KINDS.map((name) => [name, this.site.store.all(name)]));
      return { userId, documents, online: this.#online(), paused: this.#paused, ...this.setup };
    },
    modifyDocument: (tab, operation) => this.#modify(tab, operation),
    getDocuments: (_tab, query) => this.#find(query),
    upload: ({ userId }, upload) =>
      storeUpload(this.site.uploads, this.site.store.get("User", userId), upload),
    template: ({ line }, path) => {
      line.templates.push(path);
      return readTemplate(this.site, path);
    },
  };

  constructor(
    private readonly site: Site,
    private readonly database: Database,
    private readonly setup: Setup,
  ) {}

  join(tab: Connection): void {
    const announce = (online: boolean): void => {
      if (this.#online().includes(tab.userId)) return;
      for (const other of this.#tabs) other.send("userActivity", tab.userId, online);
    };
    announce(true);
    this.#tabs.add(tab);
    tab.listen(
      (event, args) => this.#hear(tab, event, args),
      () => {
        this.#tabs.delete(tab);
        announce(false);
      },
    );
  }

  #online(): string[] {
    return [...new Set([...this.#tabs].map(({ userId }) => userId))];
  }

  #hear(tab: Connection, event: string, args: unknown[]): void {
    const [request, callback] = args;
    if (event === "pause") return this.#pause(tab, request === true);
    if (!Object.hasOwn(this.#desk, event)) return this.#relay(tab, event, args);
    if (typeof callback !== "function") return;
    const reply = (answer: Answer<unknown>): void =>
      tab.carry(() => (callback as (answer: Answer<unknown>) => void)(answer));
    try {
      const result = this.#desk[event as keyof Requests](tab, request as never);
      if (result !== LOST) reply({ result });
    } catch (error) {
      reply({ error: (error as Error).message });
    }
  }

  /** The tab that asked learns of its write from the reply alone. */
  #modify(tab: Connection, operation: Operation): Operation | typeof LOST {
    const lost = tab.line.noteWrite(operation);
    if (lost === "write") return LOST;
    try {
      const user = this.site.store.get("User", tab.userId);
      if (!user) throw new Error("Your user has been deleted.");
      const stored = this.database.modify(user, operation);
      for (const other of this.#tabs) if (other !== tab) other.send("modifyDocument", stored, tab.userId);
      return lost ? LOST : stored;
    } catch (error) {
      if (lost) return LOST;
      throw error;
    }
  }

  #find({ documentName, query, indexFields }: Query): Source[] {
    if (!WORLD_KINDS.includes(documentName)) throw new Error(`A world has no collection of ${documentName}.`);
    const tests = Object.entries(query).map(([key, wanted]) => {
      const [, field, among] = /^(_?[a-z]+)(__in)?$/i.exec(key) ?? [];
      if (!field) throw new Error(`The preview host doesn't imitate the query "${key}".`);
      return (source: Source) => (among ? (wanted as unknown[]) : [wanted]).includes(source[field]);
    });
    const found = this.site.store.all(documentName).filter((source) => tests.every((test) => test(source)));
    const paths = indexFields && ["_id", ...indexFields].map((path) => path.split("."));
    return paths ? found.map((source) => picked(source, paths) as Source) : found;
  }

  #pause(sender: Connection, paused: boolean): void {
    const user = this.site.store.get("User", sender.userId);
    if (!user || !isGM(user)) return;
    this.#paused = paused;
    for (const tab of this.#tabs) if (tab !== sender) tab.send("pause", paused);
  }

  /** The sender gets no echo and no acknowledgement. A channel that no manifest opens is silent. */
  #relay(sender: Connection, channel: string, args: unknown[]): void {
    const { system, modules, contrary } = this.setup;
    const open = [
      system.socket && `system.${system.id}`,
      ...modules.map((it) => it.socket && `module.${it.id}`),
    ];
    if (!open.includes(channel)) return;
    const sent = args.filter((each) => typeof each !== "function");
    const newest = new Map([...this.#tabs].map((tab) => [tab.userId, tab]));
    for (const tab of contrary ? newest.values() : this.#tabs) {
      if (tab !== sender) tab.send(channel, ...sent, sender.userId);
    }
  }
}
