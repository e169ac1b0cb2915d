import { button, expect, loadDice, previewOnly, ready, systemOf, test } from "../support";
import { cardWindow, declare, scoreOf, side, status } from "../support/card";

test.use({ worldOptions: { collapsed: true } });

test("the guide's Conflict, with the sidebar collapsed, on a slow line that drops", async ({ world }) => {
  previewOnly();
  const pages = await world.guideTable();
  const [gm, , chris] = pages;
  const [gmCard, brianCard, chrisCard, daveCard] = pages.map(cardWindow);
  await loadDice(gm, [2, 1, 5]);
  world.setDelay(150);

  await test.step("the Conflict comes to everyone", async () => {
    await button(pages[1], "Start a Conflict").click();
    await declare(brianCard, "I find the tracks of the Saika", "Mind", ["Military", "Reconnaissance"]);
    await declare(chrisCard, "Shimura sees his error", "Heart", [
      "Villages",
      "Leadership",
      "Confidence-Building",
    ]);
    await button(side(daveCard, "Gisaku"), "Support").click();
    await declare(gmCard, "The storm strikes the village", "Body");
  });

  await test.step("they roll and bid", async () => {
    await button(brianCard, "Roll d6+3").click();
    await expect(scoreOf(chrisCard, "Shimura")).toHaveText("5");
    await button(chrisCard, "Roll d10+6").click();
    await expect(scoreOf(gmCard, "Gisaku")).toHaveText("7");
    await button(gmCard, "Roll d6+3").click();
    await button(chrisCard, "Heart d8 → d6: +2 for 1 Harm").click();
    for (const card of [brianCard, gmCard]) {
      await expect(scoreOf(card, "Gisaku")).toHaveText("9");
      await button(card, "Pass").click();
    }
  });

  await test.step("the GM's connection drops between the charge and its reply", async () => {
    const { lost } = world.loseReply(gm, ({ documentName }) => documentName === "Actor");
    await button(chrisCard, "Pay 1 Influence").click();
    await lost;
    await world.disconnect(gm);
    await expect(chris.locator(".sp-connection")).toContainText("Waiting for the GM to reconnect");
    await Promise.all([gm.waitForEvent("load").then(() => ready(gm)), world.reconnect(gm)]);
  });

  for (const page of pages) {
    await expect(status(cardWindow(page))).toHaveText("Gisaku wins.", { timeout: 30_000 });
    expect(await systemOf(page, "Gisaku")).toMatchObject({
      influence: 3,
      attributes: { heart: { harm: 1 } },
    });
    expect(await page.evaluate(() => ui.sidebar.expanded)).toBe(false);
  }
  await button(chris, "Start a Conflict").click();
  await expect(status(gmCard)).toHaveText("Your move: say what you want to happen.");
});
