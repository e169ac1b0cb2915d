import type { Locator, Page } from "@playwright/test";
import { button, closeWindows, expect, notice, openSheet } from "../support";
import { previewOnly, systemOf, test, update } from "../support";

const toggleMode = (sheet: Locator) => sheet.locator('[data-action="lock"]').click();
const field = (sheet: Locator, name: string) => sheet.getByRole("textbox", { name });
const stored = (page: Page, name: string) => expect.poll(() => systemOf(page, name));

async function editing(page: Page, name: string) {
  const sheet = await openSheet(page, name);
  await toggleMode(sheet);
  await expect(sheet.locator(".sp-editing")).toBeVisible();
  return sheet;
}

test("two people on one sheet lose none of each other's words @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await update(gm, "Shimura", { "system.notes": "<p>Old</p>" });
  const [hers, his] = await Promise.all([gm, brian].map((page) => editing(page, "Shimura")));

  await test.step("Notes that both have open keep both texts", async () => {
    for (const [sheet, words] of [
      [hers, "From the GM"],
      [his, "From Brian"],
    ] as const) {
      await sheet.locator("prose-mirror button.toggle").click();
      await sheet.locator("[contenteditable]").fill(words);
    }
    await button(hers.locator("prose-mirror"), "Save").click();
    await stored(brian, "Shimura").toMatchObject({ notes: expect.stringContaining("From the GM") });
    await button(his.locator("prose-mirror"), "Save").click();
    await expect(notice(brian).filter({ hasText: "What each of you wrote is kept" })).toBeVisible();
    await expect(hers.locator("prose-mirror")).toHaveText(/^From the GM\s*From Brian$/);
  });

  await test.step("a half-typed Belief and notes survive the GM's gift of Influence", async () => {
    await closeWindows(gm);
    const belief = his.getByRole("textbox", { name: "Belief" }).first();
    await belief.fill("Fear is teacher");
    for (let times = 0; times < 7; times++) await brian.keyboard.press("ArrowLeft");
    await update(gm, "Shimura", { "system.influence": 5 });
    await expect(his.getByRole("spinbutton", { name: "Influence" })).toHaveValue("5");
    await brian.keyboard.type("a ");
    await expect(belief).toHaveValue("Fear is a teacher");

    await his.locator("prose-mirror button.toggle").click();
    await his.locator("[contenteditable]").fill("Owes Gisaku");
    await update(gm, "Shimura", { "system.influence": 6 });
    await expect(his.getByRole("spinbutton", { name: "Influence" })).toHaveValue("6");
    await brian.keyboard.type(" a horse");
    await button(his.locator("prose-mirror"), "Save").click();
    await expect
      .poll(() => systemOf(gm, "Shimura"))
      .toMatchObject({ influence: 6, notes: expect.stringContaining("Owes Gisaku a horse") });
    expect(await gm.evaluate(() => game.actors.getName("Shimura").itemTypes.belief[0].name)).toBe(
      "Fear is a teacher",
    );
  });

  await test.step("notes show once saved, and closing the sheet saves an open editor", async () => {
    await expect(his.locator("prose-mirror:not(.active)")).toContainText("Owes Gisaku a horse");
    await his.locator("prose-mirror button.toggle").click();
    await his.locator("[contenteditable=true]").fill("Owes two horses");
    await his.locator('[data-action="close"]').click();
    await stored(brian, "Shimura").toMatchObject({ notes: expect.stringContaining("Owes two horses") });
  });
});

test.describe("a world with a PC that was edited by hand", () => {
  test.use({ worldOptions: { fixture: "tests/fixtures/no-format" } });

  test("mends what is odd, and keeps what is past a limit @both", async ({ world }) => {
    previewOnly();
    const gm = await world.join("Gamemaster");
    const [pc] = await gm.evaluate(() => game.actors.map((actor) => actor.toObject()));
    expect(pc.name).toHaveLength(300);
    expect(pc.system).toMatchObject({ influence: 0, concept: "Kept" });
  });
});

test("a player's sheets work on a phone, by touch, whatever the names", async ({ world }) => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, collapsed: true };
  const [gm] = await world.guideTable(0);
  await update(gm, "Suki", { "ownership.default": 1 });
  await gm.evaluate(async () => {
    const shimura = game.actors.getName("Shimura");
    await shimura.updateEmbeddedDocuments(
      "Item",
      shimura.items.map(({ id }) => ({ _id: id, name: id.repeat(5) })),
    );
    await shimura.update({ "system.concept": "W".repeat(80), "system.pronouns": "הוא" });
  });
  await world.leave(gm);
  const brian = await world.join("Player 1", phone);
  const sheet = await openSheet(brian, "Shimura");
  const body = sheet.locator(".sp-sheet-body");
  const overflow = () => body.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
  await expect(sheet).toContainText("הוא");
  await expect(sheet).toBeInViewport({ ratio: 1 });
  expect(await overflow()).toBe(0);

  await button(sheet, /^Harm on the Body d10/).tap();
  await expect(button(sheet, /^Body/)).toContainText("d10 → d8");
  await button(sheet, /^Body/).tap();
  await button(brian.locator(".sp-roll-window"), "Just roll d8").tap();
  await brian.waitForFunction(() => game.messages.size === 1);
  await sheet.locator('[data-action="lock"]').tap();
  await expect(field(sheet, "Pronouns")).toBeVisible();
  expect(await overflow()).toBe(0);

  await expect(await openSheet(brian, "Suki")).toContainText("Stubborn hope");
});
