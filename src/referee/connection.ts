import { Refusal } from "../rules/refusal";
import type { After } from "../util/deadline";
import { TIMING } from "./protocol";

/**
 * - `current`: this tab has seen all that the server stored.
 * - `offline`: it is cut off.
 * - `checking`: it is back, or a write got no reply, and it is asking whether it missed anything.
 * - `behind`: it did, and only a reload mends that.
 */
export type ConnectionState = "current" | "offline" | "checking" | "behind";

export interface ConnectionPorts {
  after: After;
  /** The time in milliseconds, by a clock that runs on while the tab sleeps. */
  now: () => number;
  /** An empty request. The server answers it only after it has sent every earlier update. */
  ping: () => Promise<unknown>;
  /** Says whether this tab has Spark's documents as the server has them. */
  matchesServer: () => Promise<boolean>;
  /** Asks every GM who is connected to say so. */
  callGms: () => void;
  /** Whether this is a GM's tab that leaves the refereeing to another GM. */
  isDeputy: () => boolean;
  onChange: () => void;
}

/**
 * How often the GMs are called before the active one is taken to be gone. Several calls fit in a new referee's
 * wait, so a GM who missed the active one's arrival hears of it before she writes.
 */
const ROLL_CALLS = 24;

/**
 * Knows whether this tab may write. Foundry's socket forgets the requests that a disconnection cuts off, so
 * their promises never settle, and it doesn't repeat the updates that a tab missed.
 */
export class Connection {
  #state: ConnectionState = "current";
  /** What rejects each request that still waits for its reply. */
  readonly #unanswered = new Set<() => void>();
  /** Counts the changes of state, so that an answer from before the latest one can be ignored. */
  #changes = 0;
  #stopChecking?: () => void;
  #stopCalling?: () => void;
  #hasReconnected = false;
  #lastPulse: number;
  /** Set from when the tab wakes until the server has answered it. */
  #waking?: Promise<void>;
  #news = 0;

  constructor(private readonly ports: ConnectionPorts) {
    this.#lastPulse = ports.now();
  }

  get state(): ConnectionState {
    return this.#state;
  }

  /** Throws unless this tab is current. */
  require(): void {
    if (this.#state !== "current") throw new Refusal(`Connection.Refusal.${this.#state}`);
  }

  /**
   * Call every second or so. A long gap means that the tab slept, and its line may have died unnoticed.
   * It then gives a promise, which resolves when the tab has all the news or has stopped being current.
   */
  pulse(): Promise<void> | undefined {
    const now = this.ports.now();
    const hasSlept = now - this.#lastPulse > TIMING.sleep;
    this.#lastPulse = now;
    if (hasSlept && this.#state === "current") {
      const awake = (): void => (this.#waking = undefined);
      this.#waking ??= this.#ask(this.ports.ping).then(awake, awake);
    }
    return this.#waking;
  }

  /** Call when someone else has changed a sheet. */
  heardNews(): void {
    this.#news++;
  }

  /** Makes a write with a deadline. After `Connection.NoReply`, it may have been stored or not. */
  async guard<T>(write: () => Promise<T>): Promise<T> {
    const [waking, news] = [this.pulse(), this.#news];
    if (waking) await waking;
    // The write was worked out from what the tab knew before it slept.
    if (news !== this.#news) throw new Refusal("Connection.Refusal.slept");
    return this.#ask(write);
  }

  async #ask<T>(request: () => Promise<T>): Promise<T> {
    this.require();
    let abandon = (): void => undefined;
    const abandoned = new Promise<never>((_resolve, reject) => {
      abandon = () => reject(new Refusal("Connection.NoReply"));
    });
    const stopWaiting = this.ports.after(TIMING.reply, () => this.#check());
    this.#unanswered.add(abandon);
    try {
      return await Promise.race([request(), abandoned]);
    } finally {
      stopWaiting();
      this.#unanswered.delete(abandon);
    }
  }

  disconnected(): void {
    this.#become("offline");
  }

  reconnected(): void {
    this.#hasReconnected = true;
    this.#check();
  }

  heardActiveGm(): void {
    this.#stopCalling?.();
  }

  /** Call on hearing from a GM who seems absent. She came while this tab was cut off, and only a reload tells Foundry so. */
  heardAbsentGm(): void {
    if (this.#hasReconnected) this.#become("behind");
  }

  #check(): void {
    this.#become("checking");
    const asked = this.#changes;
    const conclude = (matches: boolean): void => {
      if (asked !== this.#changes) return;
      this.#become(matches ? "current" : "behind");
      if (matches && this.#hasReconnected) this.#callGms(ROLL_CALLS);
    };
    // Silence may mean a dead line, where a reload would end on the browser's error page, or only a slow one.
    // So the question is put again, less and less often, and the first answer to any of them counts.
    const ask = (patience: number): void => {
      this.#stopChecking = this.ports.after(patience, () => ask(2 * patience));
      this.ports.matchesServer().then(conclude, () => conclude(false));
    };
    ask(TIMING.check);
  }

  /**
   * Foundry can't be asked again who is connected, so after reconnecting this asks the GMs to answer. Another GM
   * must learn whether the active one has left, since she then becomes the referee.
   */
  #callGms(callsLeft: number): void {
    const { after, callGms, isDeputy } = this.ports;
    this.#stopCalling = after(TIMING.retry, () => {
      if (callsLeft > 1) this.#callGms(callsLeft - 1);
      else if (isDeputy()) this.#become("behind");
    });
    callGms();
  }

  #become(state: ConnectionState): void {
    this.#changes++;
    this.#stopChecking?.();
    this.#stopCalling?.();
    for (const abandon of this.#unanswered) abandon();
    if (state === this.#state) return;
    this.#state = state;
    this.ports.onChange();
  }
}
