import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  drop,
  expect,
  expectAccessible,
  idOf,
  loadDice,
  previewOnly,
  systemOf,
  test,
  update,
  uuid,
} from "../support";
import { cardWindow, openConflict } from "../support/card";
import {
  group,
  openDrawer,
  openTable,
  press,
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
    const beliefs = await table.locator(".sp-table-belief").all();
    expect(beliefs).toHaveLength(15);
    for (const belief of beliefs) await expect(belief, String(next)).toBeInViewport({ ratio: 0.99 });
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
  await sendTable(gm, "moveOn");
  await sendTable(gm, "claim", { actor: uuid("Ando"), belief: idOf("Belief1") });
  await expectInView("End the scene");
  await sendTable(gm, "endScene");
  await sendTable(gm, "goTo", { phase: "reflecting" });
  await expectInView("Start the next episode");
  await sendTable(gm, "nextEpisode");
  await sendTable(gm, "rollAdvancing");
  await expectInView("Block: Saika");
});

test("Faces and NPCs come on stage, with who speaks for them", async ({ world }) => {
  const [gm, brian] = await world.from("scene", ["Gamemaster", "Player 1"]);
  await update(gm, "Shimura", { "system.pronouns": "he/him" });
  await Promise.all([gm, brian].map(openTable));
  await expect(group(tableOf(gm), "Shimura")).toContainText(/Player 1 · he\/him\s*4\s*A samurai/);
  await drop(tableOf(gm).locator(".sp-stage"), { type: "Actor", uuid: uuid("Kikuchiyo the Cruel") });

  const drawer = await openDrawer(brian, "cast");
  await press(brian, "Play: Suki");
  await drawer.getByLabel("Name", { exact: true }).fill("Old Jun");
  await drawer.getByLabel("Strength", { exact: true }).fill("Long memory");
  await button(drawer, "Portrait").click();
  const portrait = brian.locator(".sp-gallery button").nth(3);
  const src = await portrait.getAttribute("data-src");
  await portrait.click();
  await expectAccessible(brian);
  await press(brian, "Create and bring on stage");
  const figures = tableOf(gm).locator(".sp-figure");
  await expect(figures).toHaveText([/Kikuchiyo.*played by the GM/s, /Suki.*played by Shimura/s, /Old Jun/]);
  await expect(figures.last().locator("img")).toHaveAttribute("src", src);

  await update(gm, "Kikuchiyo the Cruel", { "ownership.default": 0 });
  await expect(tableOf(brian)).not.toContainText("Kikuchiyo");
});

test("a picture that the GM drops on the stage is everyone’s, and anything else is refused", async ({
  world,
}) => {
  previewOnly();
  const [gm, brian] = await world.guideTable(1);
  await Promise.all([gm, brian].map(openTable));
  const dropFile = async (name: string, bytes: number[]) => {
    const dataTransfer = await gm.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
        return transfer;
      },
      { name, bytes },
    );
    await tableOf(gm).locator(".sp-stage").dispatchEvent("drop", { dataTransfer });
  };
  await dropFile("notes.txt", [1]);
  await expect(gm.locator("#notifications")).toContainText("That isn’t a picture.");
  await dropFile("old bridge.png", [...readFileSync("docs/images/sheet.png")]);
  const picture = tableOf(brian).locator(".sp-stage-picture");
  await expect(picture).toHaveAttribute("src", /^worlds\/.*old-bridge\.png$/);
  await expect(picture).not.toHaveJSProperty("naturalWidth", 0);

  await button(await openDrawer(gm, "places"), "Leave this place").click();
  await expect(picture).toHaveAttribute("src", /^systems\/spark-rpg/);
});

test("a hint shows the first time round, and hints can be turned off and on", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const hint = (await openTable(gm)).locator(".sp-phase-hint");
  await sendTable(gm, "goTo", { phase: "framing" });
  await expect(hint).toContainText("The three highest Spark rolls");
  await sendTable(gm, "goTo", { phase: "closing" });
  await hint.getByRole("link", { name: "Refresh" }).hover();
  await expect(gm.getByRole("tooltip")).toContainText("Read the rule");
  await sendTable(gm, "goTo", { phase: "framing" });
  await expect(hint).toHaveCount(0);

  await press(gm, "Show hints");
  await press(gm, "Hide hints");
  await sendTable(gm, "goTo", { phase: "reflecting" });
  await expect(statusAt(gm)).toContainText("look back");
  await expect(hint).toHaveCount(0);
});

test("a phone is a seat for a whole episode, even with an unbroken name", async ({ world }) => {
  const [gm] = await world.from("factions");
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

  for (const type of ["endScene", "goTo", "nextEpisode"]) await sendTable(gm, type, { phase: "reflecting" });
  await loadDice(gm, [8, 3, 2]);
  await tap("Roll to advance");
  await tap("Block: Guild");
  await expect(table).toContainText("Blocked by WWW");
  expect((await systemOf(gm, "W".repeat(50))).influence).toBe(4);
});
