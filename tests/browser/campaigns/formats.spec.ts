import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { listFiles } from "../../../scripts/packs/files";
import { FORMAT } from "../../../src/data/stored";
import { button, expect, previewOnly, ready, systemOf, test } from "../support";
import { cardIn, status } from "../support/card";
import { hideTable, tableOf } from "../support/table";

const FORMAT_1 = "tests/fixtures/format-1";
const FORMAT_2 = "tests/fixtures/format-2";
const FORMAT_3 = "tests/fixtures/format-3";

/** All that a document stored, with only its format raised, and the grammar of format 2's one renamed term. */
const upgraded = (source: object) =>
  JSON.parse(JSON.stringify(source), (key, value) => {
    if (["modifiedTime", "lastModifiedBy"].includes(key)) return undefined;
    if (key === "influence" && value?.name === "Honour")
      return { ...value, plural: "Honours", gender: "masculine", onset: "vowel" };
    return key === "system" && value?.format < FORMAT ? { ...value, format: FORMAT } : value;
  });

/** This tab has all that the fixture's actors, messages and journal stored. */
async function expectWhole(page: Page, fixture: string) {
  for (const collection of ["actors", "messages", "journal"]) {
    const stored = listFiles(fixture, collection).map((file) =>
      JSON.parse(readFileSync(`${fixture}/${file}`, "utf8")),
    );
    const loaded = await page.evaluate(
      (name) => JSON.stringify(Object.fromEntries(game[name].map((it) => [it.id, it.toObject()]))),
      collection,
    );
    expect(JSON.parse(loaded)).toMatchObject(
      Object.fromEntries(stored.map((source) => [source._id, upgraded(source)])),
    );
  }
}

test.describe("a world that was played in format 1", () => {
  test.use({ worldOptions: { fixture: FORMAT_1 } });

  test("opens whole, and its open Conflict can be finished @both", async ({ world }) => {
    previewOnly();
    const gm = await world.join("Gamemaster");
    await expectWhole(gm, FORMAT_1);
    expect(await gm.evaluate(() => game.settings.get("spark-rpg", "inspirationCost"))).toBe(4);
    await expect(tableOf(gm)).toContainText(
      /Episode 2.*Will anyone yield\?.*gains a Talent.*Nobody is left behind.*Hard game · Welcome topics: Famine/s,
    );
    await hideTable(gm);

    await button(cardIn(gm), "Pass").click();
    await button(cardIn(gm), "Pay 1 Influence").click();
    await expect(status(cardIn(gm))).toHaveText(/wins\./);
    await expect(cardIn(gm)).toContainText("paid 2 Influence");

    await gm.evaluate(async () => {
      for (const actor of game.actors) await actor.sheet.render({ force: true });
      await game.system.api.map.open();
      await game.system.api.chronicle.open();
    });
    await expect(gm.locator("#spark-chronicle")).toContainText("Everyone gets down alive");
  });
});

test.describe("a world that was played in format 2", () => {
  test.use({ worldOptions: { fixture: FORMAT_2 } });

  test("opens whole, plays its held move, and its open Conflict can be finished", async ({ world }) => {
    previewOnly();
    const player = await world.join("Player 1");
    await expectWhole(player, FORMAT_2);
    await expect(tableOf(player)).toContainText(/Episode 2.*Will the gate open\?.*Honour/s);

    const gm = await world.join("Gamemaster", { collapsed: true });
    await hideTable(gm);
    await expect
      .poll(() => systemOf(player, "NeoNihon"))
      .toMatchObject({
        table: { boundaries: { lines: ["Spiders"], veils: ["Drowning"] } },
        prep: { notes: "The ferryman is the heir.", cards: [{ platform: "The night ferry" }] },
      });
    expect(await gm.evaluate(() => game.settings.get("spark-rpg", "format"))).toBe(FORMAT);
    await gm.evaluate(() =>
      game.system.api.conflict.open().then((id) => game.system.api.conflict.send(id, { type: "endBidding" })),
    );
    await button(cardIn(player), "Pay 1 Honour").click();
    await expect(status(cardIn(player))).toHaveText(/wins\./);
    expect(await player.evaluate(() => game.system.api.chronicle.markdown())).toMatch(
      /The Last Lift.*The dead can walk down.*Everyone who was alive at the top/s,
    );
    expect(await player.content()).not.toMatch(/ferry|Watashi/i);
  });
});

test.describe("a world that was played in format 3", () => {
  test.use({ worldOptions: { fixture: FORMAT_3 } });

  test("opens whole, plays its held move, and its open Conflict can be finished", async ({ world }) => {
    previewOnly();
    const player = await world.join("Player 1");
    await expectWhole(player, FORMAT_3);
    await expect(tableOf(player)).toContainText(
      /The toll bridge.*Will the gate open\?.*in the Shogun's name/s,
    );

    const gm = await world.join("Gamemaster", { collapsed: true });
    await hideTable(gm);
    await expect
      .poll(() => systemOf(player, "NeoNihon"))
      .toMatchObject({ table: { boundaries: { veils: ["Drowning"] } } });
    await button(cardIn(player), "Pay 1 Influence").click();
    await expect(status(cardIn(player))).toHaveText(/wins\./);
    expect(await player.evaluate(() => game.system.api.chronicle.markdown())).toMatch(
      /The Cable Year.*this is freight.*The porters sit down.*guards it all night/s,
    );
    expect(await player.content()).not.toMatch(/ferryman/i);
  });
});

test.describe("a world with an actor from a module that is switched off", () => {
  test.use({ worldOptions: { fixture: "tests/fixtures/disabled-module" } });

  test("is still marked as stored in the present format", async ({ world }) => {
    previewOnly();
    const gm = await world.join("Gamemaster");
    expect(await gm.evaluate(() => [...game.actors.invalidDocumentIds])).toEqual(["LeftByAModule000"]);
    await gm.evaluate(() => game.settings.set("spark-rpg", "format", 0));
    await gm.reload().then(() => ready(gm));
    await expect.poll(() => gm.evaluate(() => game.settings.get("spark-rpg", "format"))).toBe(FORMAT);
    expect(world.takeErrors(/LeftByAModule000 is invalid/)).toHaveLength(2);
  });
});
