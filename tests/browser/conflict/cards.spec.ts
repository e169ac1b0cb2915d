/** Cards among Foundry's ways with chat messages, and among other modules. */
import { button, expect, expectAccessible, previewOnly, test, update } from "../support";
import { cardIn, openConflict, scoreOf, showWindow, side, status, wordsIn } from "../support/card";

/** Draws each plain message as a module's card, with a fold, a field, and a button that counts its presses. */
function addModuleCard(page) {
  return page.evaluate(() => {
    const { registerCard, loadKit } = game.system.api.extension;
    globalThis.presses = 0;
    const kind = {
      html: ({ flavor }) => `<div><p>${flavor}</p><button data-action="press">Press</button>
        <details><summary>Fold</summary><input name="words" aria-label="Words"></details></div>`,
      isLive: () => false,
      actions: { press: () => globalThis.presses++ },
    };
    registerCard("base", async (message, content) =>
      content.replaceChildren((await loadKit()).makeCard(message, kind)),
    );
    return ChatMessage.create({ content: "Stored", flavor: "First" }).then(({ id }) => id);
  });
}

test("a card among modules that clone it, add to it and restyle it", async ({ world }) => {
  previewOnly();
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: null, Gisaku: null });
  await expect(button(cardIn(brian), "Roll d6")).toBeVisible();

  await test.step("a clone of a card is inert, and the real one follows the sheets", async () => {
    await cardIn(brian).evaluate((card) => {
      const holder = Object.assign(document.createElement("div"), { id: "clone" });
      holder.style = "position: fixed; top: 0; z-index: 9999";
      document.body.appendChild(holder).append(card.cloneNode(true));
    });
    const clone = brian.locator("#clone");
    await button(clone, "Roll d6").click();
    await update(gm, "Shimura", { "system.attributes.mind.harm": 1 });
    await expect(button(cardIn(brian), "Roll d4")).toBeVisible();
    await expect(button(clone, "Roll d6")).toBeVisible();
    expect((await conflict.view()).sides[0].face).toBeNull();
    await clone.evaluate((it) => it.remove());
  });

  await test.step("the copies that Foundry has replaced are let go", async () => {
    await brian.evaluate(() => {
      globalThis.copies = [];
      Hooks.on("spark-rpg.renderCard", (_message, card) => globalThis.copies.push(new WeakRef(card)));
    });
    for (let times = 1; times <= 3; times++)
      await conflict.send(gm, "reword", "Gisaku", { text: `Words ${times}` });
    await brian.waitForFunction(() => document.querySelector("#chat").textContent.includes("Words 3"));
    const kept = async () => {
      await brian.requestGC();
      return brian.evaluate(
        () => globalThis.copies.filter((copy) => copy.deref()?.isConnected === false).length,
      );
    };
    await expect.poll(kept).toBe(0);
  });

  await test.step("a card is legible under an interface module's unlayered styles", async () => {
    await brian.addStyleTag({
      content: `.chat-message, .chat-message .message-content { background: #111; color: #eee }
      .message-content button:not(.unbutton) { background: #333 }`,
    });
    await expectAccessible(brian, "#chat .spark-card");
  });

  await test.step("what a module adds to a card stays, by either hook", async () => {
    await brian.evaluate(() => {
      const labelled = (textContent) => Object.assign(document.createElement("button"), { textContent });
      Hooks.on("spark-rpg.renderCard", (_message, card) => card.append(labelled("By Spark’s hook")));
      Hooks.on("renderChatMessageHTML", (_message, element) =>
        element.querySelector(".message-content").append(labelled("By Foundry’s hook")),
      );
    });
    await conflict.send(gm, "reword", "Gisaku", { text: "Gisaku relents" });
    await expect(cardIn(brian)).toContainText("Gisaku relents");
    await update(gm, "Shimura", { "system.attributes.mind.harm": 0 });
    await expect(button(cardIn(brian), "Roll d6")).toBeVisible();
    await expect(button(brian.locator(`#chat [data-message-id="${conflict.id}"]`), /hook$/)).toHaveText([
      "By Spark’s hook",
      "By Foundry’s hook",
    ]);
  });

  await test.step("a card grows with the font size, and still fits", async () => {
    for (const [name, face] of [
      ["Shimura", 1],
      ["Gisaku", 2],
    ])
      await conflict.send(gm, "roll", name, { face });
    await brian.evaluate(() => game.settings.set("core", "uiConfig", { fontScale: 8 }));
    for (const card of [cardIn(brian), await showWindow(brian)]) {
      await expect(scoreOf(card, "Shimura")).toHaveCSS("font-size", "36px");
      await expect(status(card)).toHaveCSS("font-size", "21px");
      for (const part of [card, side(card, "Shimura"), wordsIn(card).first()])
        expect(await part.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    }
  });

  await test.step("no name pushes its way out of the card, or turns a sentence round", async () => {
    await conflict.send(gm, "endBidding");
    await update(gm, "Shimura", { name: "W".repeat(50) });
    await update(gm, "Gisaku", { name: "אביגיל" });
    await expect(status(cardIn(gm))).toContainText("\u2068אביגיל\u2069, to pay 1");
    expect(await cardIn(gm).evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });

  await test.step("a module's card keeps its fold, draft, caret and focus when it is replaced", async () => {
    const id = await addModuleCard(gm);
    const card = cardIn(gm);
    await button(card, "Press").dblclick();
    expect(await gm.evaluate(() => globalThis.presses)).toBe(1);
    await card.getByText("Fold").click();
    await card.getByLabel("Words").fill("I cut rope");
    for (let times = 0; times < 4; times++) await gm.keyboard.press("ArrowLeft");
    await gm.evaluate(async (it) => void (await game.messages.get(it).update({ flavor: "Second" })), id);
    await expect(card).toContainText("Second");
    await gm.keyboard.type("the ");
    await expect(card.getByLabel("Words")).toHaveValue("I cut the rope");
  });
});
