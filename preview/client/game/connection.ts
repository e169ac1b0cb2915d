import { randomID } from "../../shared/objects";
import type { FromClient, FromServer, Operation, Welcome } from "../../shared/protocol";

type Listener = (payload: unknown, userId: string) => void;

export interface Handlers {
  /** Applies what the server stored. The request resolves with what this returns. */
  modified: (operation: Operation, userId: string) => unknown;
  presence: (userId: string, online: boolean) => void;
  lost: () => void;
}

const waiting = new Map<string, { resolve: (result: unknown) => void; reject: (error: Error) => void }>();
const channels = new Map<string, Set<Listener>>();
const early: FromServer[] = [];
let line: WebSocket | undefined;
let handlers: Handlers | undefined;

function send(message: FromClient): void {
  if (line?.readyState === WebSocket.OPEN) line.send(JSON.stringify(message));
}

function hear(message: FromServer): void {
  if (!handlers) early.push(message);
  else if (message.type === "presence") handlers.presence(message.userId, message.online);
  else if (message.type === "emit") {
    for (const listener of channels.get(message.channel) ?? []) listener(message.payload, message.userId);
  } else if (message.type !== "welcome") {
    const request = waiting.get(message.id);
    waiting.delete(message.id);
    if (message.type === "failed") return request?.reject(new Error(message.message));
    const result = handlers.modified(message.operation, message.userId);
    request?.resolve(result);
  }
}

/** Resolves with the world. Later messages wait for `listen`. */
export function connect(userId: string): Promise<Welcome> {
  const opened = (line = new WebSocket(`ws://${location.host}/socket?userid=${userId}`));
  opened.addEventListener("close", () => handlers?.lost());
  return new Promise((resolve) => {
    opened.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as FromServer;
      if (message.type === "welcome") resolve(message);
      else hear(message);
    });
  });
}

export function listen(given: Handlers): void {
  handlers = given;
  for (const message of early.splice(0)) hear(message);
}

export function request(operation: Operation): Promise<unknown> {
  const id = randomID();
  send({ type: "modify", id, operation });
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

/** `game.socket` */
export const socket = {
  emit: (channel: string, payload: unknown): void => send({ type: "emit", channel, payload }),
  on(channel: string, listener: Listener): void {
    channels.set(channel, (channels.get(channel) ?? new Set<Listener>()).add(listener));
  },
  off: (channel: string, listener: Listener): void => void channels.get(channel)?.delete(listener),
};
