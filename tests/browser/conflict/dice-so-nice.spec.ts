import { button, expect, loadDice, previewOnly, test } from "../support";
import { cardIn, odds, openConflict, scores, showWindow, side, status } from "../support/card";
import { holdTimers } from "../support/timers";

test.use({ worldOptions: { seed: "guide", modules: ["tests/browser/support/dice-so-nice"] } });
test.beforeEach(previewOnly);

const land = (page) => page.evaluate(() => game.dice3d.land());

/** How long Spark waits for a die to land. */
const LONGEST_FALL = 8000;

test("a result waits for its 3D die, and for no die that isn't falling", async ({ world }) => {
  const [gm, brian] = [await world.join("Gamemaster"), await world.join("Player 1")];
  const [, giveUp] = await Promise.all([gm, brian].map((page) => holdTimers(page, LONGEST_FALL)));
  await loadDice(gm, [6, 1, 6, 1]);
  let conflict = await openConflict(gm);
  await conflict.between({ Shimura: null, NeoNihon: null });

  await test.step("each result shows when its die lands, in its roller's colours", async () => {
    const cards = [cardIn(brian), await showWindow(brian)];
    await expect(side(cardIn(brian), "NeoNihon")).toBeVisible();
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

  await test.step("a win's moment waits for the last die", async () => {
    await conflict.send(gm, "endBidding");
    await land(gm);
    await conflict.send(gm, "pay", "Shimura", { influence: 1 });
    await expect(brian.locator(".sp-moment")).toContainText("Shimura wins");
    await expect(gm.locator(".sp-moment")).toHaveCount(0);
    await land(gm);
    await expect(gm.locator(".sp-moment")).toContainText("Shimura wins");
  });

  conflict = await openConflict(gm);
  await conflict.between({ Shimura: null, NeoNihon: null });

  await test.step("with “only my dice”, Spark shows and sounds the dice that the module skips", async () => {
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

  await test.step("a die that never lands, and a screen with no 3D dice, both show the result", async () => {
    await gm.evaluate(() => (game.dice3d = undefined));
    await brian.evaluate(() => (game.dice3d.onlyShowOwnDice = false));
    await conflict.send(gm, "roll", "NeoNihon");
    await expect(scores(cardIn(gm))).toHaveText(["6", "4"]);
    await expect(side(cardIn(brian), "NeoNihon")).toContainText("Rolling…");
    await giveUp();
    await expect(scores(cardIn(brian))).toHaveText(["6", "4"]);
    await land(brian);
    await expect(scores(cardIn(brian))).toHaveText(["6", "4"]);
  });
});
