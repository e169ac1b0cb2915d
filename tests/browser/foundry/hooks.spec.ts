import type { Page } from "@playwright/test";
import { expect, ready, test, uuid } from "../support";
import { openConflict } from "../support/card";
import { sendTable } from "../support/table";

/** Reloads a tab, and keeps all that Spark's hooks say from before `init`. */
async function listen(page: Page) {
  await page.addInitScript(() => {
    globalThis.heard = [];
    const timer = setInterval(() => {
      if (!globalThis.Hooks) return;
      clearInterval(timer);
      for (const name of ["conflictSettled", "sceneEnded", "episodeStarted", "beliefChanged"])
        Hooks.on(`spark-rpg.${name}`, (data) => globalThis.heard.push({ hook: name, ...data }));
    });
  });
  await page.reload();
  await ready(page);
}

const heard = (page: Page) => page.evaluate(() => globalThis.heard);

test("each hook fires once on every client, and not on load", async ({ world }) => {
  const [gm, player] = await world.guideTable(1);
  for (const page of [gm, player]) await listen(page);
  await sendTable(gm, "goTo", { phase: "collaborating" });
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 6, Gisaku: 1 });
  await conflict.send(gm, "endBidding");
  await conflict.send(gm, "pay", "Shimura", { influence: 1 });
  await sendTable(gm, "moveOn");
  await sendTable(gm, "endScene");
  await player.evaluate(async () => {
    await game.actors.getName("Shimura").itemTypes.belief[0].update({ name: "Rain is kind" });
  });

  for (const page of [gm, player]) {
    await expect
      .poll(() => heard(page))
      .toMatchObject([
        { hook: "episodeStarted", episode: 1 },
        { hook: "conflictSettled", message: conflict.id, winner: { actor: uuid("Shimura") } },
        { hook: "sceneEnded", episode: 1, number: 1 },
        { hook: "beliefChanged", how: "rewording", after: "Rain is kind" },
      ]);
  }
  await player.reload();
  await ready(player);
  expect(await heard(player)).toEqual([]);
});

test("a card that a player wrote fires nothing", async ({ world }) => {
  const [gm, player] = await world.guideTable(1);
  await listen(gm);
  await player.evaluate(async () => {
    const card = await ChatMessage.create({ type: "conflict" });
    await card.update({ "system.phase": "settled" });
    await game.actors.getName("Shimura").itemTypes.belief[0].update({ name: "Rain is kind" });
  });
  await expect.poll(() => heard(gm)).toMatchObject([{ hook: "beliefChanged" }]);
});
