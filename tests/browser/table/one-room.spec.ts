import { button, expect, expectAccessible, test } from "../support";
import { status } from "../support/card";
import { group, press, sendTable, statusAt, tableOf } from "../support/table";

test("one laptop plays from the opening to a Conflict of 8 clicks, and a phone takes over a seat", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster", { viewport: { width: 1366, height: 768 } });
  const setup = gm.locator("#spark-setup");
  await button(setup, "In one room").click();
  await expect(button(setup, "In one room")).toHaveAttribute("aria-pressed", "true");
  await button(setup, "2").click();
  await button(setup, /^Quick start.*NeoNihon/).click();
  await button(setup, /^Characters$/).click();
  await setup.locator('[data-key="spares"] summary').click();
  await setup.locator(".sp-pc-choice button").first().click();
  await expect(setup.getByText("At the table")).toHaveCount(3);
  await expect(setup).not.toContainText(/not connected|Players here|absent/i);
  await button(setup, /^Skip/).click();

  const table = tableOf(gm);
  const [first, second, third] = await gm.evaluate(() =>
    game.system.api.table
      .view()
      .people.slice(1)
      .map(({ actor }) => fromUuidSync(actor).name),
  );
  const tap = (name, face) => button(table, new RegExp(`^${face}, rolled by ${name}$`)).click();
  await test.step("a tie in Framing is rolled again", async () => {
    await tap("GM", 1);
    await tap(first, 4);
    await tap(second, 4);
    await tap(third, 2);
    await expect(table.getByText("A draw: roll again")).toHaveCount(2);
    await expectAccessible(gm);
    await tap(first, 1);
    await tap(second, 3);
    await expect(statusAt(gm)).toContainText(`Your move, ${second}: pick`);
    await press(gm, "Pick the Platform");
    await expect(statusAt(gm)).toContainText(`Your move, ${first}: pick`);
    await press(gm, "Pick the Tilt");
    await expect(statusAt(gm)).toContainText(`the Question from ${third}`);
    await press(gm, "Said aloud: play the scene");
  });

  await test.step("a Conflict with a Talent, and nothing typed", async () => {
    await expect(statusAt(gm)).toContainText("say what happens");
    await gm.evaluate(() => {
      globalThis.inputs = [];
      for (const type of ["click", "keydown"]) addEventListener(type, () => inputs.push(type), true);
    });
    await table.locator('[data-action="conflict"]').click();
    await button(group(table, first), /^Mind d/).click();
    await table.locator(".sp-quick-choices button").first().click();
    await expect(table.locator('.sp-quick-choices [aria-pressed="true"]')).toHaveCount(1);
    await button(table, /^Body d\d+: GM$/).click();
    await expect(status(table.locator(".sp-conflict"))).toContainText(first);
    await expect(table.locator(".sp-die-faces")).toHaveCount(2);
    await tap(first, 1);
    await tap("NeoNihon", 6);
    await press(gm, /^Pass/);
    await press(gm, /^Pay 1 Influence/);
    await expect(table).toContainText("NeoNihon wins.");
    expect(await gm.evaluate(() => inputs)).toEqual(Array(8).fill("click"));
  });

  await test.step("a phone takes over a seat, and is silent", async () => {
    await sendTable(gm, "moveOn");
    await sendTable(gm, "endScene");
    const phone = await world.join("Player 1", { viewport: { width: 390, height: 800 } });
    await phone.locator('#spark-setup [data-action="briefed"]').click();
    await button(phone.locator("#spark-setup"), `Play ${second}`).click();
    await expect(table.locator(".sp-seat", { hasText: second })).toContainText("Player 1");
    await expect(table.locator(".sp-seat")).toHaveCount(4);
    const isMuted = (page) => page.evaluate(() => game.audio.globalMute);
    expect([await isMuted(gm), await isMuted(phone)]).toEqual([false, true]);
    await gm.evaluate(() => game.settings.set("spark-rpg", "playStyle", "online"));
    await expect.poll(() => isMuted(phone)).toBe(false);
  });
});
