import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { apply } from "../../../src/referee/apply";
import { Client } from "../../../src/referee/client";
import { Connection } from "../../../src/referee/connection";
import { TIMING } from "../../../src/referee/protocol";
import { after } from "../../../src/util/deadline";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const never = () => new Promise<never>(() => undefined);
const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);

/** Follows a promise, so that a test can look at it while it is pending. */
function follow(promise: Promise<unknown>) {
  const followed = { outcome: "pending" };
  promise.then(
    () => (followed.outcome = "done"),
    ({ key }) => (followed.outcome = key),
  );
  return followed;
}

describe("a tab's connection", () => {
  const connectionWith = (matchesServer: () => Promise<boolean>, ports = {}) =>
    new Connection({
      ...{ after, now: () => 0, ping: never, matchesServer },
      ...{ callGms: () => undefined, isDeputy: () => false, onChange: () => undefined },
      ...ports,
    });

  test.each([
    [true, "current"],
    [false, "behind"],
  ])(
    "a write with no reply ends at its deadline; if the server matches (%s), it is %s",
    async (same, state) => {
      const connection = connectionWith(async () => same);
      const write = follow(connection.guard(never));
      await pass(TIMING.reply - 1);
      expect(write.outcome).toBe("pending");
      await pass(1);
      expect([write.outcome, connection.state]).toEqual(["Connection.NoReply", state]);
    },
  );

  test("a write by a GM who seems absent matters only to a tab that has been cut off", async () => {
    const matchesServer = vi.fn(async () => true);
    const connection = connectionWith(matchesServer);
    connection.heardAbsentGm();
    expect(connection.state).toBe("current");
    connection.reconnected();
    await pass(0);
    connection.heardAbsentGm();
    await pass(0);
    expect(connection.state).toBe("behind");
  });

  test("a disconnection ends every write at once, and no new one starts", async () => {
    const connection = connectionWith(never);
    const cutOff = follow(connection.guard(never));
    connection.disconnected();
    const write = vi.fn();
    const refused = follow(connection.guard(write));
    await pass(0);
    expect([cutOff.outcome, refused.outcome]).toEqual(["Connection.NoReply", "Connection.Refusal.offline"]);
    expect(write).not.toHaveBeenCalled();
  });

  test("a check that gets no answer is made again, and never counts as behind", async () => {
    const connection = connectionWith(vi.fn().mockImplementationOnce(never).mockResolvedValue(true));
    connection.reconnected();
    await pass(TIMING.check - 1);
    expect(connection.state).toBe("checking");
    await pass(1);
    expect(connection.state).toBe("current");
  });

  test("a slow answer to the first check counts, though the question has been put again", async () => {
    const slowly = () => new Promise<boolean>((resolve) => after(1.5 * TIMING.check, () => resolve(true)));
    const connection = connectionWith(slowly);
    connection.reconnected();
    await pass(1.5 * TIMING.check);
    expect(connection.state).toBe("current");
  });

  test.each([
    [true, "current"],
    [false, "behind"],
  ])("a second GM reconnects; if the active one answers (%s), she is %s", async (isThere, state) => {
    const callGms = () => isThere && connection.heardActiveGm();
    const connection = connectionWith(async () => true, { callGms, isDeputy: () => true });
    connection.reconnected();
    await pass(TIMING.longestWait);
    expect(connection.state).toBe(state);
  });

  test("a GM who missed another's arrival hears of it before she may referee, though two calls are lost", async () => {
    const callGms = vi
      .fn(() => connection.heardAbsentGm())
      .mockImplementationOnce(() => undefined)
      .mockImplementationOnce(() => undefined);
    const connection = connectionWith(async () => true, { callGms });
    connection.reconnected();
    await pass(TIMING.grace - 1);
    expect(connection.state).toBe("behind");
  });

  test.each([
    ["nothing happened", () => undefined, "done"],
    ["a sheet changed", (connection) => connection.heardNews(), "Connection.Refusal.slept"],
    ["the line died", (connection) => connection.disconnected(), "Connection.Refusal.offline"],
  ])("a tab that slept writes only once the server has answered: %s", async (_what, meanwhile, outcome) => {
    const ping = () => new Promise((resolve) => after(100, () => resolve(undefined)));
    const connection = connectionWith(never, { now: () => Date.now(), ping });
    vi.setSystemTime(Date.now() + 60_000);
    const write = vi.fn(async () => undefined);
    const written = follow(connection.guard(write));
    await pass(99);
    expect(write).not.toHaveBeenCalled();
    meanwhile(connection);
    await pass(1);
    expect([written.outcome, write.mock.calls.length]).toEqual([outcome, outcome === "done" ? 1 : 0]);
  });

  test("a check from before the next disconnection counts for nothing", async () => {
    const connection = connectionWith(async () => true);
    connection.reconnected();
    connection.disconnected();
    await pass(TIMING.check);
    expect(connection.state).toBe("offline");
  });

  test("a check that fails leaves the tab behind", async () => {
    const connection = connectionWith(() => Promise.reject(new Error("No such request")));
    connection.reconnected();
    await pass(0);
    expect(connection.state).toBe("behind");
  });
});

