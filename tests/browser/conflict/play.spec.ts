import { button, closeWindows, expect, loadDice, openSheet, ready, systemOf, test } from "../support";
import {
  cardIn,
  cardWindow,
  declaration,
  declare,
  odds,
  openConflict,
  scoreOf,
  scores,
  side,
  status,
} from "../support/card";

test("the guide's Conflict, by clicks", async ({ world }) => {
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

  await test.step("in the next, two players act at once", async () => {
    const conflict = await openConflict(gm);
    await conflict.between({ Shimura: null, NeoNihon: null });
    for (const page of [chris, dave]) await expect(cardIn(page)).toContainText("NeoNihon prevails");
    await closeWindows(chris);
    await Promise.all([chris, dave].map((page) => button(side(cardIn(page), "Shimura"), "Support").click()));
    await expect(button(cardIn(brian), "Roll d10")).toBeVisible();
    for (const name of ["Gisaku", "Ando"]) await expect(cardIn(gm)).toContainText(`${name} supports`);
  });
});

test("two GM tabs and an assistant charge once @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await gm.evaluate(async () => void (await game.users.getName("Player 8").update({ role: 3 })));
  await world.join("Player 8");
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: null, Gisaku: 2 });
  await loadDice(gm, [1]);
  await button(cardIn(brian), "Roll d6").click();
  await expect(scoreOf(cardIn(brian), "Shimura")).toHaveText("1");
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
  await brian.reload().then(() => ready(brian));
  await boost.click();
  await expect(scoreOf(cardIn(brian), "Shimura")).toHaveText("3");
  await conflict.send(back, "endBidding");
  await button(cardIn(brian), "Pay 1 Influence").click();
  await expect.poll(async () => (await systemOf(back, "Shimura")).influence).toBe(2);
});
