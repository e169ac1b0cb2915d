/** Faults for the line of a tab from `tab.ts`. */
import { Socket } from "socket.io-client";
import { onTestFinished, vi } from "vitest";
import { Client } from "../../../src/referee/client";
import { settled } from "./tab";

const { connection } = await import("../../../src/foundry/sync/connection");

/** The tab's writes and commands stay on their way until the returned function lets them arrive, in order. */
export function slowLine() {
  let release;
  let queue = new Promise((resolve) => (release = resolve));
  for (const spy of [vi.mocked(Socket.prototype).emit, vi.mocked(Client.prototype).send]) {
    const deliver = spy.getMockImplementation();
    spy.mockImplementation((...args) => {
      const delivered = queue.then(() => deliver(...args));
      queue = Promise.allSettled([delivered]);
      return delivered;
    });
  }
  return async () => {
    release();
    await settled();
  };
}

/** The tab is offline until the returned function is called, and has then missed nothing. */
export function goOffline() {
  const check = vi.spyOn(connection.ports, "matchesServer").mockResolvedValue(true);
  const comeBack = async () => {
    if (connection.state === "offline") connection.reconnected();
    await settled();
    connection.heardActiveGm();
  };
  onTestFinished(() => comeBack().then(() => check.mockRestore()));
  connection.disconnected();
  return comeBack;
}
