import type { Page } from "@playwright/test";
import { expect, ready, test, uuid } from "../support";
import { openConflict } from "../support/card";
import { sendTable } from "../support/table";

/** Runs in a tab. It keeps all that Spark's hooks say, from the moment that there are hooks. */
function listen() {
  globalThis.heard = [];
  const start = () => {
    if (!globalThis.Hooks) return void setTimeout(start);
    for (const name of ["conflictSettled", "sceneEnded", "episodeStarted", "beliefChanged"])
      Hooks.on(`spark-rpg.${name}`, (data) => globalThis.heard.push({ hook: name, ...data }));
  };
  start();
}

const heard = (page: Page) => page.evaluate(() => globalThis.heard);

test("each hook fires once on every client, and not on load or for a card that a player wrote", async ({
  world,
}) => {
  const [gm, player] = await world.guideTable(1);
  for (const page of [gm, player]) await page.evaluate(listen);
  await sendTable(gm, "goTo", { phase: "collaborating" });
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 6, Gisaku: 1 });
  await conflict.send(gm, "endBidding");
  await conflict.send(gm, "pay", "Shimura", { influence: 1 });
  await sendTable(gm, "moveOn");
  await sendTable(gm, "endScene");
  await player.evaluate(async () => {
    const card = await ChatMessage.create({ type: "conflict" });
    await card.update({ "system.phase": "settled" });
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
  await player.addInitScript(listen);
  await player.reload();
  await ready(player);
  expect(await heard(player)).toEqual([]);
});
