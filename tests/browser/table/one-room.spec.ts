import { button, expect, expectAccessible, test } from "../support";
import { status } from "../support/card";
import { group, press, sendAll, statusAt, tableOf, writing } from "../support/table";

test("one laptop plays from the opening to a Conflict of 8 clicks, and a phone beside it is silent", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster", { viewport: { width: 1366, height: 768 }, collapsed: true });
  const [setup, table] = [gm.locator("#spark-setup"), tableOf(gm)];
  await button(setup, "In one room").click();
  await button(setup, "2").click();
  await button(setup, /^Quick start.*NeoNihon/).click();
  await button(setup, /^Characters$/).click();
  await expect(setup.getByText("At the table")).toHaveCount(2);
  await expectAccessible(gm);
  await button(setup, /^Skip/).click();

  await test.step("the second half of a double click reaches nothing on the Table", async () => {
    await button(table, "Please try another way").hover();
    await gm.evaluate(() => document.addEventListener("click", () => (globalThis.wasClicked = true), true));
    await gm.mouse.down({ clickCount: 2 });
    await gm.mouse.up({ clickCount: 2 });
    expect(await gm.evaluate(() => globalThis.wasClicked)).toBeUndefined();
  });

  const first = await gm.evaluate(() => fromUuidSync(game.system.api.table.view().people[1].actor).name);
  const tap = (name, face) => button(table, new RegExp(`^${face}, rolled by ${name}$`)).click();
  await tap("GM", 1);
  await expectAccessible(gm);
  await sendAll(gm, ...writing("Words"));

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

  await test.step("a phone is silent while the game is played in one room", async () => {
    const phone = await world.join("Player 1", { viewport: { width: 390, height: 800 }, collapsed: true });
    const isMuted = (page) => page.evaluate(() => game.audio.globalMute);
    // A browser plays nothing until it is touched.
    await phone.mouse.click(1, 1);
    await expect.poll(() => isMuted(phone)).toBe(true);
    expect(await isMuted(gm)).toBe(false);
    await gm.evaluate(() => game.settings.set("spark-rpg", "playStyle", "online"));
    await expect.poll(() => isMuted(phone)).toBe(false);
  });
});
