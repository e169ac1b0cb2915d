import { io } from "socket.io-client";
import {
  SOCKET_ROUTE,
  type Answer,
  type Operation,
  type Requests,
  type Welcome,
} from "../../shared/protocol";
import { getRoute } from "./route";

export interface Handlers {
  /** Applies what the server stored. The request resolves with what this returns. */
  modified: (operation: Operation, userId: string) => unknown;
  presence: (userId: string, online: boolean) => void;
  lost: () => void;
  regained: () => void;
}

const userId = document.body.dataset.userId ?? "";
const line = io({
  path: getRoute(SOCKET_ROUTE),
  query: { userid: userId, tab: new URLSearchParams(location.search).get("tab") ?? "" },
  transports: ["websocket"],
  autoConnect: false,
  reconnectionDelay: 500,
  reconnectionDelayMax: 1000,
});

const early: ((given: Handlers) => void)[] = [];
let handlers: Handlers | undefined;

/** News waits, in order, until the world is ready for it. */
function inTurn(act: (given: Handlers) => void): void {
  if (handlers) act(handlers);
  else early.push(act);
}

/** The callback is never called if the connection drops before the reply. */
function send<Name extends keyof Requests>(
  event: Name,
  data: Requests[Name]["request"],
  callback: (answer: Answer<Requests[Name]["result"]>) => void,
): void {
  line.emit<string>(event, data, callback);
}

export function ask<Name extends keyof Requests>(
  event: Name,
  data: Requests[Name]["request"],
): Promise<Requests[Name]["result"]> {
  return new Promise((resolve, reject) => {
    send(event, data, (answer) =>
      "error" in answer ? reject(new Error(answer.error)) : resolve(answer.result),
    );
  });
}

/** Resolves with the world. Earlier news is already in it, and later news waits for `listen`. */
export function connect(): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    const askForWorld = (): void =>
      send("world", null, (answer) => {
        if ("error" in answer) return reject(new Error(answer.error));
        line.off("connect", askForWorld);
        hearNews();
        resolve(answer.result);
      });
    line.on("connect", askForWorld).connect();
  });
}

function hearNews(): void {
  line.on("modifyDocument", (operation: Operation, by: string) => inTurn((it) => it.modified(operation, by)));
  line.on("userActivity", (id: string, online: boolean) => inTurn((it) => it.presence(id, online)));
  line.on("disconnect", () => inTurn((it) => it.lost()));
  line.on("connect", () => inTurn((it) => it.regained()));
}

export function listen(given: Handlers): void {
  handlers = given;
  for (const act of early.splice(0)) act(given);
}

/** Asks for a write. It is applied in the callback itself, so that no later news overtakes it. */
export function request(operation: Operation): Promise<unknown> {
  return new Promise((resolve, reject) => {
    send("modifyDocument", operation, (answer) =>
      inTurn(({ modified }) =>
        "error" in answer ? reject(new Error(answer.error)) : resolve(modified(answer.result, userId)),
      ),
    );
  });
}

/** `game.socket`: the members of socket.io's client that a package may use. */
export const socket = {
  emit: line.emit.bind(line),
  on: line.on.bind(line),
  once: line.once.bind(line),
  off: line.off.bind(line),
  timeout: line.timeout.bind(line),
  get volatile(): Pick<typeof line, "emit"> {
    return line.volatile;
  },
  get sendBuffer(): unknown[] {
    return line.sendBuffer;
  },
  get connected(): boolean {
    return line.connected;
  },
};
