/** This tab's line to Foundry's server. */
import { Connection } from "../../referee/connection";
import { after } from "../../util/deadline";
import { translated } from "../notify";

const listeners = new Set<() => void>();
let serverCopy: Promise<typeof import("./server-copy")> | undefined;

export const connection = new Connection({
  after,
  matchesServer: async () => (await (serverCopy ?? import("./server-copy"))).matchesServer(),
  onChange: () => listeners.forEach((listener) => listener()),
});

/** Whether this tab has seen all that the server stored, and so may write. */
export function isCurrent(): boolean {
  return connection.state === "current";
}

/** @returns a function that stops listening */
export function onConnectionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Every write of Spark's goes through here. It rejects with a Refusal at once if this tab may have missed
 * updates, and after a deadline if no reply comes. So `write` must not wait for the user.
 */
export async function guardWrite<T>(write: () => Promise<T>): Promise<T> {
  try {
    return await connection.guard(write);
  } catch (error) {
    throw translated(error);
  }
}

export function watchConnection(): void {
  game.socket.on("disconnect", () => connection.disconnected());
  game.socket.on("connect", () => connection.reconnected());
  for (const hook of ["updateActor", "updateChatMessage"] as const) {
    Hooks.on(hook, (_document: unknown, _changes: unknown, _options: unknown, userId: string) => {
      if (!game.users.activeGM && game.users.get(userId)?.isGM) connection.heardAbsentGm();
    });
  }
  // Fetched ahead, as it is needed just when the line is bad.
  Hooks.once("ready", () => void (serverCopy = import("./server-copy")));
}
