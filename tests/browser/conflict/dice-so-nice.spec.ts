import { button, expect, loadDice, previewOnly, test } from "../support";
import { cardIn, odds, openConflict, scores, showWindow, side, status } from "../support/card";

test.use({ worldOptions: { modules: ["tests/browser/support/dice-so-nice"] } });
test.beforeEach(previewOnly);

const land = (page) => page.evaluate(() => game.dice3d.land());

/** Shimura is about to roll a 6, and NeoNihon a 1. */
async function beforeTheRoll(world) {
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: null, NeoNihon: null });
  await loadDice(gm, [6, 1]);
  return { gm, brian, conflict };
}

test("each result shows when its die lands, in its roller's colours", async ({ world }) => {
  const { gm, brian, conflict } = await beforeTheRoll(world);
  const cards = [cardIn(brian), await showWindow(brian)];
  const chances = await odds(cardIn(brian)).getAttribute("aria-label");
  await button(cardIn(brian), "Roll d6").click();
  await expect(side(cardIn(gm), "Shimura")).toContainText("Rolling…");
  await button(cardIn(gm), "Roll d8+3").click();
  await expect.poll(async () => (await conflict.view(brian)).phase).toBe("boosting");

  for (const card of cards) {
    await expect(side(card, "NeoNihon")).toContainText("Rolling…");
    await expect(scores(card)).toHaveCount(0);
    await expect(odds(card)).toHaveAccessibleName(chances);
    await expect(card).not.toContainText(/Leads|boost or pass/);
    await expect(button(card, /^Roll/)).toHaveCount(0);
  }
  await land(brian);
  for (const card of cards) await expect(scores(card)).toHaveText(["6"]);
  await land(brian);
  for (const card of cards) await expect(scores(card)).toHaveText(["6", "4"]);
  await expect(status(cardIn(brian))).toHaveText("Waiting for the GM to boost or pass.");
  expect(await brian.evaluate(() => game.dice3d.colours)).toEqual(["Player 1", "Gamemaster"]);
});

test("a die that never lands, and a screen with no 3D dice, both show the result", async ({ world }) => {
  const { gm, brian, conflict } = await beforeTheRoll(world);
  await gm.evaluate(() => (game.dice3d = undefined));
  await conflict.send(brian, "roll", "Shimura");
  await expect(scores(cardIn(gm))).toHaveText(["6"]);
  await expect(scores(cardIn(brian))).toHaveText(["6"], { timeout: 20_000 });
  await land(brian);
  await expect(scores(cardIn(brian))).toHaveText(["6"]);
});

test("a win's moment waits for the last die", async ({ world }) => {
  const { gm, brian, conflict } = await beforeTheRoll(world);
  await conflict.send(gm, "roll", "NeoNihon", { face: 1 });
  await conflict.send(gm, "roll", "Shimura");
  await conflict.send(gm, "endBidding");
  await land(gm);
  await conflict.send(gm, "pay", "Shimura", { influence: 1 });
  await expect(gm.locator(".sp-moment")).toContainText("Shimura wins");
  await expect(brian.locator(".sp-moment")).toHaveCount(0);
  await land(brian);
  await expect(brian.locator(".sp-moment")).toContainText("Shimura wins");
});

test("with “only my dice”, Spark shows and sounds the dice that the module skips", async ({ world }) => {
  const { gm, brian, conflict } = await beforeTheRoll(world);
  for (const page of [gm, brian]) await page.evaluate(() => (game.dice3d.onlyShowOwnDice = true));
  await conflict.send(brian, "roll", "Shimura");
  await expect(scores(cardIn(brian))).toHaveText(["6"]);
  await expect(side(cardIn(gm), "Shimura")).toContainText("Rolling…");
  await land(gm);
  await expect(scores(cardIn(gm))).toHaveText(["6"]);
  const rattles = (page) =>
    page.evaluate(() => playedSounds.filter(({ src }) => src === CONFIG.sounds.dice).length);
  expect([await rattles(brian), await rattles(gm)]).toEqual([1, 0]);
});
