import { button, expect, openSheet, previewOnly, ready, systemOf, test } from "../support";
import { cardIn, declare, status } from "../support/card";
import { CALENDAR, storeClutter, tick } from "../support/clutter";
import { banner, watchReload } from "../support/connection";
import { click, setupOf } from "../support/setup";
import { sendTable } from "../support/table";

test.use({ worldOptions: { untouched: true, modules: [CALENDAR] } });

test("a first evening in a crowded world survives a sleeping phone, a calendar and a dropped line", async ({
  world,
}) => {
  previewOnly();
  test.slow();
  // What the whole crowd costs is in the benchmark.
  storeClutter(world.data, 0.1);
  await world.restart();
  const gm = await world.join("Gamemaster");
  const [ana, ben] = await Promise.all([world.join("Player 1"), world.join("Player 2")]);
  const characterOf = (page) =>
    page.evaluate(() => ({ name: game.user.character.name, actor: game.user.character.uuid }));

  await test.step("the quick start seats both players", async () => {
    await click(gm, "Quick start: NeoNihon");
    await click(gm, "Skip the opening");
    await button(setupOf(ana), /^Play /)
      .first()
      .click();
    await button(setupOf(ben), /^Play /)
      .last()
      .click();
    for (const page of [ana, ben]) await page.waitForFunction(() => game.user.character?.isOwner);
    await sendTable(gm, "goTo", { phase: "collaborating" });
  });
  const [hers, his] = await Promise.all([characterOf(ana), characterOf(ben)]);
  const influenceAt = async (page) => (await systemOf(page, hers.name)).influence;
  const before = await influenceAt(gm);
  const reloads = await Promise.all([gm, ben].map(watchReload));

  await test.step("Ana's phone sleeps through a gift, and neither its + nor a macro overwrites that", async () => {
    const plus = button(await openSheet(ana, hers.name), "Gain 1 Influence");
    await expect(plus).toBeVisible();
    world.fallSilent(ana);
    await sendTable(gm, "adjustInfluence", { actor: hers.actor, by: 5 });
    const reloaded = ana.waitForEvent("load");
    await plus.evaluate((control: HTMLElement) => {
      // She wakes it two minutes later, and presses before any timer has run.
      const { now } = Date;
      Date.now = () => now() + 120_000;
      control.click();
      void game.user.character.update({ "system.influence": 0 });
    });
    await reloaded.then(() => ready(ana));
    expect([await influenceAt(ana), await influenceAt(gm)]).toEqual([before + 5, before + 5]);
    reloads.push(await watchReload(ana));
  });

  await test.step("the calendar ticks while Ben is cut off", async () => {
    await world.disconnect(ben);
    await tick(gm);
    await world.reconnect(ben);
    await expect(banner(ben)).toHaveText("");
  });

  const card = await gm.evaluate(() => game.system.api.conflict.open());
  const send = (page, command: object) =>
    page.evaluate(([id, sent]) => game.system.api.conflict.send(id, sent), [card, command]);
  await Promise.all([
    declare(cardIn(ana), "The gate opens", "Mind"),
    declare(cardIn(ben), "The gate stays shut", "Heart"),
  ]);
  for (const [{ actor }, face] of [
    [hers, 4],
    [his, 1],
  ])
    await send(gm, { type: "roll", actor, face });

  await test.step("the GM's line drops during the bidding, and the Conflict is settled once", async () => {
    await world.disconnect(gm);
    await expect(banner(gm)).toContainText("You are offline");
    await world.reconnect(gm);
    await ben.waitForFunction(() => game.users.activeGM);
    await button(cardIn(ben), "Pass").click();
    await button(cardIn(ana), "Pay 1 Influence").click();
    for (const page of [gm, ana, ben]) {
      await expect(status(cardIn(page))).toHaveText(/wins\./);
      expect(await influenceAt(page)).toBe(before + 4);
    }
  });
  expect(await Promise.all(reloads.map((wasReloaded) => wasReloaded()))).toEqual([false, false, false]);
});
