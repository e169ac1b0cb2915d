import type { Message } from "../../../../src/referee/protocol";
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
  lostWrite: 1000,
  lostReply: 1000,
  cutOffInWrite: 400,
  // For each charge.
  vetoedCharge: 60,
  // For each turn of the table.
  laggingView: 100,
  frozenTab: 1500,
  newGmTab: 1500,
  closedGmTab: 6000,
  deletedCard: 10_000,
  cutOff: 600,
  gmsLeave: 8000,
};
export type Fault = keyof typeof ODDS;

/** The first is preferred, as a full GM is to an assistant. */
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
  #vetoedUntil = new Map<string, number>();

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

  commit(entry: Entry, writer?: Tab, missedBy?: Tab) {
    this.world.take(entry);
    this.onCommit?.(entry, writer);
    for (const tab of this.tabs) if (tab !== missedBy) tab.line.push({ ...entry, by: writer?.user });
  }

  /** Tells everyone if a user has come, or their last tab has gone. */
  countTabs(user: string) {
    const value = this.tabs.some((tab) => tab.user === user && tab.counted) || undefined;
    if (value !== this.world.online.get(user)) this.commit({ store: "online", key: user, value });
  }

  /** Whether a module turns this update away. It keeps that up for a sheet for a while. */
  vetoes(uuid: string, changes?: object) {
    if (!changes || !("system.receipts" in changes)) return false;
    if (this.clock.now < this.#vetoedUntil.get(uuid)) return true;
    if (!this.strikes("vetoedCharge")) return false;
    this.#vetoedUntil.set(uuid, this.clock.now + this.chance.between(1, 5000));
    return true;
  }

  relay(message: Message, from: Tab) {
    for (const tab of this.tabs) {
      if (tab === from || !tab.online || !tab.caresAbout(message) || this.strikes("dropped")) continue;
      for (let copies = this.strikes("repeated") ? 2 : 1; copies > 0; copies--) {
        const delay = this.strikes("delayed") ? this.chance.between(300, 4000) : this.latency();
        this.clock.after(delay, () => tab.task(() => tab.hear(message, from.user)));
      }
    }
  }
}
