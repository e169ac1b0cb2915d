/** Finding Spark with the sidebar collapsed, and being called when it is your move. */
import type { Page } from "@playwright/test";
import {
  button,
  closeWindows,
  expect,
  loadDice,
  openSheet,
  previewOnly,
  ready,
  test,
  uuid,
} from "../support";
import { openConflict } from "../support/card";
import { sendTable, tableOf } from "../support/table";

test.use({ worldOptions: { collapsed: true } });

const bar = (page: Page) => page.locator(".sp-launchers");
const lit = (page: Page) => bar(page).locator(".is-primary");
const conflictOf = (page: Page) => page.locator("#spark-conflict");
const choose = (page: Page, key: string, value: unknown) =>
  page.evaluate(async (args) => void (await game.settings.set("spark-rpg", ...args)), [key, value]);
const declare = (text: string) => ({ text, attribute: "mind" });

/** For a window that must stay shut: this is longer than a call takes to try again. */
async function expectShut(page: Page, id = "spark-conflict") {
  await page.waitForTimeout(1000);
  await expect(page.locator(`#${id}`)).toHaveCount(0);
}

test("both buttons are in view, once, whether or not the sidebar is open", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await expect(button(gm, "Start a Conflict")).toBeInViewport({ ratio: 1 });
  await gm.evaluate(() => ui.sidebar.expand());
  await expect(button(gm, "Start a Conflict")).toHaveCount(1);
  await bar(gm).getByRole("button").last().click();
  await expect(tableOf(gm)).toBeVisible();
});

test("the buttons outlast a module that removes Foundry's top area", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await gm.addInitScript(() => {
    new MutationObserver(() => document.getElementById("ui-top")?.remove()).observe(document, {
      childList: true,
      subtree: true,
    });
  });
  await gm.reload();
  await button(gm, "Start a Conflict").click();
  await expect(conflictOf(gm)).toBeVisible();
});

test("a Conflict comes once for each move, and its end comes to everyone", async ({ world }) => {
  const [gm, player, bystander] = await world.guideTable(2);
  const conflict = await openConflict(gm);
  for (const page of [gm, player, bystander]) {
    await expect(conflictOf(page)).toBeVisible();
    await closeWindows(page);
  }

  await conflict.send(gm, "declare", "NeoNihon", declare("The rain falls"));
  await expectShut(player);
  await conflict.send(player, "declare", "Shimura", declare("The rain stops"));
  await expect(conflictOf(player)).toBeVisible();

  await conflict.send(gm, "roll", "NeoNihon", { face: 1 });
  await conflict.send(gm, "roll", "Shimura", { face: 6 });
  await conflict.send(gm, "endBidding");
  const { winner, price } = await conflict.view();
  await gm.evaluate(
    (args) => game.system.api.conflict.send(...args),
    [conflict.id, { type: "pay", actor: winner, influence: price }],
  );
  for (const page of [gm, player, bystander]) await expect(conflictOf(page)).toContainText(/wins|won/);
});

test("the GM isn't called for the players' moves, and a reload calls a player again", async ({ world }) => {
  const [gm, player] = await world.guideTable(2);
  const conflict = await openConflict(gm);
  await expect(conflictOf(gm)).toBeVisible();
  await closeWindows(gm);
  await conflict.between({ Shimura: null, Gisaku: 3 });
  await expectShut(gm);

  await player.reload();
  await expect(conflictOf(player)).toBeVisible();
});

test("a window waits while you type, and leaves the focus alone", async ({ world }) => {
  const [gm, player] = await world.guideTable(1);
  const field = (await openSheet(player, "Shimura")).getByRole("spinbutton", { name: "Influence" });
  await field.fill("7");
  await openConflict(gm);
  await expect(lit(player)).toHaveCount(1);
  await expectShut(player);

  await field.press("Enter");
  await expect(conflictOf(player)).toBeVisible({ timeout: 15_000 });
  await expect(field).toBeFocused();
});

test("a card that is in view in the chat needs no window", async ({ world }) => {
  const [gm, player] = await world.guideTable(1, { collapsed: false });
  await openConflict(gm);
  await expect(lit(player)).toHaveCount(1);
  await expectShut(player);
});

test("a user may ask for only a lit button, and for a chime", async ({ world }) => {
  previewOnly();
  const [gm, player] = await world.guideTable(1);
  await choose(player, "onMyMove", "light");
  await choose(player, "moveSound", true);
  await openConflict(gm);
  await expect(lit(player)).toHaveCount(1);
  await expectShut(player);

  const sounds = (page: Page) => page.evaluate(() => globalThis.playedSounds ?? []);
  expect(await sounds(gm)).toEqual([]);
  const [sound, ...more] = await sounds(player);
  expect([sound.channel, more]).toEqual(["interface", []]);
  const seconds = await player.evaluate(async (src) => {
    return (await new AudioContext().decodeAudioData(await (await fetch(src)).arrayBuffer())).duration;
  }, sound.src);
  expect(seconds).toBeCloseTo(0.9, 1);
});

test("the Table comes to whoever picks first, also after a reload", async ({ world }) => {
  const [gm, first, second] = await world.guideTable(2);
  await sendTable(gm, "goTo", { phase: "framing" });
  await loadDice(gm, [1, 4, 3, 2]);
  await sendTable(gm, "rollFraming");
  await expect(tableOf(first)).toContainText("Your move, Shimura");
  await expectShut(second, "spark-table");

  await closeWindows(first);
  await sendTable(gm, "adjustInfluence", { actor: uuid("Shimura"), by: 1 });
  await expectShut(first, "spark-table");
  await first.reload();
  await ready(first);
  await expect(tableOf(first)).toBeVisible();
});

test("a call for another way reaches a user whose notifications are hidden", async ({ world }) => {
  const [gm, player] = await world.guideTable(1);
  await player.addStyleTag({ content: "#notifications { display: none !important }" });
  await bar(gm).getByRole("button").last().click();
  await button(tableOf(gm), /another way/).click();
  await expect(player.locator(".sp-signals")).toContainText(/another way/);
});
