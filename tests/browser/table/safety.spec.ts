import { button, expect, expectAccessible, test } from "../support";
import { cardIn, openConflict } from "../support/card";
import { openTable, sendTable } from "../support/table";

const banner = (page) => page.locator(".sp-signals");

test("the safety signals need no GM, and leave no trace of who asked", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await sendTable(gm, "setTopic", { topic: "Famine", welcome: true });
  await openConflict(gm);
  await world.leave(gm);
  const brian = await world.join("Player 1");
  await button(cardIn(brian), "Pause").click();
  await button(cardIn(brian), "Please try another way").click();
  await expect(banner(brian).getByRole("alert")).toHaveCount(2);
  await expectAccessible(brian);
  const chris = await world.join("Player 2");

  await test.step("a Pause reaches a latecomer, and anyone ends it", async () => {
    await expect(banner(chris)).toContainText("Someone at the table needs a moment.");
    await expect(banner(chris)).not.toContainText(/Shimura|Player 1/);
    await button(banner(chris), "We’re all ready to go on").click();
    await button(banner(brian), "Understood").click();
    for (const page of [brian, chris]) await expect(banner(page)).toHaveCount(0);
  });

  await test.step("“Please try another way” reaches a user whose notifications are hidden", async () => {
    const stored = () =>
      brian.evaluate(() => JSON.stringify([game.messages, game.actors, game.users].map((it) => it.contents)));
    await brian.addStyleTag({ content: "#notifications { display: none !important }" });
    const table = await openTable(chris);
    await expect(table).toContainText("Soft game · Welcome topics: Famine");
    // Arriving stores this, and it isn't the signal's doing.
    await brian.waitForFunction(() => game.users.getName("Player 2").getFlag("spark-rpg", "seen"));
    const before = await stored();
    await button(table, "Please try another way").last().click();
    for (const page of [brian, chris]) {
      await expect(banner(page)).toContainText(/Please try another way\s+Someone at the table/);
      await expect(banner(page)).toBeVisible();
    }
    expect(await stored()).toBe(before);
  });
});
