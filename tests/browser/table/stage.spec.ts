import type { Page } from "@playwright/test";
import { button, expect, idOf, loadDice, test, uuid } from "../support";
import { cardWindow, openConflict } from "../support/card";
import {
  expectAllInView,
  group,
  openTable,
  press,
  sendAll,
  sendTable,
  startScene,
  statusAt,
  tableOf,
} from "../support/table";

const LAPTOP = { viewport: { width: 1366, height: 768 } };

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
  const pages = await world.guideTable(2, { ...LAPTOP, collapsed: true });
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
