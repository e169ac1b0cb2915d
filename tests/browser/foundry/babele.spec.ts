/** Setting up from compendiums whose names are all translated. */
import type { Page } from "@playwright/test";
import { button, closeWindows, drop, expect, openSheet, previewOnly, test } from "../support";
import { World } from "../support/world";

test.use({ worldOptions: { modules: ["tests/fixtures/babele"] } });
previewOnly();

const quickStart = (page: Page) =>
  page.evaluate(() => game.system.api.setup.quickStart({ setting: "neonihon", players: 2 }));

async function stepByStep(page: Page) {
  await button(page.locator("#spark-setup"), /step by step/i)
    .first()
    .click();
  await page.waitForFunction(() => game.actors.size > 0);
}

/** A world's Setting, by ids alone. */
const layout = (page: Page) =>
  page.evaluate(() => {
    const { system, itemTypes } = game.actors.find(({ type }) => type === "setting");
    const stemOf = (faction) => itemTypes.belief.find(({ name }) => name === faction.system.belief)?.id;
    return {
      offered: system.setup.factions.map(({ id, belief }) => [id, belief]),
      factions: itemTypes.faction.map((faction) => [faction.id, stemOf(faction), faction.system.face]),
      ties: system.table.ties.map(({ from, to }) => [from, to]),
      pcs: system.table.roster.map(({ actor }) => actor),
    };
  });

/** What going step by step makes, and then what a quick start makes in its place. */
async function layouts(gm: Page) {
  await stepByStep(gm);
  const offered = await layout(gm);
  await closeWindows(gm);
  await gm.evaluate(async () => void (await Actor.deleteDocuments(game.actors.map(({ id }) => id))));
  await quickStart(gm);
  return [offered, await layout(gm)];
}

test("translated compendiums give the same table as English ones", async ({ world, browser, generation }) => {
  const gm = await world.join("Gamemaster");

  await test.step("step by step, and by a quick start", async () => {
    const english = await new World(browser, { generation }, world.shared).start();
    try {
      const [translated, original] = await Promise.all([gm, await english.join("Gamemaster")].map(layouts));
      for (const { offered, ties } of original) expect(offered.length + ties.length).toBeGreaterThan(0);
      expect(translated).toEqual(original);
    } finally {
      await english.close();
    }
  });

  await test.step("Spark's own fields are translated, and a dropped Faction keeps its Belief", async () => {
    const setting = () => gm.evaluate(() => game.actors.getName("nohiNoeN").toObject());
    const { system, items } = await setting();
    expect(system.genre).toBe("SHOGUNATE SCIENCE FICTION");
    expect(system.table.ties[0].text).toMatch(/^[^a-z]+$/);

    const faction = items.find(({ type }) => type === "faction");
    await gm.evaluate(
      async (id) => void (await game.actors.getName("nohiNoeN").items.get(id).delete()),
      faction._id,
    );
    const sheet = await openSheet(gm, "nohiNoeN");
    await drop(sheet.locator(".window-content"), {
      type: "Item",
      uuid: `Compendium.spark-rpg.neonihon-items.Item.${faction._id}`,
    });
    const dropped = async () => (await setting()).items.find(({ _id }) => _id === faction._id)?.system;
    await expect
      .poll(dropped)
      .toMatchObject({ belief: faction.system.belief, mandate: expect.stringMatching(/^[^a-z]+$/) });
  });
});
