import type { Page } from "@playwright/test";
import { button, expect, test } from "../support";
import { hideTable, tableOf } from "../support/table";

const TV = { viewport: { width: 1920, height: 1080 }, collapsed: true };
const displayOf = (page: Page) => page.locator(".sp-display");

/** Nothing scrolls, lies off the screen or over the seats, or can be pressed, and no text is under 24 pixels. */
async function expectFit(page: Page, when: string) {
  const faults = await displayOf(page).evaluate((display) => {
    const all = [...display.querySelectorAll(".sp-tv *")];
    const seats = display.querySelector(".sp-tv-seats").getBoundingClientRect();
    const hasText = (it) => [...it.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isOutside = (it) => {
      const { right, bottom } = it.getBoundingClientRect();
      return right > innerWidth || bottom > (it.closest(".sp-tv-stage") ? seats.top : innerHeight);
    };
    return [
      ...all.filter((it) => /auto|scroll/.test(getComputedStyle(it).overflow)),
      ...all.filter((it) => hasText(it) && parseFloat(getComputedStyle(it).fontSize) < 24),
      ...[...display.querySelectorAll(".sp-tv-scene > *, .sp-tv-seat, .sp-tv-throw")].filter(isOutside),
      ...display.querySelectorAll("button, a, input, textarea, select, [tabindex]"),
    ].map((it) => `${it.tagName}.${it.className}`);
  });
  expect.soft(faults, when).toEqual([]);
}

test("the display fits 8 players and long texts, hides the GM's screen, and outlasts a reload", async ({
  world,
}) => {
  const [gm] = await world.from("quickStart", ["Gamemaster"], TV);
  await hideTable(gm);
  await gm.evaluate(async () => {
    const { table } = game.system.api;
    globalThis.long = (count) => "A very long thing that someone said. ".repeat(count);
    const items = [1, 2, 3].map(() => ({ type: "belief", name: long(5) }));
    for (let seat = 3; seat <= 8; seat++) {
      const pc = await Actor.create({
        name: `${seat} ${long(2)}`,
        type: "pc",
        ownership: { default: 2 },
        items,
      });
      await table.send({ type: "seat", actor: pc.uuid });
      await table.send({ type: "nameNpc", name: `${seat} ${long(1)}`, strength: "Tall", enter: true });
    }
    await table.open({ display: true });
  });
  await expectFit(gm, "in Framing");
  await gm.evaluate(async () => {
    const { table } = game.system.api;
    for (const part of ["platform", "tilt", "question"])
      await table.send({ type: "write", part, text: long(50) });
    await table.send({ type: "setLimit", kind: "line", topic: "Spiders", on: true });
    await ChatMessage.create({ content: long(50), style: 2, speaker: { alias: "Narrator" } });
  });
  await expect(displayOf(gm).locator(".sp-tv-lines")).toContainText("A very long thing");
  await expectFit(gm, "in Collaboration");

  for (const [from, count] of [
    [0, 4],
    [4, 9],
  ]) {
    await gm.evaluate(
      async (sides) => {
        const { table, conflict } = game.system.api;
        const card = await conflict.open();
        for (const { actor } of table.view().people.slice(...sides))
          await conflict.send(card, {
            type: "declare",
            actor,
            attribute: "mind",
            text: "I win. ".repeat(200),
          });
      },
      [from, count],
    );
    await expect(displayOf(gm).locator(".sp-tv-side")).toHaveCount(count);
    await expectFit(gm, `with sides: ${count}`);
  }

  await gm.reload();
  await expect(displayOf(gm).locator(".sp-tv-side")).toHaveCount(9);
  await gm.evaluate(async () => {
    ui.notifications.info("For the GM");
    await game.actors.getName("NeoNihon").sheet.render({ force: true });
  });
  await expect(gm.locator("body > :not(.sp-display)").filter({ visible: true })).toHaveCount(0);
  await expect(displayOf(gm)).not.toContainText("Spiders");
  await gm.keyboard.press("Escape");
  await expect(displayOf(gm)).toHaveCount(0);
  await expect(gm.getByText("For the GM")).toBeVisible();
});

test("a spectator gets the display, has no controls, and sees a Pause", async ({ world }) => {
  const [gm, guest] = await world.from("scene", ["Gamemaster", "Player 4"], { collapsed: true });
  await button(tableOf(gm), "Make corrections").click();
  await button(tableOf(gm), "Display and ways to play").click();
  await button(gm.locator("#spark-display-window"), "Player 4").click();
  await expect(displayOf(guest)).toContainText("Who stays?");
  await button(tableOf(gm), "Pause").dispatchEvent("click");
  await expect(guest.getByText("Someone at the table needs a moment.")).toBeVisible();
  await expect(guest.getByRole("button")).toHaveCount(0);
  await guest.keyboard.press("Escape");
  await expect(guest.locator(".sp-launchers").getByRole("button")).toHaveText(["The Table"]);
  await expect(tableOf(guest)).toHaveCount(0);
});
