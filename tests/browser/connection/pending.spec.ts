import type { Locator } from "@playwright/test";
import { button, expect, notice, openSheet, previewOnly, systemOf, test } from "../support";
import { enter, showCard, worksheet } from "../support/saving";

/** Long enough that nothing arrives until the test sets it back. */
const HELD = 60_000;

/** Clicks, and gives the control's mark before anything else can run. */
const markAfterClick = (control: Locator) =>
  control.evaluate((element: HTMLElement) => (element.click(), element.ariaBusy));

test.beforeEach(previewOnly);

test("a command's button is pending at once and through a redraw, and refuses a repeat", async ({
  world,
}) => {
  const { ana, his, hers, title } = await worksheet(world);
  const add = hers.locator("[data-form] [data-command]");
  await title.fill("Metropolis");
  world.setDelay(HELD);
  expect(await markAfterClick(add)).toBe("true");
  await ana.evaluate(() => game.system.api.setup.open());
  await add.click();
  await expect(notice(ana)).toContainText("still being sent");
  world.setDelay(0);
  await expect(add).not.toHaveAttribute("aria-busy");
  await expect(his.locator(".sp-worksheet-line")).toHaveCount(1);
});

test("a sheet's button is pending at once and through a redraw, and keeps its size", async ({ world }) => {
  const [brian] = await world.from("guide", ["Player 1"]);
  const die = button(await openSheet(brian, "Shimura"), /^Harm on the Heart/).first();
  const box = await die.boundingBox();
  world.setDelay(HELD);
  expect(await markAfterClick(die)).toBe("true");
  await openSheet(brian, "Shimura");
  expect(await die.getAttribute("aria-busy")).toBe("true");
  expect(await die.boundingBox()).toEqual(box);
  world.setDelay(0);
  await expect(die).not.toHaveAttribute("aria-busy");
});

test("each press of Gain 1 Influence counts, on a slow line too", async ({ world }) => {
  const [brian] = await world.from("guide", ["Player 1"]);
  const gain = button(await openSheet(brian, "Shimura"), "Gain 1 Influence");
  world.setDelay(HELD);
  for (let press = 0; press < 3; press++) await gain.click();
  world.setDelay(0);
  await expect.poll(() => systemOf(brian, "Shimura")).toMatchObject({ influence: 7 });
  await expect(gain).not.toHaveAttribute("aria-busy");
});

test("words typed while a form's command is on its way stay when it lands", async ({ world }) => {
  const { his, title } = await worksheet(world);
  await expect(title).toBeVisible();
  world.setDelay(HELD);
  await enter(title, "Metropolis");
  await title.fill("Moby");
  world.setDelay(0);
  await expect(his.locator(".sp-worksheet-line")).toContainText("Metropolis");
  await expect(title.page().locator("#spark-setup [aria-busy]")).toHaveCount(0);
  await expect(title).toHaveValue("Moby");
});

test("every copy of a module's card shows that its button is pending", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const copies = await showCard(gm, 2);
  await button(copies, "Say").first().click();
  await expect(copies.locator("[aria-busy]")).toHaveCount(2);
  await gm.evaluate(() => globalThis.land());
  await expect(copies.locator("[aria-busy]")).toHaveCount(0);
});

test("no window fetches a template for its second drawing", async ({ world }) => {
  const [gm] = await world.from("factions");
  await gm.evaluate(async () => {
    const { table, map, chronicle, setup } = game.system.api;
    await Promise.all([table.open(), map.open(), chronicle.open(), setup.open()]);
    const { sheet, items } = game.actors.getName("Shimura");
    await Promise.all([sheet, items.contents[0].sheet].map((each) => each.render({ force: true })));
  });
  const fetched = world.templateFetches(gm);
  await gm.evaluate(() =>
    Promise.all([...foundry.applications.instances.values()].map(async (each) => void (await each.render()))),
  );
  expect(fetched).toBeGreaterThan(0);
  expect(world.templateFetches(gm)).toBe(fetched);
});

test("two sheets that open together fetch no more templates than one", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const fetchesFor = async (page, names: string[]) => {
    const before = world.templateFetches(page);
    await page.evaluate(
      async (all) =>
        void (await Promise.all(all.map((name) => game.actors.getName(name).sheet.render({ force: true })))),
      names,
    );
    return world.templateFetches(page) - before;
  };
  expect(await fetchesFor(gm, ["Shimura", "Gisaku"])).toBe(await fetchesFor(brian, ["Shimura"]));
});
