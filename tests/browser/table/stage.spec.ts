import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, idOf, loadDice, systemOf, test, update, uuid } from "../support";
import { cardWindow, openConflict } from "../support/card";
import {
  expectAllInView,
  group,
  hideTable,
  openTable,
  press,
  sendAll,
  sendTable,
  startScene,
  statusAt,
  tableOf,
} from "../support/table";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, collapsed: true };

/** Types where the caret is, and clicks the field first only if it isn't there. Enter sends. */
async function say(page: Page, name: string | RegExp, words: string) {
  const field = tableOf(page).getByRole("textbox", { name });
  if (!(await field.evaluate((it) => it === document.activeElement))) await field.click();
  await page.keyboard.type(`${words}\n`);
}

async function countClicks(pages: Page[]) {
  for (const page of pages) {
    await page.evaluate(() => {
      globalThis.clicks = 0;
      document.addEventListener("pointerdown", () => globalThis.clicks++, { capture: true });
    });
  }
  return async () => {
    const counts = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.clicks)));
    return counts.reduce((sum, count) => sum + count);
  };
}

/** Seats a copy of Ando under another name. */
function addPc(gm: Page, name: string) {
  return gm.evaluate(async (given) => {
    const ownership = { default: 2, [game.users.getName("Player 4").id]: 3 };
    await Actor.create({ ...game.actors.getName("Ando").toObject(), _id: undefined, name: given, ownership });
  }, name);
}

test("a scene with a two-sided Conflict and two claims takes 20 clicks or fewer", async ({ world }) => {
  const pages = await world.guideTable(2, LAPTOP);
  const [gm, brian, chris] = pages;
  await sendTable(gm, "goTo", { phase: "framing" });
  await Promise.all(pages.map(openTable));
  const clicks = await countClicks(pages);

  await loadDice(gm, [4, 8, 7, 1, 6, 1]);
  await press(gm, "Roll to frame the scene");
  await press(brian, "Pick the Platform");
  await expect(statusAt(chris)).toContainText("Your move, Gisaku: pick");
  await press(chris, "Pick the Tilt");
  // They write in any order, and the table sees the parts in theirs.
  await say(gm, "Question", "Who stays?");
  await expect(group(tableOf(brian), "Question")).toContainText("Written. It appears once");
  await say(chris, "Tilt", "Raiders come");
  await say(brian, "Platform", "The village");
  await expect(tableOf(chris).getByRole("heading", { name: "Who stays?" })).toBeVisible();

  await press(brian, "We are in Conflict");
  await button(cardWindow(brian), /^Body/).click();
  await say(brian, /happens if you win/, "We fight");
  await button(cardWindow(chris), /^Heart/).click();
  await say(chris, /happens if you win/, "We flee");
  await expect(cardWindow(brian)).toContainText("We flee");
  await press(brian, /^Roll d/);
  await expect(cardWindow(chris).locator(".sp-side-score")).toHaveCount(1);
  await press(chris, /^Roll d/);
  await press(chris, /^Pass/);
  await press(brian, "Pay 1 Influence");

  await press(gm, "And we move on");
  await press(brian, "Confirmed: Emotions");
  await press(chris, "Refuted: My people");
  await expect(tableOf(gm)).toContainText(/Shimura: \+1 Influence\s*Gisaku: \+1 Influence/);
  await press(gm, "End the scene");
  await expect(chris.locator("#chat")).toContainText("Scene 1 closes");
  expect(await clicks()).toBeLessThanOrEqual(20);
});

test("at 1366×768, five people’s Beliefs and the next step are in view in every phase", async ({ world }) => {
  const [gm] = await world.from("factions", ["Gamemaster"], LAPTOP);
  await addPc(gm, "Hanako");
  const table = await openTable(gm);
  const expectInView = async (next: string | RegExp) => {
    await expect(button(table, next).first(), String(next)).toBeInViewport({ ratio: 1 });
    await expect(table.locator(".sp-table-belief")).toHaveCount(15);
    await expectAllInView(table.locator(".sp-table-belief"), String(next));
  };
  await expect(group(table, "Hanako")).toBeVisible();
  await expectInView("Frame the first scene");
  await sendTable(gm, "goTo", { phase: "framing" });
  await expectInView("Roll to frame the scene");
  await sendTable(gm, "rollFraming");
  await expectInView("Pick the Question");
  await startScene(gm);
  await expectInView("We are in Conflict");
  const conflict = await openConflict(gm);
  await conflict.between({ NeoNihon: null, Shimura: null, Gisaku: null });
  await expectInView(/^Roll d/);
  await conflict.send(gm, "cancel");
  await sendAll(gm, "moveOn", ["claim", { actor: uuid("Ando"), belief: idOf("Belief1") }]);
  await expectInView("End the scene");
  await table.locator(".sp-phase-hint").getByRole("link", { name: "Refresh" }).hover();
  await expect(gm.getByRole("tooltip")).toContainText("Read the rule");
  await sendAll(gm, "endScene", ["goTo", { phase: "reflecting" }]);
  await expectInView("Start the next episode");
  await sendAll(gm, "nextEpisode", "rollAdvancing");
  await expectInView("Block: Saika");
});

test("a phone is a seat for a whole episode, even with an unbroken name", async ({ world }) => {
  const [gm] = await world.from("factions", ["Gamemaster"], { collapsed: true });
  await hideTable(gm);
  await update(gm, "Shimura", { name: "W".repeat(50) });
  await sendTable(gm, "goTo", { phase: "framing" });
  const phone = await world.join("Player 1", PHONE);
  const table = tableOf(phone);
  const tap = async (name: string | RegExp) => {
    await button(table, name).tap();
    expect(await table.locator(".sp-table-body").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  };
  await expect(table).toBeInViewport({ ratio: 1 });
  await loadDice(gm, [1, 8, 3, 2]);
  await tap("Roll to frame the scene");
  await tap("Pick the Question");
  await table.getByRole("textbox", { name: "Question" }).fill("Who stays?");
  await tap("Save the Question");
  for (const part of ["platform", "tilt"]) await sendTable(gm, "write", { part, text: "Here" });

  await tap("We are in Conflict");
  await table.getByLabel(/happens if you win/).fill("I do");
  await tap(/^Body/);
  await tap(/^Declare d/);
  const conflict = await openConflict(gm);
  await conflict.between({ Ando: 1 });
  await loadDice(gm, [6]);
  await tap(/^Roll d/);
  await conflict.send(gm, "pass", "Ando");
  await tap("Pay 1 Influence");
  await tap("And we move on");
  await expect(button(table, "Refuted: Suki")).toBeInViewport({ ratio: 1 });
  await tap("Refuted: Suki");
  await tap("I have finished claiming");
  await expectAccessible(phone);

  await sendAll(gm, "endScene", ["goTo", { phase: "reflecting" }], "nextEpisode");
  await loadDice(gm, [8, 3, 2]);
  await tap("Roll to advance");
  await tap("Block: Guild");
  await expect(table).toContainText("Blocked by WWW");
  expect((await systemOf(gm, "W".repeat(50))).influence).toBe(4);
});
