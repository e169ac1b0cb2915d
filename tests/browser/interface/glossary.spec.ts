import { expect, expectAccessible, openSheet, test } from "../support";

test("a word explains itself by hover, focus and touch, and leads to its rule", async ({ world }) => {
  const [gm] = await world.guideTable(0, { hasTouch: true });
  const sheet = await openSheet(gm, "Shimura");
  const word = (name: string) => sheet.getByRole("link", { name });
  const tip = gm.getByRole("tooltip");

  await word("Influence").hover();
  await expect(tip).toContainText("What you spend to raise a score");
  await tip.hover();
  await expectAccessible(gm, ".sp-tip");
  await gm.keyboard.press("Escape");
  await expect(tip).toBeHidden();
  await expect(sheet).toBeVisible();

  await word("Beliefs").focus();
  await expect(tip).toContainText("A conviction");
  await gm.keyboard.press("Tab");
  await expect(gm.getByText("A conviction that you want")).toBeHidden();

  await word("Talents").tap();
  await tip.getByRole("link", { name: "Read the rule" }).tap();
  await expect(gm.locator(".journal-sheet").getByRole("heading", { name: "Talents" })).toBeInViewport();
});
