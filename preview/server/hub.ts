import type { WebSocket } from "ws";
import { WORLD_KINDS } from "../shared/kinds";
import type { FromClient, FromServer, Welcome } from "../shared/protocol";
import type { Database } from "./database";
import type { Store } from "./store";

export type Setup = Omit<Welcome, "type" | "userId" | "documents" | "online">;

/** The connected tabs, and what passes between them. */
export class Hub {
  /** Each tab's user, oldest first. */
  readonly #tabs = new Map<WebSocket, string>();

  constructor(
    private readonly store: Store,
    private readonly database: Database,
    private readonly setup: Setup,
  ) {}

  join(tab: WebSocket, userId: string): void {
    const { store } = this;
    if (!this.#isOnline(userId)) this.#send({ type: "presence", userId, online: true });
    this.#tabs.set(tab, userId);
    const documents = Object.fromEntries(WORLD_KINDS.map((name) => [name, store.all(name)]));
    const online = [...new Set(this.#tabs.values())];
    this.#send({ type: "welcome", userId, documents, online, ...this.setup }, [tab]);

    tab.on("message", (bytes: Buffer) => this.#hear(tab, userId, bytes.toString()));
    tab.on("error", () => tab.terminate());
    tab.on("close", () => {
      this.#tabs.delete(tab);
      if (!this.#isOnline(userId)) this.#send({ type: "presence", userId, online: false });
    });
  }

  #isOnline(userId: string): boolean {
    return [...this.#tabs.values()].includes(userId);
  }

  #hear(tab: WebSocket, userId: string, json: string): void {
    let id = "";
    try {
      const message = JSON.parse(json) as FromClient;
      if (message.type === "emit") return this.#relay(tab, { ...message, userId });
      id = message.id;
      const user = this.store.get("User", userId);
      if (!user) throw new Error("Your user has been deleted.");
      this.#send({ type: "modified", id, userId, operation: this.database.modify(user, message.operation) });
    } catch (error) {
      this.#send({ type: "failed", id, message: (error as Error).message }, [tab]);
    }
  }

  /** The sender gets no echo. A channel that no manifest opens is silent. */
  #relay(sender: WebSocket, message: FromServer & { type: "emit" }): void {
    const { system, modules, contrary } = this.setup;
    const open = [
      system.socket && `system.${system.id}`,
      ...modules.map((it) => it.socket && `module.${it.id}`),
    ];
    if (!open.includes(message.channel)) return;
    const newest = new Map([...this.#tabs].map(([tab, userId]) => [userId, tab]));
    const listeners = [...(contrary ? newest.values() : this.#tabs.keys())];
    this.#send(
      message,
      listeners.filter((tab) => tab !== sender),
    );
  }

  #send(message: FromServer, tabs: Iterable<WebSocket> = this.#tabs.keys()): void {
    const json = JSON.stringify(message);
    for (const tab of tabs) tab.send(json);
  }
}
