/** Spark among the habits of Foundry's own interface. */
import { button, expect, openSheet, systemOf, test } from "../support";
import { cardIn, openConflict } from "../support/card";

/** Chooses the mode under the chat, by its names in V13 and in V14. */
const chooseMode = (page, modes: string[]) =>
  page.evaluate(async ([v13, v14]) => {
    await game.settings.set(
      "core",
      ...(game.release.generation < 14 ? ["rollMode", v13] : ["messageMode", v14]),
    );
  }, modes);

test("Foundry's own keys, clicks and chat modes do no harm @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const sheet = await openSheet(brian, "Shimura");
  const roll = brian.locator(".sp-roll-window");

  await test.step("a right-click does nothing on a sheet or in a window, where Tab and Space work", async () => {
    const more = sheet.locator('[data-action="influence"][data-by="1"]');
    await more.click({ button: "right" });
    await more.click();
    await button(sheet, /^Mind/).click();
    await button(roll, "Just roll").click({ button: "right" });
    const blind = button(roll, "Blind");
    await blind.press("Space");
    await expect(blind).toHaveAttribute("aria-pressed", "true");
    await blind.press("Tab");
    await expect(blind).not.toBeFocused();
    await expect.poll(() => systemOf(brian, "Shimura")).toMatchObject({ influence: 5 });
    expect(await brian.evaluate(() => game.messages.size)).toBe(0);
  });

  await test.step("rolls and posts go only to those whom their mode names", async () => {
    const expectSent = (count: number) => brian.waitForFunction((it) => game.messages.size === it, count);
    await button(roll, "Just roll").click();
    await expectSent(1);
    await button(sheet, /^Mind/).click();
    for (const name of ["Private", "Just roll"]) await button(roll, name).click();
    await expectSent(2);
    for (const [index, [talent, ...modes]] of [
      ["Military", "gmroll", "gm"],
      ["Literature", "selfroll", "self"],
      ["Haiku", "publicroll", "public"],
    ].entries()) {
      await chooseMode(brian, modes);
      await sheet.locator(`[aria-label^="Post “${talent}”"]`).click();
      await expectSent(3 + index);
    }
    const audiences = await brian.evaluate(() =>
      game.messages.map(({ blind, whisper }) => [blind, ...whisper.map((id) => game.users.get(id).name)]),
    );
    expect(audiences).toEqual([
      [true, "Gamemaster"],
      [false, "Gamemaster"],
      [false, "Gamemaster"],
      [false, "Player 1"],
      [false],
    ]);
    await expect(gm.locator("#chat .sp-post")).toHaveText([/Military/, /Haiku/]);
    await expect(brian.locator("#chat .sp-post")).toHaveText([/Military/, /Literature/, /Haiku/]);
  });

  await test.step("the GM's roll mode doesn't hide a Conflict's card", async () => {
    await chooseMode(gm, ["selfroll", "self"]);
    await openConflict(gm);
    await expect(cardIn(brian)).toBeVisible();
  });

  await test.step("Tab works on a card's buttons", async () => {
    const first = cardIn(gm).locator("button:visible").first();
    await first.press("Tab");
    await expect(first).not.toBeFocused();
  });
});

test("the chat log follows a growing card, unless the user has scrolled away", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const chatter = Array.from({ length: 20 }, (_, line) => ({ content: `Line ${line}` }));
  await gm.evaluate(async (lines) => void (await ChatMessage.createDocuments(lines)), chatter);
  const conflict = await openConflict(gm);
  const lastButton = button(cardIn(brian), "Please try another way");
  /** Sends a command, and waits until the log has its new copy of the card, and has painted it. */
  const play = async (type: string, actor: string, fields: object) => {
    const copy = await cardIn(brian).elementHandle();
    await conflict.send(gm, type, actor, fields);
    await brian.waitForFunction((old) => !old.isConnected, copy);
    await brian.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  };
  for (const name of ["Gisaku", "Shimura"]) {
    await play("declare", name, { text: `${name} prevails`, attribute: "mind" });
    await expect(lastButton).toBeInViewport();
  }
  await play("roll", "Shimura", { face: 1 });
  await play("roll", "Gisaku", { face: 6 });
  await expect(button(cardIn(brian), "Pass")).toBeInViewport();
  await expect(lastButton).toBeInViewport();

  const firstLine = brian.locator("#chat").getByText("Line 0");
  await firstLine.scrollIntoViewIfNeeded();
  await play("reword", "Gisaku", { text: "Gisaku goes on and on. ".repeat(10) });
  await expect(firstLine).toBeInViewport();
});
