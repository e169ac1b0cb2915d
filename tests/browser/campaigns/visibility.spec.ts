import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { closeWindows, expect, loadDice, openSheet, test, uuid } from "../support";
import { cardIn, openConflict, showWindow } from "../support/card";
import {
  leaksIn,
  MARK,
  playPrivateConflict,
  plantForAnotherGM,
  plantInFoundry,
  plantInJournal,
  plantInPlay,
  plantInSpark,
} from "../support/secrets";
import { addFactions, hideTable, sendAll, sendTable, writing } from "../support/table";

async function expectNoLeak(page: Page, where: string) {
  expect.soft(leaksIn(await page.content()), where).toEqual([]);
}

/** The Table, and each of its drawers. */
async function sweepTable(player: Page, where: string) {
  const pages = await player.evaluate(async () => {
    await game.system.api.table.open();
    const window = foundry.applications.instances.get("spark-table");
    const find = (selector) => window.element.querySelector(selector);
    const seen = { "no drawer": document.documentElement.outerHTML };
    const drawers = [...window.element.querySelectorAll("[data-drawer]")].map((it) => it.dataset.drawer);
    for (const drawer of new Set(drawers)) {
      find(`[data-drawer="${drawer}"]`).click();
      while (!find(`[data-key="drawer-${drawer}"]`))
        await new Promise((drawn) => Hooks.once("renderTableWindow", drawn));
      seen[`the drawer ${drawer}`] = document.documentElement.outerHTML;
    }
    return seen;
  });
  for (const [drawer, html] of Object.entries(pages))
    expect.soft(leaksIn(html), `${where}, with ${drawer}`).toEqual([]);
  await closeWindows(player);
}

/** The display, under the GM's own login. */
async function sweepDisplay(gm: Page, where: string) {
  const shown = await gm.evaluate(async () => {
    await game.system.api.table.open({ display: true });
    return document.querySelector(".sp-display").innerHTML + document.body.innerText;
  });
  expect.soft(leaksIn(shown), `the display, in ${where}`).toEqual([]);
}

async function leaveDisplay(gm: Page) {
  await gm.keyboard.press("Escape");
  await expect(gm.locator(".sp-display")).toHaveCount(0);
}

/** Opens each sheet that Foundry lets this user open, and the windows that anyone can. */
function openEverything(player: Page) {
  return player.evaluate(async () => {
    const actors = game.actors.filter(({ visible }) => visible);
    const factions = actors.flatMap(({ items }) => items.filter(({ type }) => type === "faction"));
    for (const { sheet } of [...actors, ...factions])
      if (sheet.isVisible) await sheet.render({ force: true });
    for (const name of ["setup", "chronicle", "map"]) await game.system.api[name].open();
  });
}

async function sweepWindows(player: Page, when: string) {
  await openEverything(player);
  // By keyboard, since a click so soon after the last sweep's, on the same spot, would count as a double click.
  await player.locator("#spark-map").getByRole("checkbox").first().press("Space");
  await expect(player.locator("#spark-map")).toContainText("Suki");
  await expectNoLeak(player, `the sheets, set-up, the chronicle and the map, at ${when}`);
  await closeWindows(player);
}

/** Saves the guide's campaign, and puts a copy of it in play with nobody cast. */
async function restoreUncast(gm: Page, player: Page) {
  const copy = await gm.evaluate(async (setting) => {
    const { campaigns } = game.system.api;
    const text = await campaigns.save(setting);
    const nobody = Object.fromEntries(JSON.parse(text).actors.map(({ _id }) => [_id, ""]));
    const restored = await campaigns.restore(new Blob([text]), nobody);
    await campaigns.switchTo(restored);
    return restored;
  }, uuid("NeoNihon"));
  await player.waitForFunction((setting) => game.system.api.table.view().people[0].actor === setting, copy);
}

