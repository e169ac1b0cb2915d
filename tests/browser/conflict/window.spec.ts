import { button, expect, loadDice, previewOnly, ready, systemOf, test } from "../support";
import {
  cardIn,
  cardWindow,
  declaration,
  declare,
  openConflict,
  showWindow,
  side,
  status,
} from "../support/card";

test("the chat's card has no text field, and Change leads to the form in the window", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1, { viewport: { width: 1366, height: 600 } });
  await gm.evaluate(() => game.settings.set("spark-rpg", "physicalDice", true));
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: null, Gisaku: null, NeoNihon: null });
  await cardIn(gm).getByText("Act for Shimura").click();
  await expect(button(cardIn(gm), "Correct…")).toBeVisible();
  await button(cardIn(brian), /^Change$/).click();
  await expect(declaration(brian)).toBeFocused();
  await expect(declaration(brian)).toBeInViewport({ ratio: 1 });
  await expect(declaration(brian)).toHaveValue("Shimura prevails");
  for (const page of [gm, brian]) await expect(cardIn(page).locator("input, textarea")).toHaveCount(0);
});

test("an input method composes through another's declaration", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await button(cardIn(brian), "Declare…").click();
  await expect(declaration(brian)).toBeFocused();
  const keyboard = await brian.context().newCDPSession(brian);
  await keyboard.send("Input.imeSetComposition", { text: "にほ", selectionStart: 2, selectionEnd: 2 });
  await conflict.between({ Gisaku: null, Ando: null });
  await expect(side(cardWindow(brian), "Ando")).toBeVisible();
  await keyboard.send("Input.insertText", { text: "日本" });
  await expect(declaration(brian)).toHaveValue("日本");
  await button(cardWindow(brian), /^Mind/).click();
  await button(cardWindow(brian), "Declare d6").click();
  await expect(side(cardIn(gm), "Shimura")).toContainText("日本");
});

test("a declaration's draft survives a reload", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await openConflict(gm);
  await button(await showWindow(brian), "Swords").click();
  await button(cardWindow(brian), /^Body/).click();
  await declaration(brian).fill("I cut the rope\n  and jump");
  await brian.reload().then(() => ready(brian));
  await expect(button(await showWindow(brian), "Declare d10+2")).toBeEnabled();
  await expect(declaration(brian)).toHaveValue("I cut the rope\n  and jump");
});

test("with the sidebar collapsed, a Conflict is played in the window", async ({ world }) => {
  previewOnly();
  const [gm, brian] = await world.guideTable(1, { collapsed: true });
  const conflict = await openConflict(gm);
  const card = await showWindow(brian);
  await declare(card, "I hold the bridge", "Body");
  await conflict.between({ Gisaku: 2 });
  await conflict.send(gm, "correct", "Shimura", { bonus: 1 });
  await loadDice(gm, [1]);
  await button(card, "Roll d10+1").click();
  await button(card, "+1 for 1 Influence").click();
  await expect(card).toContainText("In the lead.");
  await conflict.send(gm, "pass", "Gisaku");
  await button(card, "Pay 1 Influence").click();
  await expect(status(card)).toHaveText("Shimura wins.");
  expect((await systemOf(brian, "Shimura")).influence).toBe(2);
});
