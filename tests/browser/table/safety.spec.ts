import { button, expect, expectAccessible, test } from "../support";
import { cardIn, openConflict } from "../support/card";

const banner = (page) => page.locator(".sp-signals");

test("a Pause needs no GM, reaches a latecomer, and anyone ends it", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await openConflict(gm);
  await expect(cardIn(brian)).toBeVisible();
  await world.leave(gm);
  await button(cardIn(brian), "Pause").click();
  await button(cardIn(brian), "Please try another way").click();
  await expect(banner(brian).getByRole("alert")).toHaveCount(2);
  await expectAccessible(brian);

  const chris = await world.join("Player 2");
  await expect(banner(chris)).toContainText("Someone at the table needs a moment.");
  await expect(banner(chris)).not.toContainText(/Shimura|Player 1/);
  await button(banner(chris), "We’re all ready to go on").click();
  await button(banner(brian), "Understood").click();
  for (const page of [brian, chris]) await expect(banner(page)).toHaveCount(0);
});
