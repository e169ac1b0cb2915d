import { LIMITS } from "../rules/limits";
import type { RefusalData } from "../rules/refusal";

/**
 * Says which referee a copy of a request is for, and when it was sent. No other referee takes that copy, and
 * none takes it late. So a request that was refused, or given up on, is not applied after all.
 */
export interface Ticket {
  /** The id of the referee's term of office. */
  term: string;
  /** By the sender's clock. */
  sent: number;
  /** The referee's clock minus the sender's, as the referee last reported it. */
  skew: number;
}

export interface Request {
  kind: "request";
  /** The same on every retry. It has the form of a document id. */
  id: string;
  desk: string;
  /** The UUID of the document that the command is for, or null to open a new one. */
  target: string | null;
  command: unknown;
  /** A held move has none, as it waits for any referee. */
  ticket?: Ticket;
}

export type Answer = { kind: "answer"; id: string; term?: string } & (
  | { refusal: { key: string; data: RefusalData } }
  /** `wrote` is the UUID of the document in which the sender will see the result. */
  | { result: string; wrote?: string }
);

/**
 * Whether an answer is the last word on a request that was last sent to the referee of `term`. One that stored
 * nothing holds only for its own term: a later referee doesn't know of it, and may decide otherwise.
 */
export function isFinal(answer: Answer, term?: string): boolean {
  return Boolean("result" in answer && answer.wrote) || answer.term === term;
}

export type Message =
  | Request
  | Answer
  /** The referee is alive, and has that request in its queue. */
  | { kind: "heard"; id: string }
  /** That copy's ticket was invalid. The sender must retry with this term and skew. */
  | ({ kind: "again"; id: string } & Omit<Ticket, "sent">)
  /** A tab that has reconnected asks which GMs are there, and each says so. */
  | { kind: "rollCall" | "here" }
  /** The referee's tab may have missed updates, and takes no command until it has caught up. */
  | { kind: "behind" }
  /** The referee's tab is closing. */
  | { kind: "resign" };

/** Sends to every tab, this one too. Messages may be late, doubled or lost. */
export type Broadcast = (message: Message) => void;

/** In milliseconds. */
export const TIMING = {
  /** A client repeats its request this often. */
  retry: 500,
  /** From then on, its user is told that the answer is slow. */
  slow: 4000,
  /** It gives up after this long with no word from the referee, or with no GM connected. */
  giveUp: 15_000,
  /** It gives up after this long in any case. That is time for a tab to reconnect and catch up. */
  longestWait: 60_000,
  /** It stops repeating this long before it gives up, so that its last copy is too old by then. */
  quiet: 7000,
  /** The referee begins a command only if its latest copy is no older than this. */
  fresh: 3000,
  /** The deadline of one write. */
  reply: 8000,
  /** The deadline of a desk's decision, which may have to read a compendium. */
  decision: 30_000,
  /** A tab that is comparing its documents with the server's asks again after this long. */
  check: 20_000,
  /** The referee's tab says this often that it is behind. */
  reminder: 1500,
  /** The referee looks at the clock this often, to notice that it was frozen. */
  pulse: 250,
  /** A longer gap between pulses means that the tab was frozen. Hidden tabs get a timer once a second. */
  stall: 1100,
  /** Any tab looks at the clock this often, to notice that it slept. */
  watch: 1000,
  /** A longer gap than this means that it did. */
  sleep: 5000,
  /** How long a new referee lets the last one's writes land: an unnoticed stall, and a slow round trip. */
  grace: 2000,
} as const;

/** The desk name under which a GM retries or skips an unpaid charge. */
export const UNPAID_DESK = "unpaid";

/** The desk name under which a player asks whether a held move was taken back in time. */
export const WITHDRAWAL_DESK = "withdrawal";

/** Clients watch these documents, and so see the result of a command in the write itself. */
export const WATCHED = ["Actor", "ChatMessage"] as const;

/** Whether an answer tells the sender nothing that the write hasn't. */
export function isAnswerRedundant({ target }: Request, wrote?: string): boolean {
  const [documentName, , embedded] = target?.split(".") ?? [];
  return wrote === target && !embedded && WATCHED.some((name) => name === documentName);
}

/** Anyone can put anything on the socket. */
export function isMessage(payload: unknown): payload is Message {
  if (typeof payload !== "object" || payload === null) return false;
  const { kind, id, desk, target } = payload as Record<string, unknown>;
  if (kind === "resign" || kind === "behind" || kind === "rollCall" || kind === "here") return true;
  if (typeof id !== "string" || !/^[a-zA-Z0-9]{16}$/.test(id)) return false;
  if (kind !== "request") return kind === "answer" || kind === "heard" || kind === "again";
  const isName = (value: unknown): boolean => typeof value === "string" && value.length <= LIMITS.name;
  return isName(desk) && (target === null || isName(target));
}
