import { Refusal } from "../rules/refusal";
import type { After } from "../util/deadline";
import { hasBegun, resultIn } from "./settlement";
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
  /** A round trip to the server. Once it is back, this tab has seen all that was stored before it. */
  ping: () => Promise<unknown>;
  /** Hears that `holdUp` may have changed. */
  onHoldUp?: () => void;
}

/** What this user is waiting for: the GM to reconnect, the GM's tab to catch up, or only a slow answer. */
export type HoldUp = "gmAway" | "gmBehind" | "slow";

/**
 * Keeps a command for the next GM, and gives what `send` resolves with. It must use the request's id, so that the
 * ledger prevents a second application if the last GM's write was still on its way.
 */
export type Hold = (id: string) => Promise<string>;

interface Waiting {
  request: Request;
  hold?: Hold;
  /** The term that its latest copy was for. */
  term?: string;
  /** The term for which this tab has made sure that no earlier referee served it. */
  checkedFor?: string;
  /** The documents in which the result may show. */
  watched: string[];
  /** Milliseconds since it was sent, and since the referee last said that it had it. */
  waited: number;
  silent: number;
  /** How long it had waited when it was last sent between two retries. */
  resentAt?: number;
  /** Whether a lost connection, the GM's or our own, explains the silence. */
  excused: boolean;
  /** Whether this tab was cut off meanwhile, and so may have missed what became of it. */
  wasCutOff: boolean;
  /** Milliseconds for which no GM has been connected. No copy is sent in that time. */
  withoutGm: number;
  end: (outcome: string | Promise<string> | Refusal) => void;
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

  /** Resolves with the desk's result, or rejects with a Refusal. If the last GM leaves first, `hold` takes over. */
  async send(desk: string, target: string | null, command: unknown, hold?: Hold): Promise<string> {
    const { after, newId, gmConnected, onHoldUp } = this.ports;
    if (!gmConnected()) throw new Refusal("Referee.Refusal.NoGm");
    // Goes through JSON as it would on the socket, so that the GM's own commands are read like everyone's.
    const sent: unknown = JSON.parse(boundedJson(command));
    const request: Request = { kind: "request", id: newId(), desk, target, command: sent };

    return new Promise((resolve, reject) => {
      let stopRetrying: () => void;
      const end: Waiting["end"] = (outcome) => {
        stopRetrying();
        this.#waiting.delete(request.id);
        onHoldUp?.();
        if (outcome instanceof Refusal) reject(outcome);
        else resolve(outcome);
      };
      const watched = target === null ? WATCHED.map((name) => uuidOf(name, request.id)) : [target];
      const times = { waited: 0, silent: 0, withoutGm: 0 };
      const waiting: Waiting = { request, hold, watched, ...times, excused: false, wasCutOff: false, end };
      const attempt = (): void => {
        stopRetrying = after(TIMING.retry, () => {
          this.#count(waiting);
          if (timeLeft(waiting) <= 0) return end(this.#giveUp(request, "NoAnswer"));
          attempt();
          if (waiting.withoutGm > 0) this.#review(waiting);
        });
        this.#sendCopy(waiting);
      };
      this.#waiting.set(request.id, waiting);
      attempt();
    });
  }

  #sendCopy(waiting: Waiting): void {
    if (timeLeft(waiting) <= TIMING.quiet || !this.ports.gmConnected()) return;
    waiting.withoutGm = 0;
    if (this.#mayBeOpened(waiting)) return void this.#checkOpened(waiting);
    waiting.term = this.#referee.term;
    this.ports.broadcast({ ...waiting.request, ticket: { ...this.#referee, sent: this.ports.now() } });
  }

  /**
   * A card is the only record of the request that opened it. If the last referee opened one that has been deleted
   * since, the next would open it again.
   */
  #mayBeOpened({ request, term, checkedFor }: Waiting): boolean {
    return request.target === null && Boolean(term) && ![term, checkedFor].includes(this.#referee.term);
  }

  /** A card that reaches this tab meanwhile ends the request. If the ping fails, the next retry pings again. */
  async #checkOpened(waiting: Waiting): Promise<void> {
    const { term } = this.#referee;
    try {
      await this.ports.ping();
    } catch {
      return;
    }
    if (waiting.checkedFor === term || !this.#waiting.has(waiting.request.id)) return;
    waiting.checkedFor = term;
    this.#sendCopy(waiting);
  }

  /** Counts one more wait between retries. */
  #count(waiting: Waiting): void {
    const { gmConnected, isCurrent, onHoldUp } = this.ports;
    waiting.waited += TIMING.retry;
    waiting.silent += TIMING.retry;
    waiting.withoutGm = gmConnected() ? 0 : waiting.withoutGm + TIMING.retry;
    waiting.wasCutOff ||= !isCurrent();
    waiting.excused ||= !gmConnected() || waiting.wasCutOff || this.#stopExpectingGm !== undefined;
    onHoldUp?.();
  }

  #hasBegun({ id, target }: Request): boolean {
    return target !== null && hasBegun(this.ports.world.get(target), id);
  }

  /** A command that has begun to write is always finished, so its sender must not repeat it. */
  #giveUp(request: Request, reason: "NoAnswer" | "NoGm"): Refusal {
    return new Refusal(`Referee.Refusal.${this.#hasBegun(request) ? "Begun" : reason}`);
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

  /** Call when a document has changed, or a user has left. A result may show before its answer, or without one. */
  notice(): void {
    for (const waiting of this.#waiting.values()) this.#review(waiting);
  }

  /** Ends a request whose result this tab can see, or that the last GM has left behind. */
  #review({ request, hold, watched, withoutGm, wasCutOff, end }: Waiting): void {
    const { world, gmConnected, isCurrent } = this.ports;
    const result = watched
      .map((uuid) => resultIn(world.get(uuid), request.id))
      .find((each) => each !== undefined);
    if (result !== undefined) return end(result);
    if (gmConnected() || wasCutOff || !isCurrent()) return;
    if (hold && !this.#hasBegun(request)) end(hold(request.id));
    // A GM who only reloads is back before this.
    else if (withoutGm >= TIMING.giveUp) end(this.#giveUp(request, "NoGm"));
  }
}
