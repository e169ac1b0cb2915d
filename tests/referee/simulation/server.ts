import type { Message } from "../../../src/referee/protocol";
import { Chance, Clock } from "./clock";
import { Replica, type Entry } from "./replica";
import type { Tab } from "./tab";

/** Each fault comes once in this many chances. */
export const ODDS = {
  // For each message and listener.
  dropped: 20,
  repeated: 20,
  delayed: 30,
  // For each write of a referee.
  killedBeforeWrite: 200,
  killedAfterWrite: 200,
  failedWrite: 400,
  // For each turn of the table.
  laggingView: 100,
  frozenTab: 1500,
  newGmTab: 1500,
  closedGmTab: 6000,
  deletedCard: 10_000,
};
export type Fault = keyof typeof ODDS;

export const GMS = ["gm", "gm2"];

/** Puts writes in one order, and relays messages in none. */
export class Server {
  clock = new Clock();
  chance: Chance;
  world = new Replica();
  tabs: Tab[] = [];
  odds: Partial<typeof ODDS> = {};
  counts: Record<string, number> = {};
  /** What went wrong. A run stops at the first. */
  problems: string[] = [];
  onCommit?: (entry: Entry, writer?: Tab) => void;
  #serial = 0;

  constructor(seed: number) {
    this.chance = new Chance(seed);
  }

  newId = () => `id${String(++this.#serial).padStart(14, "0")}`;

  count(what: string) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** Whether this fault strikes now. */
  strikes(fault: Fault, possible = true) {
    if (!possible || !this.chance.oneIn(this.odds[fault] ?? Infinity)) return false;
    this.count(fault);
    return true;
  }

  /** A GM's connection is quick enough for a takeover: see `TIMING.grace`. */
  latency() {
    return this.chance.between(5, this.chance.oneIn(30) ? 400 : 50);
  }

  commit(entry: Entry, writer?: Tab) {
    this.world.take(entry);
    this.onCommit?.(entry, writer);
    for (const tab of this.tabs) tab.push(entry);
  }

  /** The first GM is preferred, as a full GM is to an assistant. */
  countUsers() {
    const activeGM = GMS.find((id) => this.tabs.some(({ user }) => user === id));
    if (activeGM !== this.world.users.activeGM) this.commit({ users: { ...this.world.users, activeGM } });
  }

  relay(message: Message, from: Tab) {
    for (const tab of this.tabs) {
      if (tab === from || !tab.caresAbout(message) || this.strikes("dropped")) continue;
      for (let copies = this.strikes("repeated") ? 2 : 1; copies > 0; copies--) {
        const delay = this.strikes("delayed") ? this.chance.between(300, 4000) : this.latency();
        this.clock.after(delay, () => tab.task(() => tab.hear(message, from.user)));
      }
    }
  }
}
