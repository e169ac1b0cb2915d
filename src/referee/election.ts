import type { After } from "../util/deadline";
import { keepLatest } from "../util/values";
import { TIMING, type Message } from "./protocol";

/** The lease names the one tab of a GM that may be the referee. The server puts claims in order. */
export interface Lease {
  /** Whether this tab's user is the active GM, and the tab has missed no updates. */
  eligible(): boolean;
  /** Whether the lease names this tab. */
  held(): boolean;
  /** Whether any GM's lease names another tab. */
  contested(): boolean;
  claim(): Promise<void>;
  /** Resolves once this tab has seen everything that the server had stored when it was called. */
  catchUp(): Promise<void>;
}

export interface ElectionPorts {
  lease: Lease;
  after: After;
  /** The time in milliseconds, by a clock that runs on while the tab sleeps. */
  now: () => number;
  newId: () => string;
  /** Reports unexpected errors, as opposed to refusals. */
  report: (error: unknown) => void;
}

/** Stops a tab's work when it has lost the lease, or its connection. The next referee picks the work up. */
export class NoLongerReferee extends Error {}

/** A standby tab steps in when it has seen a request this often, and no sign of the referee. */
const PATIENCE = 8;
/** Most requests succeed without an answer, so a standby tab keeps count of the latest only. */
const MOST_COUNTED = 100;
/** On a connection that is always slow, the referee must still get to work. */
const MOST_CATCH_UPS = 3;

/**
 * Keeps at most one tab refereeing. The server can't turn a former referee's write away, so this goes by
 * time: a new referee waits until the last one must have noticed, and one that has been frozen for a
 * while looks for a successor before it writes.
 */
export class Election {
  readonly #unanswered = new Map<string, number>();
  #term?: { id: string; begun: boolean };
  #everContested = false;
  #lastPulse = 0;
  #mustCatchUp = false;

  constructor(
    private readonly ports: ElectionPorts,
    /** Puts a job in the referee's queue. */
    private readonly enqueue: (job: () => Promise<void>) => void,
    private readonly onTakingOver: () => Promise<void>,
  ) {}

  /** Whether this tab is the referee, or is waiting out its predecessor. */
  get elected(): boolean {
    return this.ports.lease.eligible() && this.ports.lease.held();
  }

  /** Whether this tab is the referee, and its predecessor's time is up. */
  get isRefereeing(): boolean {
    return this.elected && this.#term?.begun === true;
  }

  /** The id of this tab's current term as referee. A tab that loses the lease and regains it starts a new term. */
  get term(): string | undefined {
    return this.#term?.id;
  }

  /** Whether this tab may act now. Asked before every decision and every write. */
  async confirm(): Promise<boolean> {
    const { lease, now } = this.ports;
    this.#pulse();
    for (let tries = 1; this.#mustCatchUp && this.isRefereeing; tries++) {
      const asked = now();
      await lease.catchUp();
      this.#lastPulse = now();
      // If the reply was slow, another tab may have taken the lease since, so ask again.
      this.#mustCatchUp = now() - asked > TIMING.stall && tries < MOST_CATCH_UPS;
    }
    return this.isRefereeing;
  }

  /** Claims the lease for this tab. A failure is reported, so this never rejects. */
  claim(): Promise<void> {
    this.#unanswered.clear();
    // Note whether another tab holds the lease, before our claim overwrites it.
    this.review();
    return this.ports.lease.claim().then(() => this.review(), this.ports.report);
  }

  /** Call whenever the lease or the active GM may have changed. */
  review(): void {
    this.#everContested ||= this.ports.lease.contested();
    if (!this.elected) this.#term = undefined;
    if (!this.elected || this.#term) return;

    const term = { id: this.ports.newId(), begun: false };
    this.#term = term;
    const graceOver = new Promise<void>((resolve) => {
      if (this.#everContested) this.ports.after(TIMING.grace, resolve);
      else resolve();
    });
    const beat = (): void => {
      if (this.#term !== term) return;
      this.#pulse();
      this.ports.after(TIMING.pulse, beat);
    };
    this.#lastPulse = this.ports.now();
    beat();
    this.enqueue(async () => {
      await graceOver;
      if (this.#term !== term) return;
      term.begun = true;
      this.#mustCatchUp ||= this.#everContested;
      await this.onTakingOver();
    });
  }

  hear(message: Message): void {
    if (this.elected || !this.ports.lease.eligible()) return;
    if (message.kind === "resign") void this.claim();
    else if (message.kind === "request") this.#count(message.id);
    else if ("id" in message) this.#unanswered.clear();
  }

  #count(request: string): void {
    const times = (this.#unanswered.get(request) ?? 0) + 1;
    keepLatest(this.#unanswered, request, times, MOST_COUNTED);
    if (times >= PATIENCE) void this.claim();
  }

  #pulse(): void {
    const now = this.ports.now();
    this.#mustCatchUp ||= now - this.#lastPulse > TIMING.stall;
    this.#lastPulse = now;
  }
}