async function saved(page: Page, action: string) {
  const download = page.waitForEvent("download");
  await page.locator(`.spark [data-action="${action}"]`).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("a word planted in every kind of hidden thing reaches no player's screen, and no export", async ({
  world,
}) => {
  const [gm] = await world.from("factions", ["Gamemaster"], { collapsed: true });
  await hideTable(gm);
  const player = await world.join("Player 1");
  const npcs = await plantInFoundry(gm);
  await plantInSpark(gm, npcs[1]);
  await plantForAnotherGM(gm);
  await sendTable(gm, "goTo", { phase: "framing" });
  await sweepTable(player, "Framing");
  await sweepDisplay(gm, "Framing");
  await sendAll(gm, ...writing("Words"));

  await gm.evaluate(async (npc) => {
    await fromUuidSync(npc).update({ "ownership.default": 2 });
    await game.system.api.table.send({ type: "enter", npc });
    await fromUuidSync(npc).update({ "ownership.default": 0 });
  }, npcs[0]);
  await sweepDisplay(gm, "a scene whose NPC on stage was hidden again");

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
    await sweepDisplay(gm, `a Conflict, for NPC ${npcs.indexOf(npc)}`);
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
  await expect(gm.locator(".sp-display .sp-moment")).toContainText("Someone wins");
  await sweepDisplay(gm, "a payoff");
  await playPrivateConflict(gm, async () => {
    await sweepTable(player, "a private Conflict");
    await sweepDisplay(gm, "a private Conflict");
  });
  await sweepTable(player, "Collaboration");
  await sendAll(gm, "moveOn", "endScene");
  await plantInJournal(gm);
  await sendTable(gm, "goTo", { phase: "reflecting" });
  await sweepTable(player, "Reflecting");
  await sendTable(gm, "nextEpisode");
  await sweepTable(player, "Advancing");
  await sweepDisplay(gm, "Advancing");

  await sweepWindows(player, "the end");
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
  await leaveDisplay(gm);
  await closeWindows(gm);
  await gm.evaluate(() => game.system.api.map.open());
  await gm.locator("#spark-map").getByRole("checkbox").first().check();
  await expect(gm.locator("#spark-map")).toContainText(`${MARK}Prepped`);
  expect.soft(leaksIn(await saved(gm, "export")), "the saved map").toEqual([]);
  await closeWindows(gm);
  await gm.evaluate(() => game.system.api.chronicle.open());
  await gm.locator('.spark [data-action="saving"]').click();
  for (const kind of ["book", "markdown", "nextTime"])
    expect.soft(leaksIn(await saved(gm, kind)), kind).toEqual([]);
  expect
    .soft(leaksIn(await gm.evaluate(() => game.system.api.sharing.export())), "the setting file")
    .toEqual([]);
  const download = gm.waitForEvent(
    "download",
    (file) => file.suggestedFilename() === "neonihon-gm-only.json",
  );
  const forGM = await gm.evaluate(() => game.system.api.sharing.export(undefined, { secrets: true }));
  expect(leaksIn(forGM).sort()).toEqual(["Sample", "Strength", "Talent"].map((kind) => MARK + kind));
  await download;

  await restoreUncast(gm, player);
  await sweepTable(player, "a restored campaign");
  await sweepWindows(player, "a restore");
});

test.describe("with the Companions", () => {
  test.use({ worldOptions: { modules: ["companions/dist"] } });

  test("a Faction that is hidden after it was known stays so when it is deleted, and after a restore", async ({
    world,
  }) => {
    const [gm, player] = await world.guideTable(1);
    await hideTable(gm);
    await addFactions(gm);
    const faction = await plantInPlay(gm);
    const prep = (type: string, fields: object) =>
      gm.evaluate(
        async ([setting, command]) =>
          void (await (await game.system.api.extension.loadKit()).send("prep", setting, command)),
        [uuid("NeoNihon"), { type, ...fields }],
      );
    const other = await gm.evaluate(() => game.actors.getName("NeoNihon").items.getName("Guild").id);
    await loadDice(gm, [4, 1, 2]);
    const tie = { actor: uuid("Shimura"), from: other, to: faction, text: "fears" };
    await sendAll(gm, ["goTo", { phase: "reflecting" }], "nextEpisode", "rollAdvancing");
    await sendAll(gm, ["tie", tie], "settleAgendas");
    const guild = await openSheet(gm, "The Ferry Guild");
    await guild.getByLabel("What you set out to do").fill("Stop the bridge");
    await guild.getByRole("button", { name: "Declare a conflict" }).click();
    await expect(player.locator("#chat")).toContainText(`${MARK}Organisation`);
    const sheet = await openSheet(player, "Gisaku");
    await expect(sheet).toContainText(`${MARK}Answer`);

    await prep("hideFaction", { faction });
    await expect.poll(async () => leaksIn(await player.content())).toEqual([]);
    await expect(sheet).toContainText("Whom do you trust?");
    await sweepTable(player, "a hidden Faction");
    await sweepWindows(player, "the hiding");

    await gm.evaluate(
      async ([setting, id]) => {
        const item = fromUuidSync(setting).items.get(id);
        await fromUuidSync(item.system.face).delete();
        await item.delete();
      },
      [uuid("NeoNihon"), faction],
    );
    await player.waitForFunction((at) => fromUuidSync(at).system.prep.ties.length === 0, uuid("NeoNihon"));
    await sweepTable(player, "a deleted Faction");
    await sweepWindows(player, "the deletion");

    await restoreUncast(gm, player);
    await sweepTable(player, "a restored campaign");
    await sweepWindows(player, "a restore");
  });
});
