import type { Ledger } from "../data/stored";
import { Refusal } from "../rules/refusal";
import type { After } from "../util/deadline";
import { resultIn } from "./settlement";
import {
  isFinal,
  TIMING,
  WATCHED,
  type Broadcast,
  type Message,
  type Request,
  type Ticket,
} from "./protocol";
import { boundedJson } from "./read";
import { uuidOf, type WorldView } from "./world";

export interface ClientPorts {
  world: Pick<WorldView, "get">;
  broadcast: Broadcast;
  after: After;
  now: () => number;
  newId: () => string;
  gmConnected: () => boolean;
  /** Whether this tab has seen all that the server stored. */
  isCurrent: () => boolean;
  /** Hears that `holdUp` may have changed. */
  onHoldUp?: () => void;
}

/** What this user is waiting for: the GM to reconnect, the GM's tab to catch up, or only a slow answer. */
export type HoldUp = "gmAway" | "gmBehind" | "slow";

interface Waiting {
  request: Request;
  /** The term that its latest copy was for. */
  term?: string;
  /** The documents in which the result may show. */
  watched: string[];
  /** Milliseconds since it was sent, and since the referee last said that it had it. */
  waited: number;
  silent: number;
  /** How long it had waited when it was last sent between two retries. */
  resentAt?: number;
  /** Whether a lost connection, the GM's or our own, explains the silence. */
  excused: boolean;
  end: (outcome: string | Refusal) => void;
}

function timeLeft({ waited, silent, excused }: Waiting): number {
  return Math.min(TIMING.longestWait - waited, excused ? Infinity : TIMING.giveUp - silent);
}

/** Sends commands to the referee, and waits until this tab sees their results. */
export class Client {
  readonly #waiting = new Map<string, Waiting>();
  /** What the referee last asked for. The first request learns it. */
  #referee: Omit<Ticket, "sent"> = { term: "", skew: 0 };
  /** Set while the GM's tab keeps saying that it is behind. */
  #stopExpectingGm?: () => void;

  constructor(private readonly ports: ClientPorts) {}

  get holdUp(): HoldUp | undefined {
    if (this.#stopExpectingGm) return "gmBehind";
    if (this.#waiting.size > 0 && !this.ports.gmConnected()) return "gmAway";
    return [...this.#waiting.values()].some(({ waited }) => waited >= TIMING.slow) ? "slow" : undefined;
  }

  /** Resolves with the desk's result, or rejects with a Refusal. */
  async send(desk: string, target: string | null, command: unknown): Promise<string> {
    const { after, newId, gmConnected, onHoldUp } = this.ports;
    if (!gmConnected()) throw new Refusal("Referee.Refusal.NoGm");
    // Goes through JSON as it would on the socket, so that the GM's own commands are read like everyone's.
    const sent: unknown = JSON.parse(boundedJson(command));
    const request: Request = { kind: "request", id: newId(), desk, target, command: sent };

    return new Promise((resolve, reject) => {
      let stopRetrying: () => void;
      const end = (outcome: string | Refusal): void => {
        stopRetrying();
        this.#waiting.delete(request.id);
        onHoldUp?.();
        if (typeof outcome === "string") resolve(outcome);
        else reject(outcome);
      };
      const watched = target === null ? WATCHED.map((name) => uuidOf(name, request.id)) : [target];
      const waiting: Waiting = { request, watched, waited: 0, silent: 0, excused: false, end };
      const attempt = (): void => {
        stopRetrying = after(TIMING.retry, () => {
          this.#count(waiting);
          if (timeLeft(waiting) > 0) attempt();
          else end(this.#givingUp(request));
        });
        this.#sendCopy(waiting);
      };
      this.#waiting.set(request.id, waiting);
      attempt();
    });
  }

  #sendCopy(waiting: Waiting): void {
    if (timeLeft(waiting) <= TIMING.quiet) return;
    waiting.term = this.#referee.term;
    this.ports.broadcast({ ...waiting.request, ticket: { ...this.#referee, sent: this.ports.now() } });
  }

  /** Counts one more wait between retries. */
  #count(waiting: Waiting): void {
    const { gmConnected, isCurrent, onHoldUp } = this.ports;
    waiting.waited += TIMING.retry;
    waiting.silent += TIMING.retry;
    waiting.excused ||= !gmConnected() || !isCurrent() || this.#stopExpectingGm !== undefined;
    onHoldUp?.();
  }

  /** A command that has begun to write is always finished, so its sender must not repeat it. */
  #givingUp({ id, target }: Request): Refusal {
    const ledger = this.ports.world.get(target ?? "")?.system as Partial<Ledger> | undefined;
    return new Refusal(ledger?.pending?.includes(id) ? "Referee.Refusal.Begun" : "Referee.Refusal.NoAnswer");
  }

  /** Takes a message that came from a GM. */
  hear(message: Message): void {
    if (message.kind === "behind") return this.#expectGm();
    if (message.kind === "request" || !("id" in message)) return;
    const waiting = this.#waiting.get(message.id);
    if (!waiting) return;
    waiting.silent = 0;
    if (message.kind === "again") this.#follow(message);
    if (message.kind !== "answer" || !isFinal(message, waiting.term)) return;
    if ("refusal" in message) waiting.end(new Refusal(message.refusal.key, message.refusal.data));
    else if (message.wrote) {
      waiting.watched = [message.wrote];
      this.notice();
    } else waiting.end(message.result);
  }

  /** A new referee gets all that waits at once, and in order. */
  #follow({ term, skew }: Omit<Ticket, "sent">): void {
    this.#referee = { term, skew };
    for (const waiting of this.#waiting.values()) {
      // Two tabs that both think they referee would otherwise send it back and forth ever faster.
      if (waiting.term === term || waiting.resentAt === waiting.waited) continue;
      waiting.resentAt = waiting.waited;
      this.#sendCopy(waiting);
    }
  }

  #expectGm(): void {
    const { after, onHoldUp } = this.ports;
    this.#stopExpectingGm?.();
    this.#stopExpectingGm = after(2 * TIMING.reminder, () => {
      this.#stopExpectingGm = undefined;
      onHoldUp?.();
    });
    onHoldUp?.();
  }

  /** Call when a document has changed: a result may show before its answer comes, or without one. */
  notice(): void {
    for (const [id, { watched, end }] of this.#waiting) {
      const result = watched
        .map((uuid) => resultIn(this.ports.world.get(uuid), id))
        .find((each) => each !== undefined);
      if (result !== undefined) end(result);
    }
  }
}
