import { button, expect, loadDice, openSheet, ready, systemOf, test, update } from "../support";
import {
  cardIn,
  cardWindow,
  declaration,
  declare,
  odds,
  openConflict,
  scoreOf,
  scores,
  showWindow,
  side,
  status,
  wordsIn,
} from "../support/card";

test("the guide's Conflict, by clicks @both", async ({ world }) => {
  const pages = await world.guideTable();
  const [gm, brian, chris, dave] = pages;
  await loadDice(gm, [2, 1, 5]);

  // From the sheet: the Attribute, the Talents, and on into the Conflict.
  await button(await openSheet(brian, "Shimura"), /^Mind/).click();
  const rollWindow = brian.locator(".sp-roll-window");
  for (const name of ["Military", "Reconnaissance", "Start a Conflict"])
    await button(rollWindow, name).click();
  await expect(declaration(brian)).toBeFocused();
  await brian.keyboard.type("I find the tracks of the Saika");
  await button(cardWindow(brian), "Declare d6+3").click();

  await declare(cardIn(chris), "Shimura sees his error", "Heart", [
    "Villages",
    "Leadership",
    "Confidence-Building",
  ]);
  await button(side(cardIn(dave), "Gisaku"), "Support").click();
  await declare(cardIn(gm), "The storm strikes the village", "Body");

  for (const page of pages) {
    await expect(odds(cardIn(page))).toHaveAccessibleName(
      "Odds before boosts: Shimura 4%, Gisaku 84%, NeoNihon 4%, Draw 8%",
    );
  }
  await expect(side(cardIn(brian), "Gisaku")).toContainText("Ando supports");
  await expect(status(cardIn(dave))).toHaveText("Waiting for Shimura, Gisaku, and the GM to roll.");

  await button(cardWindow(brian), "Roll d6+3").click();
  await expect(scoreOf(cardIn(chris), "Shimura")).toHaveText("5");
  await button(cardIn(chris), "Roll d10+6").click();
  await expect(scoreOf(cardIn(gm), "Gisaku")).toHaveText("7");
  await button(cardIn(gm), "Roll d6+3").click();

  const sheet = await openSheet(chris, "Gisaku");
  await expect(cardIn(chris)).toContainText("You need 2 more to lead: 2 Influence or 1 Harm.");
  await button(cardIn(chris), "Heart d8 → d6: +2 for 1 Harm").click();
  await expect(sheet).toContainText("1 more Harm when the Conflict settles");
  await expect(scoreOf(cardIn(brian), "Gisaku")).toHaveText("9");
  await button(cardWindow(brian), "Pass").click();
  await button(cardIn(gm), "Pass").click();
  await button(cardIn(chris), "Pay 1 Influence").click();

  for (const page of pages) {
    await expect(status(cardIn(page))).toHaveText("Gisaku wins.");
    await expect(scores(cardIn(page))).toHaveText(["5", "9", "8"]);
    await expect(cardIn(page)).toContainText("Gisaku paid 1 Influence and 1 Heart Harm.");
  }
  await expect(sheet.getByRole("spinbutton", { name: "Influence" })).toHaveValue("3");
  await expect(button(sheet, "Harm on the Heart d8")).toHaveAttribute("aria-pressed", "true");
  await expect(button(sheet, /^Heart/)).toContainText("d6");
  expect(await dave.evaluate(() => game.messages.contents.at(-1).rolls.map(({ total }) => total))).toEqual([
    2, 1, 5,
  ]);
  const sounds = await dave.evaluate(() => playedSounds.map(({ src }) => src));
  expect(sounds.filter((src) => src.includes("dice"))).toEqual(Array(3).fill("sounds/dice.wav"));
});

test("two players acting at once, and a double click", async ({ world }) => {
  const [gm, brian, chris, dave] = await world.guideTable();
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: null, NeoNihon: null });
  await Promise.all([chris, dave].map((page) => button(side(cardIn(page), "Shimura"), "Support").click()));
  await expect(button(cardIn(brian), "Roll d10")).toBeVisible();
  for (const name of ["Gisaku", "Ando"]) await expect(cardIn(gm)).toContainText(`${name} supports`);

  await conflict.send(gm, "roll", "Shimura", { face: 5 });
  await conflict.send(gm, "roll", "NeoNihon", { face: 3 });
  const boost = button(cardIn(brian), "+1 for 1 Influence");
  await boost.dblclick({ delay: 60 });
  await expect(boost).toContainText("3 left");
  await boost.click();
  await expect(scoreOf(cardIn(brian), "Shimura")).toHaveText("7");
  await conflict.send(gm, "pass", "NeoNihon");

  const pay = () => conflict.attempt(brian, "pay", "Shimura", { influence: 1 });
  expect((await Promise.all([pay(), pay()])).sort()).toEqual([
    "That Conflict is already settled.",
    undefined,
  ]);
  expect((await conflict.view()).sides[0].score).toBe(7);
  expect((await systemOf(brian, "Shimura")).influence).toBe(1);
});

