import { button, expect, loadDice, test, uuid } from "../support";
import { cardWindow, declaration, openConflict, side, status } from "../support/card";
import { openTable, sendTable, tableOf } from "../support/table";

test("with the Table open, a Conflict is played there, also on a phone", async ({ world }) => {
  const [gm] = await world.guideTable(0, { viewport: { width: 1366, height: 768 } });
  const phone = await world.join("Player 1", { viewport: { width: 390, height: 844 }, hasTouch: true });
  await sendTable(gm, "seat", { actor: uuid("Shimura") });
  await sendTable(gm, "goTo", { phase: "collaborating" });
  for (const page of [gm, phone]) await openTable(page);
  const [hers, his] = [cardWindow(gm), cardWindow(phone)];

  await button(tableOf(gm), "We are in Conflict").click();
  await expect(declaration(gm)).toBeFocused();
  await gm.keyboard.type("The storm strikes");
  await button(hers, /^Body/).click();
  await declaration(gm).press("Enter");
  const conflict = await openConflict(gm);
  await conflict.between({ Gisaku: null });
  for (const name of ["NeoNihon", "Gisaku"])
    await expect(button(side(his, name), "Support")).toBeInViewport();

  await declaration(phone).fill("I hold the bridge");
  await button(his, /^Body/).tap();
  await button(his, "Declare d10").tap();
  await expect(side(hers, "Shimura")).toBeVisible();
  const tops = await hers.locator(".sp-side").evaluateAll((sides) => sides.map(({ offsetTop }) => offsetTop));
  expect(new Set(tops).size).toBe(1);

  await loadDice(gm, [2, 1, 1]);
  await button(his, "Roll d10").tap();
  for (const name of ["NeoNihon", "Gisaku"]) await conflict.send(gm, "roll", name);
  await expect(button(his, "Pass")).toBeInViewport({ ratio: 1 });
  await expect(button(hers, "Pass")).toBeInViewport({ ratio: 1 });
  for (const card of [his, hers]) await button(card, "Pass").click();
  await button(hers, "Pay 1 Influence").click();
  for (const page of [gm, phone]) {
    await expect(status(cardWindow(page))).toHaveText("NeoNihon wins.");
    await expect(page.locator("#spark-conflict")).toHaveCount(0);
  }
  const heard = await phone.evaluate(
    (id) => ({
      rolls: game.messages.get(id).rolls.map(({ total }) => total),
      rattles: playedSounds.map(({ src }) => src).filter((src) => src.includes("dice")),
    }),
    conflict.id,
  );
  expect(heard).toEqual({ rolls: [2, 1, 1], rattles: Array(3).fill("sounds/dice.wav") });
});
