import { button, expect, loadDice, previewOnly, ready, systemOf, test } from "../support";
import { cardWindow, closeWindow, declare, openConflict, status } from "../support/card";

test.use({ worldOptions: { collapsed: true } });

test("a Conflict in its window, with the sidebar collapsed, on a slow line that drops", async ({ world }) => {
  previewOnly();
  const [gm, brian] = await world.guideTable(1);
  const [hers, his] = [gm, brian].map(cardWindow);
  await loadDice(gm, [1]);
  world.setDelay(150);

  await test.step("the Conflict comes to the GM, and is played", async () => {
    await button(brian, "Start a Conflict").click();
    await expect(status(hers)).toHaveText("Your move: say what you want to happen.");
    await declare(his, "I hold the bridge", "Body");
    const conflict = await openConflict(gm);
    await conflict.between({ Gisaku: 3 });
    await button(his, "Roll d10").click();
    await button(his, "Body d10 → d8: +2 for 1 Harm").click();
    await button(his, "+1 for 1 Influence").click();
    await expect(his).toContainText("In the lead.");
    await conflict.send(gm, "pass", "Gisaku");
  });

  await test.step("the GM's connection drops between the charge and its reply", async () => {
    const { lost } = world.loseReply(gm, ({ documentName }) => documentName === "Actor");
    await button(his, "Pay 1 Influence").click();
    await lost;
    await world.disconnect(gm);
    await expect(brian.locator(".sp-connection")).toContainText("Waiting for the GM to reconnect");
    await Promise.all([gm.waitForEvent("load").then(() => ready(gm)), world.reconnect(gm)]);
  });

  for (const page of [gm, brian]) {
    await expect(status(cardWindow(page))).toHaveText("Shimura wins.", { timeout: 30_000 });
    expect(await systemOf(page, "Shimura")).toMatchObject({
      influence: 2,
      attributes: { body: { harm: 1 } },
    });
    expect(await page.evaluate(() => ui.sidebar.expanded)).toBe(false);
  }

  await test.step("the next one comes to a player whose window is closed", async () => {
    await closeWindow(brian);
    await button(gm, "Start a Conflict").click();
    await expect(status(his)).toContainText("Your move");
  });

  await test.step("a card that is deleted makes way for another", async () => {
    await expect(button(brian, "Conflict: your move")).toBeVisible();
    await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
    await expect(button(brian, "Start a Conflict")).toBeVisible();
  });
});