test("two GM tabs and an assistant charge once @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await gm.evaluate(async () => void (await game.users.getName("Player 8").update({ role: 3 })));
  await world.join("Player 8");
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 1, Gisaku: 2 });
  const second = await world.secondTab(gm);

  await button(cardIn(brian), "Mind d6 → d4: +2 for 1 Harm").click();
  await expect(scoreOf(cardIn(gm), "Shimura")).toHaveText("3");
  await conflict.send(gm, "pass", "Gisaku");
  await second.close();
  await button(cardIn(brian), "Pay 1 Influence").click();
  await expect(status(cardIn(gm))).toHaveText("Shimura wins.");
  expect(await systemOf(gm, "Shimura")).toMatchObject({ influence: 3, attributes: { mind: { harm: 1 } } });
});

test("with no GM nothing is spent, and a reload resumes the Conflict", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 1, Gisaku: 2 });
  await world.leave(gm);

  const boost = button(cardIn(brian), "+1 for 1 Influence");
  await expect(cardIn(brian)).toContainText("No GM is connected");
  expect(await conflict.attempt(brian, "pass", "Shimura")).toMatch(/needs a connected GM/);
  await button(await openSheet(brian, "Shimura"), "Gain 1 Influence").click();
  await expect(boost).toContainText("5 left");
  await boost.click();
  await expect(boost).toContainText("4 left");
  expect((await systemOf(brian, "Shimura")).influence).toBe(5);

  const back = await world.join("Gamemaster");
  await expect.poll(async () => (await conflict.view(back)).sides[0].score).toBe(2);
  for (const page of [back, brian]) await page.reload().then(() => ready(page));
  await boost.click();
  await expect(scoreOf(cardIn(brian), "Shimura")).toHaveText("3");
  await conflict.send(back, "endBidding");
  await button(cardIn(brian), "Pay 1 Influence").click();
  await expect.poll(async () => (await systemOf(back, "Shimura")).influence).toBe(2);
});

test("typing and a held button survive another's update", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  const card = await showWindow(brian);
  await button(card, "Swords").click();
  await declaration(brian).fill("I cut rope");
  for (let times = 0; times < 4; times++) await brian.keyboard.press("ArrowLeft");

  await conflict.between({ Gisaku: null });
  await update(gm, "Shimura", { "system.attributes.body.harm": 1 });
  await expect(side(card, "Gisaku")).toBeVisible();
  await brian.keyboard.type("the ");
  await expect(declaration(brian)).toHaveValue("I cut the rope");

  await button(card, /^Body/).click();
  await button(card, "Declare d8+2").hover();
  await brian.mouse.down();
  await conflict.send(gm, "reword", "Gisaku", { text: "Gisaku relents" });
  await expect(card).toContainText("Gisaku relents");
  await brian.mouse.up();
  await expect(side(cardIn(gm), "Shimura")).toContainText("I cut the rope");
});

test("the focus never passes from one move's button to another's", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 1, Gisaku: 6 });
  const boost = button(cardIn(brian), /^\+1 for 1 Influence/);
  for (const score of ["2", "3"]) {
    await boost.press("Enter");
    await expect(scoreOf(cardIn(brian), "Shimura")).toHaveText(score);
    await expect(boost).toBeFocused();
  }
  await conflict.send(gm, "endBidding");
  await expect(status(cardIn(brian))).toBeFocused();
  await brian.keyboard.press("Enter");
  expect((await conflict.view(brian)).phase).toBe("paying");
});

test("new words stay in their box when the stored ones change", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: null, Gisaku: null });
  await cardIn(brian).getByText("More", { exact: true }).click();
  await button(cardIn(brian), "Change the wording…").click();
  const own = side(cardWindow(brian), "Shimura");
  const words = own.getByRole("textbox");
  await expect(words).toBeFocused();
  await expect(words).toHaveValue("Shimura prevails");
  await words.fill("I yield");
  await conflict.send(gm, "reword", "Shimura", { text: "While typing" });
  await expect(wordsIn(own)).toHaveText("While typing");
  await expect(words).toHaveValue("I yield");

  await words.blur();
  await conflict.send(gm, "reword", "Gisaku", { text: "Gisaku relents" });
  await expect(cardIn(brian)).toContainText("Gisaku relents");
  await expect(words).toHaveValue("I yield");
  await conflict.send(gm, "reword", "Shimura", { text: "The GM's words" });
  await expect(wordsIn(own)).toHaveText("The GM's words");
  await expect(words).toHaveValue("I yield");
});

test("the card is one click away, and all of its copies agree", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await gm.evaluate(async () => {
    await ChatMessage.createDocuments(
      Array.from({ length: 30 }, (_, index) => ({ content: `Chatter ${index}` })),
    );
  });
  await expect(brian.locator("#chat").getByText("Chatter 29")).toBeInViewport();
  await expect(cardIn(brian)).not.toBeInViewport();
  await button(brian, "Conflict: your move").click();
  await declaration(brian).fill("One draft");
  await button(cardWindow(brian), /^Heart/).click();
  await button(cardWindow(brian), "Declare d6").click();
  for (const card of [cardWindow(brian), cardIn(brian)]) await expect(wordsIn(card)).toHaveText("One draft");
  expect((await conflict.view()).sides).toHaveLength(1);
  await expect(cardIn(brian).or(cardWindow(brian)).locator("[id], [type=radio]")).toHaveCount(0);
  expect(await brian.evaluate(() => game.system.api.conflict.open())).toBe(conflict.id);
});
