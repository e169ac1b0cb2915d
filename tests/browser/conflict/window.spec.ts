import { button, expect, ready, test, update } from "../support";
import { cardIn, cardWindow, closeWindow, declaration, openConflict, side, wordsIn } from "../support/card";

test("a declaration is written in the window while the others play on", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1, { viewport: { width: 1366, height: 600 } });
  const conflict = await openConflict(gm);
  const card = cardWindow(brian);

  await test.step("the card is one click away", async () => {
    await gm.evaluate(async () => {
      await game.settings.set("spark-rpg", "physicalDice", true);
      await ChatMessage.createDocuments(
        Array.from({ length: 12 }, (_, index) => ({ content: `Chatter ${index}` })),
      );
    });
    await expect(brian.locator("#chat").getByText("Chatter 11")).toBeInViewport();
    await expect(cardIn(brian)).not.toBeInViewport();
    await button(brian, "Conflict: your move").click();
    expect(await brian.evaluate(() => game.system.api.conflict.open())).toBe(conflict.id);
  });

  await test.step("the draft survives a reload", async () => {
    await button(card, "Swords").click();
    await button(card, /^Body/).click();
    await declaration(brian).fill("I cut the rope\n  and jump");
    await brian.reload().then(() => ready(brian));
    await button(cardIn(brian), "Declare…").click();
    await expect(declaration(brian)).toBeFocused();
    await expect(button(card, "Declare d10+2")).toBeEnabled();
    await expect(declaration(brian)).toHaveValue("I cut the rope\n  and jump");
  });

  await test.step("an input method composes through another's declaration", async () => {
    await declaration(brian).fill("");
    const keyboard = await brian.context().newCDPSession(brian);
    await keyboard.send("Input.imeSetComposition", { text: "にほ", selectionStart: 2, selectionEnd: 2 });
    await conflict.between({ Gisaku: null, NeoNihon: null });
    await expect(side(card, "NeoNihon")).toBeVisible();
    await keyboard.send("Input.insertText", { text: "日本" });
    await expect(declaration(brian)).toHaveValue("日本");
    await button(card, "Declare d10+2").click();
  });

  await test.step("all copies agree, and the chat's has no text field", async () => {
    for (const copy of [card, cardIn(brian), cardIn(gm)])
      await expect(wordsIn(side(copy, "Shimura"))).toHaveText("日本");
    expect((await conflict.view()).sides).toHaveLength(3);
    await expect(cardIn(brian).or(card).locator("[id], [type=radio]")).toHaveCount(0);
    await cardIn(gm).getByText("Act for Shimura").click();
    await expect(button(cardIn(gm), "Correct…")).toBeVisible();
    for (const page of [gm, brian]) await expect(cardIn(page).locator("input, textarea")).toHaveCount(0);
  });

  await test.step("Change leads to the form in the window", async () => {
    await closeWindow(brian);
    await button(cardIn(brian), /^Change$/).click();
    await expect(declaration(brian)).toBeFocused();
    await expect(declaration(brian)).toBeInViewport({ ratio: 1 });
    await expect(declaration(brian)).toHaveValue("日本");
  });

  await test.step("the caret and a held button survive another's update", async () => {
    await declaration(brian).fill("I cut rope");
    for (let times = 0; times < 4; times++) await brian.keyboard.press("ArrowLeft");
    await conflict.between({ Ando: null });
    await update(gm, "Shimura", { "system.attributes.body.harm": 1 });
    await expect(side(card, "Ando")).toBeVisible();
    await expect(button(card, "Declare d8+2")).toBeVisible();
    await brian.keyboard.type("the ");
    await expect(declaration(brian)).toHaveValue("I cut the rope");

    await button(card, "Declare d8+2").hover();
    await brian.mouse.down();
    await conflict.send(gm, "reword", "Gisaku", { text: "Gisaku relents" });
    await expect(card).toContainText("Gisaku relents");
    await brian.mouse.up();
    await expect(side(cardIn(gm), "Shimura")).toContainText("I cut the rope");
  });
});
