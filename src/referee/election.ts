import { TIMING, type After, type Broadcast, type Message } from "./protocol";

/** The lease names the one tab of a GM that may be the referee. The server puts claims in order. */
export interface Lease {
  /** Whether this tab's user is the active GM. */
  eligible(): boolean;
  /** Whether the lease names this tab. */
  held(): boolean;
  claim(): Promise<void>;
}

/** A standby tab steps in when it has seen a request this often, and no sign of the referee. */
const PATIENCE = 4;

/** Keeps exactly one tab of the active GM in office. */
export class Election {
  readonly #unanswered = new Map<string, number>();
  #inOffice = false;
  #endGrace?: () => void;

  constructor(
    private readonly ports: {
      lease: Lease;
      broadcast: Broadcast;
      after: After;
      report: (error: unknown) => void;
    },
    /** Puts a job in the referee's queue. */
    private readonly enqueue: (job: () => Promise<void> | void) => void,
    private readonly onTakingOffice: () => Promise<void>,
  ) {}

  /** Asked again before every write. */
  get inOffice(): boolean {
    return this.ports.lease.eligible() && this.ports.lease.held();
  }

  claim(): void {
    this.#unanswered.clear();
    this.ports.lease.claim().then(() => this.review(), this.ports.report);
  }

  /** Call whenever the lease or the active GM may have changed. */
  review(): void {
    if (this.inOffice === this.#inOffice) return;
    this.#inOffice = this.inOffice;
    if (!this.#inOffice) {
      this.enqueue(() => this.ports.broadcast({ kind: "handover" }));
      return;
    }
    this.enqueue(async () => {
      await new Promise<void>((resolve) => {
        this.#endGrace = resolve;
        this.ports.after(TIMING.grace, resolve);
      });
      if (this.inOffice) await this.onTakingOffice();
    });
  }

  hear(message: Message): void {
    if (message.kind === "handover") this.#endGrace?.();
    if (this.inOffice || !this.ports.lease.eligible()) return;
    if (message.kind === "resign") this.claim();
    else if (message.kind === "request") this.#count(message.id);
    else this.#unanswered.clear();
  }

  #count(request: string): void {
    const times = (this.#unanswered.get(request) ?? 0) + 1;
    this.#unanswered.set(request, times);
    if (times >= PATIENCE) this.claim();
  }
}
