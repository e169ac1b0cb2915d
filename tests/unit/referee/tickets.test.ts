/** A real client and real referees, with the messages between them delivered by hand. */
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Client } from "../../../src/referee/client";
import { TIMING } from "../../../src/referee/protocol";
import { after } from "../../../src/util/deadline";
import { Episode } from "../rules/table/support";
import { GM, SHIMURA } from "../support/game";
import { HeldInMemory, refereeOf } from "./lone-referee";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
const GIFT = { type: "adjustInfluence", actor: SHIMURA, by: 3 };

async function table(clockError = 0) {
  const game = await Episode.in("framing");
  const copies = [];
  const line = { isUp: true, hasGm: true, referee: undefined, ping: async () => undefined };
  const deliver = (request) => line.referee.hear(request, game.world.sender("gm"));
  const client = new Client({
    ...{ world: game.world, after, newId: game.newId, now: () => Date.now() + clockError },
    ...{ gmConnected: () => line.hasGm, isCurrent: () => true, ping: () => line.ping() },
    broadcast: (request) => (copies.push(request), line.isUp && deliver(request)),
  });
  const takeOver = (ports = {}) => {
    const broadcast = (message) => client.hear(message);
    line.referee = refereeOf(game, undefined, { after, now: () => Date.now(), broadcast, ...ports }).referee;
  };
  const send = async (...request: Parameters<Client["send"]>) => {
    const outcome = client.send(...request).catch(({ key }) => key);
    await pass(TIMING.retry);
    return outcome;
  };
  takeOver();
  const before = game.sheet(SHIMURA).influence;
  return { game, copies, line, deliver, takeOver, send, given: () => game.sheet(SHIMURA).influence - before };
}

test.each([-3_600_000, 0, 3_600_000])("a sender whose clock is out by %i ms is served", async (error) => {
  const { send, given } = await table(error);
  await send("table", GM, GIFT);
  expect(given()).toBe(3);
});

test("a refusal is final, though the next referee gets a late copy that she would accept", async () => {
  const { game, copies, deliver, takeOver, send, given } = await table();
  takeOver({ desk: async () => undefined });
  expect(await send("table", GM, GIFT)).toBe("Referee.Refusal.NoDesk");
  takeOver();
  const { writes } = game.world;
  copies.forEach(deliver);
  await pass(TIMING.retry);
  expect([given(), game.world.writes]).toEqual([0, writes]);
});

test("a late copy doesn't bring back a card that was deleted", async () => {
  const { game, copies, deliver, takeOver, send } = await table();
  await game.table("goTo", { phase: "collaborating" });
  const card = `ChatMessage.${await send("conflict", null, null)}`;
  expect(game.world.get(card)).toBeDefined();
  game.world.remove(card);
  takeOver();
  copies.forEach(deliver);
  await pass(TIMING.retry);
  expect(game.world.get(card)).toBeUndefined();
});

test("copies that arrive after their sender gave up are not applied", async () => {
  const { copies, line, deliver, send, given } = await table();
  await send("table", GM, GIFT);
  line.isUp = false;
  const second = send("table", GM, GIFT);
  await pass(TIMING.giveUp);
  expect(await second).toBe("Referee.Refusal.NoAnswer");
  copies.forEach(deliver);
  await pass(TIMING.retry);
  expect(given()).toBe(3);
});

test("a request whose turn comes after its sender gave up is not applied, so trying again gives once", async () => {
  const { takeOver, send, given } = await table();
  const busy = new Promise((resolve) => after(TIMING.longestWait + 1, () => resolve(undefined)));
  takeOver({ upgrade: () => busy });
  const first = send("table", GM, GIFT);
  await pass(TIMING.longestWait);
  expect(await first).toBe("Referee.Refusal.NoAnswer");
  await send("table", GM, GIFT);
  expect(given()).toBe(3);
});

