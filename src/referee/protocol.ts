import type { RefusalData } from "../rules/refusal";

export interface Request {
  kind: "request";
  /** The same on every retry. It has the form of a document id. */
  id: string;
  desk: string;
  /** The UUID of the document that the command is for, or null to open a new one. */
  target: string | null;
  command: unknown;
}

export type Answer = { kind: "answer"; id: string } & (
  | { refusal: { key: string; data: RefusalData } }
  /** `wrote` is the UUID of the document in which the sender will see the result. */
  | { result: string; wrote?: string }
);

export type Message =
  | Request
  | Answer
  /** The referee is alive, and has that request in its queue. */
  | { kind: "heard"; id: string }
  /** The last referee has made its last write. */
  | { kind: "handover" }
  /** The referee's tab is closing. */
  | { kind: "resign" };

/** Sends to every tab, this one too. Messages may be late, doubled or lost. */
export type Broadcast = (message: Message) => void;

/** Starts a timer, and returns what cancels it. */
export type After = (milliseconds: number, action: () => void) => () => void;

export const TIMING = {
  retry: 500,
  giveUp: 10_000,
  /** How long a new referee lets the last one's writes land, unless it hears of a handover. */
  grace: 600,
} as const;

/** Anyone can put anything on the socket. */
export function isMessage(payload: unknown): payload is Message {
  if (typeof payload !== "object" || payload === null) return false;
  const { kind, id, desk, target } = payload as Record<string, unknown>;
  if (kind === "handover" || kind === "resign") return true;
  if (typeof id !== "string" || !/^[a-zA-Z0-9]{16}$/.test(id)) return false;
  if (kind !== "request") return kind === "answer" || kind === "heard";
  return typeof desk === "string" && (target === null || typeof target === "string");
}
