/** Spark among the habits of Foundry's own interface. */
import { button, expect, openSheet, systemOf, test } from "../support";
import { cardIn, openConflict } from "../support/card";

test("Foundry's own keys, clicks and chat modes do no harm @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const sheet = await openSheet(brian, "Shimura");
  const roll = brian.locator(".sp-roll-window");
  const editor = sheet.locator("prose-mirror");
  const write = async (text: string) => {
    await editor.hover();
    await editor.locator("button.toggle").click();
    await editor.locator("[contenteditable=true]").fill(text);
  };

  await test.step("notes show once saved", async () => {
    await write("Owes a horse");
    await button(editor, "Save").click();
    await expect(sheet.locator("prose-mirror:not(.active)")).toContainText("Owes a horse");
  });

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
    await roll.locator('[data-action="close"]').click();
  });

  await test.step("closing a sheet saves an open editor", async () => {
    await write("Owes two horses");
    await sheet.locator('[data-action="close"]').click();
    await expect.poll(async () => (await systemOf(brian, "Shimura")).notes).toContain("Owes two horses");
  });

  await test.step("the GM's roll mode doesn't hide a Conflict's card", async () => {
    await gm.evaluate(async () => {
      const [key, mode] = game.release.generation < 14 ? ["rollMode", "selfroll"] : ["messageMode", "self"];
      await game.settings.set("core", key, mode);
      await game.system.api.conflict.open();
    });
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
