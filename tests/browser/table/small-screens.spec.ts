import { button, expect, expectAccessible, loadDice, systemOf, test, update } from "../support";
import { openConflict } from "../support/card";
import { hideTable, sendAll, sendTable, tableOf } from "../support/table";

const LAPTOP = { viewport: { width: 1366, height: 768 } };

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, collapsed: true };
const LONG_PART =
  "Eighty people lie in rings around a stone in a knitted hat, and half the camp is at the door. ".repeat(2);

test("on a laptop, a Conflict's result fits beside the dialogue, and a part's name is whole", async ({
  world,
}) => {
  const [gm] = await world.from("scene", ["Gamemaster"], { collapsed: true });
  await hideTable(gm);
  await sendAll(gm, ...["platform", "tilt"].map((part) => ["write", { part, text: LONG_PART }]));
  const conflict = await openConflict(gm);
  await conflict.between({ Gisaku: 6, Shimura: 1 });
  await conflict.send(gm, "boost", "Shimura", { with: "influence" });
  const laptop = await world.join("Player 1", LAPTOP);
  await tableOf(laptop).locator(".sp-story-switch").click();
  await expect(tableOf(laptop).locator(".sp-seat.is-own .sp-counter")).toHaveText("3");
  await conflict.send(gm, "endBidding");
  await conflict.send(gm, "pay", "Gisaku", { influence: 1 });
  for (const part of [".sp-outcome", ".sp-question"])
    await expect(tableOf(laptop).locator(part)).toBeInViewport({ ratio: 0.99 });

  await sendAll(gm, ["goTo", { phase: "closing" }], "endScene", "rollFraming");
  await tableOf(laptop).locator('[data-drawer="boundaries"]').click();
  const name = tableOf(laptop).locator('.sp-part [data-word="platform"]');
  expect(await name.evaluate((it) => it.getClientRects().length)).toBe(1);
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
  await sendAll(gm, ...["platform", "tilt"].map((part) => ["write", { part, text: LONG_PART }]));

  await tap("We are in Conflict");
  await table.getByLabel(/happens if you win/).fill("I do");
  await tap(/^Body/);
  await tap(/^Declare d/);
  const conflict = await openConflict(gm);
  await conflict.between({ Ando: 1 });
  await expect(button(table, /^Roll d/)).toBeEnabled();
  await table.locator(".sp-seat").last().scrollIntoViewIfNeeded();
  await conflict.send(gm, "roll", "Shimura", { face: 6 });
  await expect(table.getByText("In the lead.")).toBeInViewport();
  await expect(table.locator(".sp-side-score").first()).toBeInViewport();
  await conflict.send(gm, "pass", "Ando");
  await tap("Pay 1 Influence");
  for (const part of [".sp-outcome", ".sp-question"])
    await expect(table.locator(part)).toBeInViewport({ ratio: 0.99 });
  const die = table.locator(".sp-seat-dice .sp-die").first();
  expect(await die.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThanOrEqual(11);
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
