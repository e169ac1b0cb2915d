/** From a GM's own notes to a table. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, loadDice, systemOf, test } from "../support";
import { reload } from "../support/saving";
import { click, heading, setupOf } from "../support/setup";
import { group, press, statusAt, tableOf } from "../support/table";

test.use({ worldOptions: { collapsed: true } });

const ORCHARD = readFileSync("tests/fixtures/notes/long-orchard.md", "utf8");
const pageOf = (gm: Page) => gm.locator("#spark-notes");
const notesBox = (gm: Page) => pageOf(gm).getByRole("textbox", { name: "Your notes" });
const journalsOf = (page: Page) =>
  page.evaluate(() =>
    JSON.stringify(game.journal.filter(({ visible }) => visible).map((it) => it.toObject())),
  );

test("a page of notes becomes a framed scene in at most 12 of the GM's clicks", async ({ world }) => {
  const [gm, ana] = [await world.join("Gamemaster"), await world.join("Player 1")];
  await gm.evaluate(() => {
    window.clicks = 0;
    document.addEventListener("pointerdown", () => window.clicks++, { capture: true });
  });
  await click(gm, "Paste your notes");
  await expect(notesBox(gm)).toBeFocused();
  await gm.keyboard.insertText(ORCHARD);
  await button(pageOf(gm), "Read my notes").click();
  await expect(pageOf(gm)).toContainText("3 Beliefs, 2 Factions, 1 tie, 1 NPC, and 3 places");
  await expectAccessible(gm);
  await button(pageOf(gm), "Start play").click();

  await expect(setupOf(ana)).toContainText("A generation ship");
  await expect(setupOf(ana).locator("img[src*='backdrops/starship']")).toBeVisible();
  await click(gm, "Skip the opening");
  await click(ana, "Create a character");
  await click(gm, "Frame the first scene");
  await loadDice(gm, [6]);
  await press(gm, "Roll to frame the scene");
  for (const [part, text] of Object.entries({
    Platform: "Deck nine",
    Tilt: "A door opens",
    Question: "Who goes?",
  })) {
    const box = tableOf(gm).getByRole("textbox", { name: part });
    if (!(await box.evaluate((field) => field.matches(":focus")))) await box.click();
    await box.fill(text);
    await press(gm, `Save the ${part}`);
  }
  await expect(statusAt(gm)).toContainText("say what happens");
  expect(await gm.evaluate(() => window.clicks)).toBeLessThanOrEqual(12);

  expect((await systemOf(gm, "Warden Oyelaran")).weakness).toBe("her own twins");
  expect((await systemOf(ana, "Bix")).description).toContain("has been outside");
  expect(await journalsOf(gm)).toContain("in orbit for forty years");
  expect(await journalsOf(ana)).not.toContain("in orbit");
  const exported = (secrets: boolean) =>
    gm.evaluate((it) => game.system.api.sharing.export(undefined, { as: "markdown", secrets: it }), secrets);
  expect(await exported(false)).toMatch(/### Bix(?![^]*in orbit)/);
  expect(await exported(true)).toContain("in orbit");
});

test("a paste from a word processor is mended, survives a reload, and goes to the worksheet", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster");
  const page = pageOf(gm);
  await click(gm, "Paste your notes");
  await notesBox(gm).evaluate((box) => {
    const clipboardData = new DataTransfer();
    const html = `<h1>Dry Creek</h1><p>Water is money.</p><img src="https://example.com/a.png" onerror="window.ran = 1">
      <h2>Groups</h2><ul><li><b>The Railroad:</b> wants the spring</li></ul><h2>Cast</h2><p>The Dusters, bandits</p>
      <h2>Odds and ends</h2><p>Thirst makes the law</p>`;
    clipboardData.setData("text/html", html);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await button(page, "Read my notes").click();
  await expect(button(page, "Start play")).toHaveAttribute("data-reason", /3 Beliefs and 1 Faction/);
  expect(await gm.evaluate(() => window.ran)).toBeUndefined();

  await button(page, "Move: The Dusters").click();
  await button(page, "To Factions").click();
  await button(page, "Move: Thirst makes the law").click();
  await button(page, "To Beliefs").click();
  await expect(page).toContainText("Still needed: 2 Beliefs.");
  await button(group(page, "Ideas"), /./).first().click();
  await expect(page).toContainText("Still needed: 1 Belief.");
  await page.getByRole("textbox", { name: "Title" }).fill("Wet Creek");
  await group(page, "The Dusters").getByRole("textbox", { name: "Face" }).fill("Old Nell");
  await gm.keyboard.press("Enter");
  await expect(button(page, "Choose a portrait for Old Nell")).toBeVisible();

  await reload(gm);
  await click(gm, "Edit: Wet Creek");
  await button(page, "Finish it together").click();
  await expect(heading(gm)).toBeVisible();
  await expect(page).toHaveCount(0);
  expect((await systemOf(gm, "Wet Creek")).setup).toMatchObject({
    way: "custom",
    pitch: "Water is money.",
    beliefs: [{ text: "Thirst makes the law", chosen: true }, { chosen: true }],
    factions: [{ name: "The Railroad" }, { name: "The Dusters", faceName: "Old Nell", chosen: true }],
  });
});

test("a folder of notes is read, and so is a setting file", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  await click(gm, "Paste your notes");
  await pageOf(gm).locator("[webkitdirectory]").setInputFiles("tests/fixtures/notes/Rustbelt");
  await expect(pageOf(gm).getByRole("textbox", { name: "Title" })).toHaveValue("Rustbelt");
  await expect(group(pageOf(gm), "Meter Corp")).toBeVisible();

  await gm.evaluate(() => foundry.applications.instances.get("spark-notes").close().then(Boolean));
  await click(gm, "Import a setting file");
  await pageOf(gm).locator("[type=file][multiple]").setInputFiles("tests/fixtures/settings/saltmarsh.json");
  await expect(pageOf(gm).getByRole("textbox", { name: "Title" })).toHaveValue("The Salt Marches");
  await button(pageOf(gm), "Start play").click();
  await expect(heading(gm)).toHaveText("Where we are");
});
