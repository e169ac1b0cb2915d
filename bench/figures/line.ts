/** What Spark asks of a bad connection. */
import { cpSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Store } from "../../preview/server/store";
import { FORMAT } from "../../src/data/stored";
import { LIMITS } from "../../src/rules/limits";
import { CALENDAR, storeClutter } from "../../tests/browser/support/clutter";
import { banner } from "../../tests/browser/support/connection";
import { World } from "../../tests/browser/support/world";
import { GM } from "../../tests/unit/support/game";
import { storeCampaign } from "../campaign";
import { browser, ms, report } from "../harness";

const BYTES_PER_SECOND = 1_000_000 / 8;
const OLD_WORLD = "tests/fixtures/format-1";

async function inSeeded<T>(seed: (directory: string) => unknown, measure: (world: World) => Promise<T>) {
  const world = new World(browser, { modules: [CALENDAR] });
  await seed(world.data);
  try {
    const figure = await measure(await world.start());
    if (world.errors.length > 0) throw new Error(world.errors.join("\n"));
    return figure;
  } finally {
    await world.close();
  }
}

async function reconnection(world: World) {
  const page = await world.join("Player 1");
  const session = await page.context().newCDPSession(page);
  const speed = { downloadThroughput: BYTES_PER_SECOND, uploadThroughput: BYTES_PER_SECOND };
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 0, ...speed });
  let bytes = 0;
  const count = ({ payload }) => (bytes += Buffer.byteLength(payload));
  page.on("websocket", (socket) => socket.on("framesent", count).on("framereceived", count));
  await world.dropConnection(page);
  const start = performance.now();
  await banner(page).locator(".sp-banner").waitFor({ state: "detached" });
  return { bytes, time: performance.now() - start };
}

/** Follows the longest chain of a tab's writes in which each was sent after the reply to the one before. */
function countTrips(page: Page) {
  const counted = { trips: 0, writes: 0 };
  page.on("websocket", (socket) => {
    const depths = new Map<string, number>();
    socket.on("framesent", ({ payload }) => {
      const [, id] = /^42(\d+)\["modifyDocument"/.exec(String(payload)) ?? [];
      if (!id) return;
      depths.set(id, counted.trips + 1);
      counted.writes++;
    });
    socket.on("framereceived", ({ payload }) => {
      const [, id] = /^43(\d+)\[/.exec(String(payload)) ?? [];
      counted.trips = Math.max(counted.trips, depths.get(id) ?? 0);
    });
  });
  return counted;
}

/** Counts from the GM's login until `isDone` holds in her tab, and notes what her banner said meanwhile. */
async function arrival(world: World, isDone: string) {
  // The tab is opened as a player's, so that the GM's socket is watched from its start.
  const page = await world.join("Player 1");
  const counted = countTrips(page);
  await page.addInitScript(`
    globalThis.said = new Set();
    new MutationObserver(() => said.add(document.querySelector(".sp-connection")?.textContent.trim() ?? ""))
      .observe(document, { subtree: true, childList: true, characterData: true });`);
  world.setDelay(300);
  await page.goto(`${world.url}/?user=Gamemaster`);
  await page.waitForFunction(`globalThis.game?.ready && ${isDone}`, null, { timeout: 60_000 });
  const steps = await page.evaluate(`[...said].filter((text) => /\\d/.test(text)).length`);
  return `${counted.trips} (${counted.writes} writes, ${String(steps)} steps of progress shown)`;
}

/** Each of eight players holds all that they may. The three with a PC name new people, and the rest set veils. */
async function storeHeldMoves(directory: string) {
  await storeCampaign(directory, 1);
  const store = new Store(directory);
  for (const [seat, user] of store.all("User").slice(1).entries()) {
    const moves = Array.from({ length: LIMITS.held }, (_, round) => {
      const turn = 8 * round + seat;
      const command =
        seat < 3
          ? { type: "nameNpc", name: `Stranger ${turn}`, strength: "Quiet" }
          : { type: "setLimit", kind: "veil", topic: `Topic ${seat}`, on: round % 2 === 0 };
      return [
        `held_Move${String(turn).padStart(12, "0")}`,
        JSON.stringify({ turn, desk: "table", target: GM, command }),
      ];
    });
    store.put("User", { ...user, flags: { "spark-rpg": Object.fromEntries(moves) } });
  }
}

function storeOldCards(directory: string) {
  const store = new Store(directory);
  const card = store.all("ChatMessage").find(({ system }) => system?.phase === "settled");
  for (let index = 0; index < 1000; index++) {
    store.put("ChatMessage", { ...card, _id: `OldCard${String(index).padStart(9, "0")}` });
  }
}

export async function line() {
  const small = await inSeeded((directory) => storeCampaign(directory, 1), reconnection);
  const messy = await inSeeded(
    (directory) => storeCampaign(directory, 1).then(() => storeClutter(directory)),
    reconnection,
  );
  report(
    "Bytes of a reconnection, a crowded world against a small one",
    `${(messy.bytes / small.bytes).toFixed(2)}× (${messy.bytes} against ${small.bytes}; ${ms(messy.time)} at 1 Mbit/s)`,
    "≤ 1.5×",
  );

  const noneHeld = `game.users.contents.every((user) => !JSON.stringify(user.flags).includes("held_"))`;
  report(
    "Playing 160 held moves, in the GM's round trips",
    await inSeeded(storeHeldMoves, (world) => arrival(world, noneHeld)),
    "≤ 30",
  );

  const seedOld = (directory: string) => {
    cpSync(OLD_WORLD, directory, { recursive: true });
    storeOldCards(directory);
  };
  report(
    "Upgrading a world with 1,000 old cards, in round trips",
    await inSeeded(seedOld, (world) =>
      arrival(world, `game.settings.get("spark-rpg", "format") === ${FORMAT}`),
    ),
    "≤ 30",
  );
}
