import type { Locator, Page } from "@playwright/test";
import { button, closeWindows, expect, notice, openSheet } from "../support";
import { previewOnly, systemOf, test, update } from "../support";
import { unsaved } from "../support/saving";

const toggleMode = (sheet: Locator) => sheet.locator('[data-action="lock"]').click();
const field = (sheet: Locator, name: string) => sheet.getByRole("textbox", { name });
const dialog = (page: Page) => page.locator(".application.dialog");
const stored = (page: Page, name: string) => expect.poll(() => systemOf(page, name));

async function editing(page: Page, name: string) {
  const sheet = await openSheet(page, name);
  await toggleMode(sheet);
  await expect(sheet.locator(".sp-editing")).toBeVisible();
  return sheet;
}

test("two people on one sheet lose none of each other's words @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const history = ["One", "Two", "Three"].map((answer) => ({ question: "Who?", answer }));
  await update(gm, "Shimura", { "system.history": history, "system.notes": "<p>Old</p>" });
  const [hers, his] = [await editing(gm, "Shimura"), await editing(brian, "Shimura")];
  const removeFirstAnswer = async () => {
    await button(hers, "Delete Who?").first().click();
    await button(dialog(gm), "Delete").click();
  };

  await test.step("an answer is saved to its own row, after the one above it has gone", async () => {
    await field(his, "Answer").nth(1).fill("Second");
    await removeFirstAnswer();
    await expect(field(his, "Answer")).toHaveCount(2);
    await brian.keyboard.press("Enter");
    await stored(gm, "Shimura").toMatchObject({ history: [{ answer: "Second" }, { answer: "Three" }] });
  });

  await test.step("words in a row that is removed are handed back", async () => {
    await field(his, "Answer").first().fill("Half a thou");
    await removeFirstAnswer();
    await expect(brian.locator(".sp-returned")).toContainText("Half a thou");
    await stored(gm, "Shimura").toMatchObject({ history: [{ answer: "Three" }] });
  });

  await test.step("a line that someone else changed is not overwritten unseen", async () => {
    await field(his, "Concept").fill("A poet");
    await update(gm, "Shimura", { "system.concept": "A spy" });
    await expect(field(his, "Concept")).toHaveJSProperty("defaultValue", "A spy");
    await brian.keyboard.press("Enter");
    await expect(unsaved(his)).toContainText("Someone changed this meanwhile, to “A spy”.");
    await button(his, "Save mine").click();
    await stored(gm, "Shimura").toMatchObject({ concept: "A poet" });
  });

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
  const brian = await world.join("Player 1", phone);
  await update(gm, "Suki", { "ownership.default": 1 });
  await gm.evaluate(async () => {
    const shimura = game.actors.getName("Shimura");
    await shimura.updateEmbeddedDocuments(
      "Item",
      shimura.items.map(({ id }) => ({ _id: id, name: id.repeat(5) })),
    );
    await shimura.update({ "system.concept": "W".repeat(80), "system.pronouns": "הוא" });
  });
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
  await gm.waitForFunction(() => game.messages.size === 1);
  await sheet.locator('[data-action="lock"]').tap();
  await expect(field(sheet, "Pronouns")).toBeVisible();
  expect(await overflow()).toBe(0);

  await expect(await openSheet(brian, "Suki")).toContainText("Stubborn hope");
});
