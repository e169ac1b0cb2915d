import { expect, test } from "../support";
import { openConflict } from "../support/card";
import { hideTable, sendAll, tableOf } from "../support/table";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, collapsed: true };
const LONG = "Eighty people lie in rings around a stone in a knitted hat, and half the camp is at the door. ";

test("on a laptop and a phone, a Conflict's result fits, a part's name is whole, and dice can be read", async ({
  world,
}) => {
  const [gm] = await world.from("scene", ["Gamemaster"], { collapsed: true });
  await hideTable(gm);
  await sendAll(gm, ...["platform", "tilt"].map((part) => ["write", { part, text: LONG.repeat(2) }]));
  const [laptop, phone] = await Promise.all([world.join("Player 1", LAPTOP), world.join("Player 2", PHONE)]);
  await tableOf(laptop).locator(".sp-story-switch").click();

  const conflict = await openConflict(gm);
  await conflict.between({ Gisaku: null, Shimura: null });
  await tableOf(phone).locator(".sp-seat").last().scrollIntoViewIfNeeded();
  await conflict.send(gm, "roll", "Shimura", { face: 1 });
  await conflict.send(gm, "roll", "Gisaku", { face: 6 });
  await expect(tableOf(phone).getByText("In the lead.")).toBeInViewport();
  await expect(tableOf(phone).locator(".sp-side-score").first()).toBeInViewport();
  await conflict.send(gm, "boost", "Shimura", { with: "influence" });
  await expect(tableOf(laptop).locator(".sp-seat.is-own .sp-counter")).toHaveText("3");
  await conflict.send(gm, "endBidding");
  await conflict.send(gm, "pay", "Gisaku", { influence: 1 });
  for (const page of [laptop, phone]) {
    await expect(tableOf(page).locator(".sp-outcome")).toBeInViewport({ ratio: 0.99 });
    await expect(tableOf(page).locator(".sp-question")).toBeInViewport({ ratio: 0.99 });
  }
  const die = tableOf(phone).locator(".sp-seat-dice .sp-die").first();
  expect(await die.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThanOrEqual(11);

  await world.leave(phone);
  await sendAll(gm, ["goTo", { phase: "closing" }], "endScene", "rollFraming");
  await tableOf(laptop).locator('[data-drawer="boundaries"]').click();
  const name = tableOf(laptop).locator('.sp-part [data-word="platform"]');
  expect(await name.evaluate((it) => it.getClientRects().length)).toBe(1);
});