describe("a command that is sent just as the last GM leaves", () => {
  async function leftBehind(canHold: boolean) {
    const playing = await table();
    const { game, line, send } = playing;
    await send("table", GM, GIFT);
    const held = new HeldInMemory(game);
    const hold = async (id) => {
      held.moves.push({ id, user: "gm", turn: 1, desk: "table", target: GM, command: GIFT });
      return "held";
    };
    line.isUp = false;
    const outcome = send("table", GM, GIFT, canHold ? hold : undefined);
    line.hasGm = false;
    return { ...playing, held, outcome };
  }

  test.each([
    ["never reached her", false],
    ["was stored by her last write after all", true],
  ])("is held at once, and applied once if it %s", async (_what, wasStored) => {
    const { copies, deliver, takeOver, given, held, outcome } = await leftBehind(true);
    expect(await outcome).toBe("held");
    if (wasStored) deliver(copies.at(-1));
    await pass(0);
    expect(given()).toBe(wasStored ? 6 : 3);
    takeOver({ held });
    copies.forEach(deliver);
    await pass(TIMING.retry);
    expect([given(), held.moves]).toEqual([6, []]);
  });

  test("stays withdrawn when a copy of it reaches a GM who was there after all", async () => {
    const held = new HeldInMemory();
    const { copies, line, deliver, takeOver, send, given } = await table();
    takeOver({ held });
    await send("table", GM, GIFT);
    line.isUp = false;
    const outcome = send("table", GM, GIFT, async (id) => {
      held.moves = [{ id, user: "gm", turn: 1, desk: "table", target: GM, command: GIFT }];
      line.referee.noticeHeld();
      held.moves = [];
      return "withdrawn";
    });
    line.hasGm = false;
    expect(await outcome).toBe("withdrawn");
    deliver(copies.at(-1));
    await pass(TIMING.retry);
    expect(given()).toBe(3);
  });

  test("is refused if it can't be held, and never applied later", async () => {
    const { copies, deliver, given, outcome } = await leftBehind(false);
    await pass(TIMING.giveUp);
    expect(await outcome).toBe("Referee.Refusal.NoGm");
    copies.forEach(deliver);
    await pass(TIMING.retry);
    expect(given()).toBe(3);
  });

  test("is applied if she is back within 15 seconds", async () => {
    const { line, takeOver, given, outcome } = await leftBehind(false);
    await pass(TIMING.giveUp - 4 * TIMING.retry);
    takeOver();
    Object.assign(line, { isUp: true, hasGm: true });
    await pass(4 * TIMING.retry);
    expect([await outcome, given()]).toEqual(["", 6]);
  });
});

test("a card that the last referee opened, and that is deleted during the takeover, isn't opened again", async () => {
  const game = await Episode.in("collaborating");
  const id = game.newId();
  const upgrade = () => new Promise((resolve) => after(TIMING.grace, () => resolve(undefined)));
  const [last, next] = [refereeOf(game), refereeOf(game, undefined, { upgrade })];
  const request = { kind: "request", id, desk: "conflict", target: null, command: null } as const;
  const hear = ({ referee }) => referee.hear(request, game.world.sender("brian"));
  // The next referee queues one copy, and hears another once the card is there.
  for (const tab of [next, last, next]) {
    hear(tab);
    await pass(TIMING.retry);
  }
  expect(game.world.get(`ChatMessage.${id}`)).toBeDefined();
  game.world.remove(`ChatMessage.${id}`);
  await pass(2 * TIMING.grace);
  expect(game.world.get(`ChatMessage.${id}`)).toBeUndefined();
  expect(next.broadcasts.at(-1)).toMatchObject({ kind: "answer", result: id });
});

test("an opening goes to a new referee only once its sender has caught up with the last one's writes", async () => {
  const { game, copies, line, takeOver, send } = await table();
  await send("table", GM, GIFT);
  let catchUp;
  line.ping = () => new Promise((resolve) => (catchUp = resolve));
  line.isUp = false;
  const opened = send("conflict", null, null);
  await pass(TIMING.retry);
  line.isUp = true;
  takeOver();
  await pass(4 * TIMING.retry);
  const terms = () =>
    new Set(copies.filter(({ target }) => target === null).map(({ ticket }) => ticket.term));
  expect([terms().size, game.world.all("ChatMessage")]).toEqual([1, []]);
  catchUp();
  await pass(TIMING.retry);
  expect([terms().size, game.world.all("ChatMessage")]).toMatchObject([2, [{ _id: await opened }]]);
});
