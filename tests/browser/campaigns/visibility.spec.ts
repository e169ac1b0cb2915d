import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { closeWindows, expect, previewOnly, test } from "../support";
import { cardIn, openConflict, showWindow } from "../support/card";
import { leaksIn, MARK, plantInFoundry, plantInJournal, plantInSpark } from "../support/secrets";
import { addFactions, openTable, sendTable } from "../support/table";

async function expectNoLeak(page: Page, where: string) {
  expect.soft(leaksIn(await page.content()), where).toEqual([]);
}

async function sweepTable(player: Page, where: string) {
  const table = await openTable(player);
  await expectNoLeak(player, where);
  const drawers = await table
    .locator("[data-drawer]")
    .evaluateAll((all) => all.map((it) => it.dataset.drawer));
  for (const drawer of new Set(drawers)) {
    await table.locator(`[data-drawer="${drawer}"]`).first().dispatchEvent("click");
    await expect(table.locator(`[data-key="drawer-${drawer}"]`)).toBeVisible();
    await expectNoLeak(player, `${where}, in the drawer ${drawer}`);
  }
  await closeWindows(player);
}

/** Opens each sheet that Foundry lets this user open. */
function openEverySheet(player: Page) {
  return player.evaluate(async () => {
    const actors = game.actors.filter(({ visible }) => visible);
    const factions = actors.flatMap(({ items }) => items.filter(({ type }) => type === "faction"));
    for (const { sheet } of [...actors, ...factions])
      if (sheet.isVisible) await sheet.render({ force: true });
  });
}

async function saved(page: Page, action: string) {
  const download = page.waitForEvent("download");
  await page.locator(`.spark [data-action="${action}"]`).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("a word planted in every kind of hidden thing reaches no player's screen, and no export @both", async ({
  world,
}) => {
  const [gm, player] = await world.guideTable(1);
  await addFactions(gm);
  const npcs = await plantInFoundry(gm);
  await plantInSpark(gm, npcs[1]);
  await sendTable(gm, "goTo", { phase: "framing" });
  await sweepTable(player, "Framing");
  for (const part of ["platform", "tilt", "question"])
    await sendTable(gm, "write", { part, text: `A ${part}` });

  const conflict = await openConflict(gm);
  await conflict.send(gm, "declare", "Gisaku", { text: "I find out", attribute: "mind" });
  await showWindow(player);
  for (const npc of npcs) {
    await conflict.send(gm, "declare", "NeoNihon", {
      text: `Trick ${npcs.indexOf(npc)}`,
      attribute: "mind",
      npc,
      strengths: [0],
    });
    await expect(cardIn(player)).toContainText(`Trick ${npcs.indexOf(npc)}`);
    await expectNoLeak(player, `a Conflict, for NPC ${npcs.indexOf(npc)}`);
  }
  await expect(cardIn(player)).toContainText("A masked stranger");
  await sweepTable(player, "a Conflict on the Table");
  await conflict.send(gm, "declare", "NeoNihon", {
    text: "I stay hidden",
    attribute: "mind",
    npc: npcs[0],
    strengths: [0],
  });
  await conflict.send(gm, "roll", "Gisaku", { face: 1 });
  await conflict.send(gm, "roll", "NeoNihon", { face: 6 });
  await conflict.send(gm, "endBidding");
  await conflict.send(gm, "pay", "NeoNihon", { influence: 1 });
  await sweepTable(player, "Collaboration");
  await sendTable(gm, "moveOn");
  await sendTable(gm, "endScene");
  await plantInJournal(gm);
  await sendTable(gm, "goTo", { phase: "reflecting" });
  await sweepTable(player, "Reflecting");
  await sendTable(gm, "nextEpisode");
  await sweepTable(player, "Advancing");

  await openEverySheet(player);
  for (const window of ["setup", "chronicle", "map"])
    await player.evaluate((name) => game.system.api[name].open(), window);
  await player.locator("#spark-map").getByRole("checkbox").first().check();
  await expect(player.locator("#spark-map")).toContainText("Suki");
  await expectNoLeak(player, "the sheets, set-up, the chronicle and the map");
  const chat = await player.evaluate(() =>
    game.messages
      .filter(({ visible }) => visible)
      .map(({ content }) => content)
      .join(),
  );
  expect.soft(leaksIn(chat), "the chat's export").toEqual([]);
  const pages = await gm.evaluate(() =>
    game.journal.contents
      .flatMap(({ pages }) => pages.filter(({ flags }) => flags["spark-rpg"]).map(({ text }) => text.content))
      .join(),
  );
  expect.soft(leaksIn(pages), "the journal's records").toEqual([]);

  // The GM sees all of it, and her exports are passed around.
  await closeWindows(gm);
  await gm.evaluate(() => game.system.api.map.open());
  await gm.locator("#spark-map").getByRole("checkbox").first().check();
  await expect(gm.locator("#spark-map")).toContainText(`${MARK}Prepped`);
  expect.soft(leaksIn(await saved(gm, "export")), "the saved map").toEqual([]);
  await closeWindows(gm);
  await gm.evaluate(() => game.system.api.chronicle.open());
  for (const kind of ["html", "markdown"]) expect.soft(leaksIn(await saved(gm, kind)), kind).toEqual([]);
  expect
    .soft(leaksIn(await gm.evaluate(() => game.system.api.sharing.export())), "the setting file")
    .toEqual([]);
});

test("a banned user hides nothing from the others", async ({ world }) => {
  previewOnly();
  const [gm] = await world.guideTable(0);
  const shown = await gm.evaluate(async () => {
    await game.users.getName("Player 8").update({ role: CONST.USER_ROLES.NONE });
    const { seenAs } = await game.system.api.extension.loadKit();
    return seenAs(game.actors.getName("Suki"), "everyone").name;
  });
  expect(shown).toBe("Suki");
});
