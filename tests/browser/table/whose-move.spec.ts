/** Finding Spark with the sidebar collapsed, and being called when it is your move. */
import type { Page } from "@playwright/test";
import { button, closeWindows, expect, openSheet, previewOnly, test } from "../support";
import { cardIn, openConflict } from "../support/card";
import { showChat } from "../support/licensed";
import { reload } from "../support/saving";
import { tableOf } from "../support/table";

test.use({ worldOptions: { collapsed: true } });

const bar = (page: Page) => page.locator(".sp-launchers");
const lit = (page: Page) => bar(page).locator(".is-primary");
const conflictOf = (page: Page) => page.locator("#spark-conflict");

/** The button is lit in the same instant in which the window would be called. */
async function expectOnlyLit(page: Page) {
  await expect(lit(page)).toHaveCount(1);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(conflictOf(page)).toHaveCount(0);
}

test("both buttons are in view, once, even if a module removes Foundry's top area", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await expect(button(gm, "Start a Conflict")).toBeInViewport({ ratio: 1 });
  await gm.evaluate(() => ui.sidebar.expand());
  await expect(button(gm, "Start a Conflict")).toHaveCount(1);
  await bar(gm).getByRole("button").last().click();
  await expect(tableOf(gm)).toBeVisible();
  await closeWindows(gm);

  await gm.addInitScript(() => {
    new MutationObserver(() => document.getElementById("ui-top")?.remove()).observe(document, {
      childList: true,
      subtree: true,
    });
  });
  await reload(gm);
  await button(gm, "Start a Conflict").click();
  await expect(conflictOf(gm)).toBeVisible();
});

test("a Conflict calls a player, without getting in their way", async ({ world }) => {
  previewOnly();
  const [gm, player] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await expect(conflictOf(player)).toBeVisible();
  /** The GM calls the Conflict off, and the player is wanted for nothing. */
  const callOff = async ({ send }) => {
    await send(gm, "cancel");
    await expect(lit(player)).toHaveCount(0);
    await closeWindows(player);
  };

  await test.step("a reload calls again", async () => {
    await closeWindows(player);
    await reload(player);
    await expect(conflictOf(player)).toBeVisible();
    await callOff(conflict);
  });

  await test.step("the window waits while you type, and leaves the focus alone", async () => {
    await player.evaluate(async () => void (await game.settings.set("spark-rpg", "moveSound", true)));
    const field = (await openSheet(player, "Shimura")).getByRole("spinbutton", { name: "Influence" });
    await field.fill("7");
    const second = await openConflict(gm);
    await expectOnlyLit(player);
    await field.press("Enter");
    // A field counts as in use for three seconds after a key.
    await player.evaluate(() => {
      performance.now = () => Performance.prototype.now.call(performance) + 3000;
    });
    await expect(conflictOf(player)).toBeVisible();
    await expect(field).toBeFocused();
    await callOff(second);
  });

  await test.step("the chime can be played", async () => {
    const seconds = await player.evaluate(async () => {
      const sound = await (await fetch(globalThis.playedSounds[0].src)).arrayBuffer();
      return (await new AudioContext().decodeAudioData(sound)).duration;
    });
    expect(seconds).toBeCloseTo(0.9, 1);
  });

  await test.step("a card that is in view in the chat needs no window", async () => {
    await showChat(player);
    await expect(cardIn(player)).toBeInViewport();
    await openConflict(gm);
    await expectOnlyLit(player);
  });
});
