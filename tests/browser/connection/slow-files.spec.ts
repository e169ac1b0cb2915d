/** Screens load on first use, and the world doesn't wait for them. */
import type { Page } from "@playwright/test";
import { expect, openSheet, previewOnly, test, update } from "../support";

test.beforeEach(previewOnly);

/** Keeps a tab's matching requests waiting. Resolves `asked` at the first, and lets them all go on `release`. */
async function holdBack(page: Page, pattern: RegExp) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return { asked: page.waitForRequest(pattern), release };
}

test("the welcome stays shut when the world is filled while it loads", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const { asked, release } = await holdBack(gm, /chunks\/setup-/);
  await gm.reload();
  const script = (await asked).url();
  await gm.evaluate(async () => void (await Actor.create({ name: "The Valley", type: "setting" })));
  release();
  await gm.evaluate(async (url) => void (await import(url)), script);

  await expect(await openSheet(gm, "The Valley")).toBeVisible();
  await gm.waitForLoadState("networkidle");
  await expect(gm.locator("#spark-setup")).toHaveCount(0);
});

test("a window shows what changed while its first drawing waited for a file", async ({ world }) => {
  const [gm] = await world.from("quickStart");
  const { asked, release } = await holdBack(gm, /\/packs\//);
  await gm.evaluate(() => void game.system.api.setup.open());
  await asked;
  await update(gm, "NeoNihon", { "system.setup.catalyst": "The last cable lift" });
  release();
  await expect(gm.locator("#spark-setup").getByLabel("The Catalyst")).toHaveValue("The last cable lift");
});

test("no template is fetched twice", async ({ world }) => {
  const [gm, brian] = await world.from("factions", ["Gamemaster", "Player 1"]);

  await test.step("two sheets that open together fetch no more than one", async () => {
    const fetchesFor = async (page: Page, names: string[]) => {
      const before = world.templateFetches(page);
      await page.evaluate(
        async (all) =>
          void (await Promise.all(
            all.map((name) => game.actors.getName(name).sheet.render({ force: true })),
          )),
        names,
      );
      return world.templateFetches(page) - before;
    };
    expect(await fetchesFor(gm, ["Shimura", "Gisaku"])).toBe(await fetchesFor(brian, ["Shimura"]));
  });

  await test.step("no window fetches one for its second drawing", async () => {
    await gm.evaluate(async () => {
      const { table, map, chronicle, setup } = game.system.api;
      await Promise.all([table.open(), map.open(), chronicle.open(), setup.open()]);
      await game.actors.getName("Shimura").items.contents[0].sheet.render({ force: true });
    });
    const fetched = world.templateFetches(gm);
    await gm.evaluate(() =>
      Promise.all(
        [...foundry.applications.instances.values()].map(async (each) => void (await each.render())),
      ),
    );
    expect(fetched).toBeGreaterThan(0);
    expect(world.templateFetches(gm)).toBe(fetched);
  });
});
