import type { Entry } from "./replica";
import type { Server } from "./server";

type Item = Entry | (() => void);

/** A tab's socket. News and replies come in the server's order, and what a cut catches on its way is lost. */
export class Line {
  isUp = true;
  #cuts = 0;
  #inbox: Item[] = [];
  #free = 0;

  constructor(
    private readonly server: Server,
    /** Runs something in the tab, once that is awake. */
    private readonly task: (action: () => void) => void,
    private readonly onEntry: (entry: Entry) => void,
  ) {}

  /** A round trip. `atServer` gives the reply, an Error to reject with, or `LOST`. */
  ask<Reply>(atServer: () => Reply) {
    return new Promise<Reply>((resolve, reject) => {
      if (!this.isUp) return;
      const cuts = this.#cuts;
      this.server.clock.after(this.server.latency(), () => {
        const reply = atServer();
        if (reply === LOST || cuts !== this.#cuts) return;
        this.push(() => (reply instanceof Error ? reject(reply) : resolve(reply)));
      });
    });
  }

  push(item: Item) {
    if (!this.isUp) return;
    const { clock } = this.server;
    const inbox = this.#inbox;
    inbox.push(item);
    this.#free = Math.max(this.#free, clock.now + this.server.latency());
    clock.after(this.#free - clock.now, () => this.task(() => this.#read(inbox)));
  }

  #read(inbox: Item[]) {
    if (inbox !== this.#inbox) return;
    const item = inbox.shift();
    if (typeof item === "function") item();
    else this.onEntry(item);
  }

  lag(milliseconds: number) {
    this.#free = Math.max(this.#free, this.server.clock.now + milliseconds);
  }

  cut() {
    this.isUp = false;
    this.#cuts++;
    this.#inbox = [];
    this.#free = 0;
  }
}

export const LOST = Symbol("no reply comes");
