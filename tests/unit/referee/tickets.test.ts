/** A real client and real referees, with the messages between them delivered by hand. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Client } from "../../../src/referee/client";
import { TIMING } from "../../../src/referee/protocol";
import { after } from "../../../src/util/deadline";
import { Episode } from "../rules/table/support";
import { GM, SHIMURA } from "../support/game";
import { refereeOf } from "./lone-referee";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
const GIFT = { type: "adjustInfluence", actor: SHIMURA, by: 3 };

async function table(clockError = 0) {
  const game = await Episode.in("framing");
  const copies = [];
  const line = { isUp: true, referee: undefined };
  const deliver = (request) => line.referee.hear(request, game.world.sender("gm"));
  const client = new Client({
    ...{ world: game.world, after, newId: game.newId, now: () => Date.now() + clockError },
    ...{ gmConnected: () => true, isCurrent: () => true },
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
