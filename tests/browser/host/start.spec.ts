import { expect, previewOnly, test } from "../support";
import { emptyScratchWorld, logIn } from "../support/licensed";
import { ready } from "../support/world";

test.beforeEach(previewOnly);

test("the preview host throws on what it doesn't know @both", async ({ world, generation }) => {
  const gm = await world.join("Gamemaster");
  const messages = await gm.evaluate(
    async (otherMode) => {
      const attempts = [
        () => game.canvas,
        () => mergeObject({}, {}),
        () => Hooks.on("renderChatMessage", () => {}),
        () => game.i18n.localize("SPARK.NoSuchKey"),
        () => game.settings.get("core", otherMode),
        () => new Roll("1d6").toMessage({}, { [otherMode]: "public" }),
        () => foundry.applications.handlebars.renderTemplate("systems/spark-rpg/none.hbs", {}),
      ];
      return Promise.all(
        attempts.map((attempt) =>
          Promise.resolve()
            .then(attempt)
            .then(
              () => "allowed",
              () => "threw",
            ),
        ),
      );
    },
    generation === 13 ? "messageMode" : "rollMode",
  );
  expect(messages).toEqual(Array(7).fill("threw"));
  expect(world.takeErrors(/none\.hbs/)).toHaveLength(1);
});

test("the way in to a licensed Foundry: its join page, and only a scratch world", async ({ world, page }) => {
  await logIn(page, world.url, "Gamemaster");
  await ready(page);
  await page.evaluate(async () => void (await Actor.create({ name: "Precious", type: "pc" })));
  await expect(emptyScratchWorld(page)).rejects.toThrow(/only in a world with "scratch"/);
  expect(await page.evaluate(() => game.actors.size)).toBe(1);
  await page.evaluate(() => (game.world.title = "Spark scratch"));
  await emptyScratchWorld(page);
  expect(await page.evaluate(() => game.actors.size)).toBe(0);
});
