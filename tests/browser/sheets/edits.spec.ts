import type { Locator, Page } from "@playwright/test";
import { button, closeWindows, expect, expectAccessible, notice, openSheet } from "../support";
import { loadDice, previewOnly, systemOf, test, update } from "../support";
import { enter, influence, unsaved } from "../support/saving";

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
});

test("a sheet refuses what play can't use, and says why", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const refused = async (sheet: Locator, control: Locator, words: string, reason: string) => {
    await enter(control, words);
    await expect(unsaved(sheet)).toContainText(reason);
    await expect(control).toHaveValue(words);
    await button(sheet, "Discard").click();
  };
  const pc = await editing(gm, "Shimura");
  await refused(pc, field(pc, "Name"), "x".repeat(2000), "That has 2000 characters. The limit is 200.");
  await refused(pc, field(pc, "Talent").first(), "haiku", "Shimura already has “haiku”.");
  await enter(field(pc, "Name"), "\u200b\u200b");
  await expect(field(pc, "Name")).toHaveValue("Shimura");
  await enter(influence(pc), "1e21");
  await expect(notice(gm).filter({ hasText: "The most is 9999." })).toBeVisible();

  await test.step("a finished PC that lacks a Talent opens for play", async () => {
    await button(pc, "Delete Haiku").click();
    await button(dialog(gm), "Delete").click();
    await expect(button(pc, "Delete Haiku")).toBeHidden();
    await closeWindows(gm);
    await openSheet(gm, "Shimura");
    await button(pc, "Harm on the Body d10: d10 → d8").click();
    await stored(gm, "Shimura").toMatchObject({ attributes: { body: { level: 4, harm: 1 } } });
    await closeWindows(gm);
  });

  await update(gm, "Suki", { "system.strengths": ["Hope"] });
  const npc = await editing(gm, "Suki");
  await button(npc, "Delete Strength").click();
  await expect(notice(gm).filter({ hasText: "needs at least one Strength" })).toBeVisible();
  await button(npc, "Add a Strength").click();
  await refused(npc, field(npc, "Strength").nth(1), "Hope", "Suki already has “Hope”.");
  await stored(gm, "Suki").toMatchObject({ strengths: ["Hope", ""] });
});

test("documents follow each other, and odd data is mended", async ({ world }) => {
  const [gm] = await world.guideTable(0);

  await test.step("Factions follow a reworded Setting Belief", async () => {
    await gm.evaluate(async () => {
      const setting = game.actors.getName("NeoNihon");
      const system = { belief: setting.itemTypes.belief[0].name };
      await setting.createEmbeddedDocuments("Item", [{ name: "Guild", type: "faction", system }]);
    });
    await enter(field(await editing(gm, "NeoNihon"), "Belief").first(), "Steel is patient");
    await expect
      .poll(() => gm.evaluate(() => game.actors.getName("NeoNihon").items.getName("Guild").system.belief))
      .toBe("Steel is patient");
    await closeWindows(gm);
  });

  await test.step("new NPCs get monograms that follow their names, and a portrait can be picked", async () => {
    const pictures = await gm.evaluate(async () => {
      const made = await Actor.createDocuments(["Ai", "Bo"].map((name) => ({ name, type: "majorNpc" })));
      await made[1].update({ name: "Cy" });
      return made.map(({ prototypeToken }) => prototypeToken.texture.src);
    });
    expect(pictures).toEqual([
      expect.stringContaining("monograms/a-"),
      expect.stringContaining("monograms/c-"),
    ]);
    await button(await openSheet(gm, "Ai"), "Portraits").click();
    await expectAccessible(gm);
    await button(gm, "A bold child with pigtails").click();
    await expect
      .poll(() => gm.evaluate(() => game.actors.getName("Ai").prototypeToken.texture.src))
      .toContain("gallery/girl.svg");
    await closeWindows(gm);
  });

  await test.step("the roll window says when it is too late to join", async () => {
    await loadDice(gm, [1, 4]);
    await gm.evaluate(async () => {
      const { conflict } = game.system.api;
      const card = await conflict.open();
      const actors = ["Gisaku", "NeoNihon"].map((name) => game.actors.getName(name).uuid);
      for (const actor of actors)
        await conflict.send(card, { type: "declare", actor, text: "Win", attribute: "mind" });
      for (const actor of actors) await conflict.send(card, { type: "roll", actor });
    });
    await button(await openSheet(gm, "Ando"), /^Mind/).click();
    await expect(gm.locator(".sp-roll-window")).toContainText("too late to join this round");
    await closeWindows(gm);
  });

  await test.step("the roll window follows the sheet, and won't roll for a deleted PC", async () => {
    await gm.evaluate(() => game.actors.getName("Shimura").items.getName("Haiku").update({ sort: 1e9 }));
    const sheet = await openSheet(gm, "Shimura");
    await button(sheet, /^Mind/).click();
    const roll = gm.locator(".sp-roll-window");
    const talents = await sheet.locator(".sp-talent > span").allTextContents();
    await expect(roll.locator('[data-action="talent"]')).toHaveText(talents);
    await gm.evaluate(() => game.actors.getName("Shimura").delete());
    await expect(button(roll, "Just roll")).toHaveAttribute("data-reason", "Shimura has been deleted.");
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
