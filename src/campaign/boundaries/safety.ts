/**
 * The safety signals (E11). They go straight to the other browsers: they need no GM, and they are never stored,
 * as a document would record its author.
 */
import { CHANNEL } from "../../data/id";
import { onChannel } from "../../foundry/sync/connection";

export type SafetySignal =
  | { kind: "anotherWay" }
  /** The ids of the Pauses that the sender knows of. One who has just arrived asks for the others'. */
  | { kind: "pause"; raised: string[]; lifted: string[]; isAsking?: boolean };

let listener: ((signal: unknown) => void) | undefined;

/**
 * Tells everyone. The socket doesn't send a message back to its sender, so this tab's listener is called directly.
 */
export function signal(sent: SafetySignal): void {
  game.socket.emit(CHANNEL, sent);
  listener?.(sent);
}

export function pleaseTryAnotherWay(): void {
  signal({ kind: "anotherWay" });
}

export function raisePause(): void {
  signal({ kind: "pause", raised: [foundry.utils.randomID()], lifted: [] });
}

/** Sets the only listener. It gets every message on Spark's channel, without the sender's id. */
export function onSignal(hear: NonNullable<typeof listener>): void {
  listener = hear;
  onChannel((message) => hear(message));
}
