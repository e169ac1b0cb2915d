import { expect, previewOnly, test } from "../support";
import { emptyScratchWorld, logIn } from "../support/licensed";
import { ready } from "../support/world";

test.use({ worldOptions: { routePrefix: "games/spark" } });
test.beforeEach(previewOnly);

test("the way in to a licensed Foundry: its join page, and only a scratch world", async ({ world, page }) => {
  await logIn(page, world.url, "Gamemaster");
  await ready(page);
  await page.evaluate(async () => void (await Actor.create({ name: "Precious", type: "pc" })));
  await expect(emptyScratchWorld(page)).rejects.toThrow(/only in a world with "scratch"/);
  expect(await page.evaluate(() => game.actors.size)).toBe(1);
  await page.evaluate(() => (game.world.title = "Spark scratch"));
  await emptyScratchWorld(page);
  expect(await page.evaluate(() => game.actors.size)).toBe(0);

  await test.step("links keep the route prefix, in the game and on the join page", async () => {
    expect(await page.evaluate(() => foundry.utils.getRoute("/icons/"))).toBe("/games/spark/icons");
    for (const address of [page.url(), world.url]) {
      if (address !== page.url()) await page.goto(address);
      const links = await page
        .locator("a[href*='user=']")
        .evaluateAll((all) => all.map(({ pathname }) => pathname));
      expect(links.length).toBeGreaterThan(0);
      expect(links.filter((link) => !link.startsWith("/games/spark/"))).toEqual([]);
    }
  });
});
