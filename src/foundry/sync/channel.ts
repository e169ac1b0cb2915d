import { CHANNEL } from "../../data/id";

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
