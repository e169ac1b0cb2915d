/** This tab's connection to Foundry's server. */
import { CHANNEL } from "../../data/id";
import { Connection } from "../../referee/connection";
import { TIMING, WATCHED, type Message } from "../../referee/protocol";
import { after } from "../../util/deadline";
import { notify, translating } from "../notify";
import { t } from "../i18n";
import { matchesServer, ping, typesOfSpark } from "./server-copy";

const listeners = new Set<() => void>();

export const connection = new Connection({
  after,
  now: () => Date.now(),
  ping,
  matchesServer,
  callGms: () => void game.socket.emit(CHANNEL, { kind: "rollCall" } satisfies Message),
  isDeputy: () => game.user.isGM && !game.user.isActiveGM,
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
export function guardWrite<T>(write: () => Promise<T>): Promise<T> {
  return translating(() => connection.guard(write));
}

/** Call when a user has shown that they are connected. */
export function heardFrom(user: User.Stored): void {
  // Her own answer must not end a GM's roll call, since she may only believe that she is the active one.
  if (user.isSelf) return;
  if (user.isActiveGM) connection.heardActiveGm();
  // A player needs only some GM to be there. A GM must know which of them is the active one.
  else if (user.isGM && !user.active && (game.user.isGM || !game.users.activeGM)) connection.heardAbsentGm();
}

/**
 * Blocks updates from macros and token bars while this tab is cut off. socket.io would buffer them, and send stale
 * values on reconnecting.
 */
function vetoStaleUpdates(): void {
  for (const name of ["Actor", "Item", "ChatMessage"] as const) {
    Hooks.on(`preUpdate${name}`, ({ type }: { type: string }) => {
      if (isCurrent() || !typesOfSpark(name).includes(type)) return true;
      notify("warn", t(`Connection.Refusal.${connection.state}`));
      return false;
    });
  }
}

export function watchConnection(): void {
  game.socket.on("disconnect", () => {
    // socket.io buffers what it couldn't send, and sends it on reconnecting, when it could overwrite newer data.
    game.socket.sendBuffer.length = 0;
    connection.disconnected();
  });
  game.socket.on("connect", () => connection.reconnected());
  // A GM's new tab writes its lease to her User before anything else.
  for (const name of [...WATCHED, "Item", "User"] as const) {
    Hooks.on(`update${name}`, (_document: unknown, _changes: unknown, _options: unknown, userId: string) => {
      const user = game.users.get(userId);
      if (!user || user.isSelf) return;
      if (name === "Actor" || name === "Item") connection.heardNews();
      heardFrom(user);
    });
  }
  vetoStaleUpdates();
  Hooks.once("ready", () => {
    void connection.pulse();
    setInterval(() => void connection.pulse(), TIMING.watch);
  });
}

/**
 * Hears what other tabs send on Spark's channel. Foundry's server adds the sender's id after all that they
 * passed, so any earlier argument could be forged.
 * @returns a function that stops listening
 */
export function onChannel(hear: (message: unknown, senderId: string) => void): () => void {
  const listener = (message: unknown, ...rest: unknown[]): void => hear(message, String(rest.at(-1)));
  game.socket.on(CHANNEL, listener);
  return () => game.socket.off(CHANNEL, listener);
}