describe("a command that waits", () => {
  const id = "Request000000000";

  function sent(hold?) {
    const line = { gm: true, isCurrent: true, system: {} };
    const client = new Client({
      ...{
        world: { get: () => ({ system: line.system }) },
        broadcast: () => undefined,
        after,
        newId: () => id,
      },
      ...{ now: () => 0, gmConnected: () => line.gm, isCurrent: () => line.isCurrent },
    });
    return { client, line, command: follow(client.send("table", "Actor.x", {}, hold)) };
  }

  test("is given up after 15 seconds of silence", async () => {
    const { command } = sent();
    await pass(TIMING.giveUp);
    expect(command.outcome).toBe("Referee.Refusal.NoAnswer");
  });

  test("is slow, not unanswered, while the referee says that it has it", async () => {
    const { client, command } = sent();
    for (let seconds = 0; seconds < 30; seconds++) {
      await pass(1000);
      client.hear({ kind: "heard", id });
    }
    expect([command.outcome, client.holdUp]).toEqual(["pending", "slow"]);
    client.hear({ kind: "answer", id, result: "", term: "" });
    await pass(0);
    expect([command.outcome, client.holdUp]).toEqual(["done", undefined]);
  });

  test("once sent to a new referee, ignores the last one's answer that stored nothing", async () => {
    const { client, command } = sent();
    client.hear({ kind: "again", id, term: "new", skew: 0 });
    client.hear({ kind: "answer", id, result: "", term: "" });
    await pass(0);
    expect(command.outcome).toBe("pending");
    client.hear({ kind: "answer", id, result: "", term: "new" });
    await pass(0);
    expect(command.outcome).toBe("done");
  });

  test("that can't be held waits 15 seconds for a GM who dropped out, and says that nothing has changed", async () => {
    const { client, line, command } = sent();
    line.gm = false;
    await pass(TIMING.giveUp - 1);
    expect([command.outcome, client.holdUp]).toEqual(["pending", "gmAway"]);
    await pass(1);
    expect(command.outcome).toBe("Referee.Refusal.NoGm");
  });

  test("is not held if the GM had begun it when she left", async () => {
    const hold = vi.fn();
    const { line, command } = sent(hold);
    Object.assign(line, { gm: false, system: { pending: JSON.stringify({ request: id, effects: [] }) } });
    await pass(TIMING.giveUp);
    expect([command.outcome, hold.mock.calls]).toEqual(["Referee.Refusal.Begun", []]);
  });

  test("is not held by a tab that was cut off, which can't know what became of it", async () => {
    const hold = vi.fn();
    const { line, command } = sent(hold);
    line.isCurrent = false;
    await pass(TIMING.retry);
    Object.assign(line, { gm: false, isCurrent: true });
    await pass(TIMING.longestWait);
    expect([command.outcome, hold.mock.calls]).toEqual(["Referee.Refusal.NoAnswer", []]);
  });

  test("knows that the GM's tab is behind for as long as that tab says so", async () => {
    const { client } = sent();
    client.hear({ kind: "behind" });
    expect(client.holdUp).toBe("gmBehind");
    await pass(2 * TIMING.reminder);
    expect(client.holdUp).toBeUndefined();
  });

  test("is refused if its desk never decides, so that the next can be taken", async () => {
    const request = { kind: "request", id, desk: "slow", target: null, command: {} } as const;
    const command = follow(apply({ after, desk: async () => ({ open: never }) }, request, {}));
    await pass(TIMING.decision);
    expect(command.outcome).toBe("Referee.Refusal.Failed");
  });
});
