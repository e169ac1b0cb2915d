import { button, expect, test } from "../support";
import { click, setupOf } from "../support/setup";

test("a new PC has a monogram until their player picks a portrait", async ({ world }) => {
  const [gm, ana] = await Promise.all(["Gamemaster", "Player 1"].map((user) => world.join(user)));
  await gm.evaluate(() => game.system.api.setup.quickStart({ setting: "neonihon", players: 1 }));
  for (const name of ["Choose a character", "Create a character", /^Concept/]) await click(ana, name);
  const token = () => gm.evaluate(() => game.actors.getName("Rin")?.prototypeToken.texture.src);
  const name = setupOf(ana).getByLabel("Name", { exact: true });
  await name.fill("Rin");
  await name.press("Enter");
  await expect.poll(token).toContain("monograms/r-");

  await click(ana, "Choose a portrait");
  await button(ana, "A pilot with a headset").click();
  await expect.poll(token).toContain("gallery/pilot.svg");

  await name.fill("Mio");
  await name.press("Enter");
  await gm.waitForFunction(() => game.actors.getName("Mio"));
  expect(await gm.evaluate(() => game.actors.getName("Mio").img)).toContain("gallery/pilot.svg");
});
