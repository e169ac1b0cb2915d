import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, notice, previewOnly, test, update } from "../support";
import { reload } from "../support/saving";
import { openDrawer, sendTable, tableOf } from "../support/table";

const returned = (page: Page) => page.locator(".sp-returned");
const writers = (page: Page) => page.locator(".sp-writers");
const chronicle = (page: Page) =>
  expect.poll(() => page.evaluate(() => game.system.api.chronicle.markdown()));

test.beforeEach(previewOnly);

test("a player's words outlast their tab and reach the record, and the GM sees who is writing", async ({
  world,
}) => {
  const [gm, first] = await world.from("scene", ["Gamemaster", "Player 1"]);
  const answer = (page: Page) => tableOf(page).getByRole("textbox", { name: "Answer" });
  await sendTable(gm, "moveOn");
  await answer(first).fill("Ando stays");
  await expect(writers(gm)).toHaveText("Still writing: Player 1");

  const brian = await world.secondTab(first);
  await test.step("words in a tab that is closed are in their box at the next visit", async () => {
    await expect(answer(brian)).toHaveValue("");
    await Promise.all([first.waitForEvent("close"), first.close({ runBeforeUnload: true })]);
    await reload(brian);
    await expect(answer(brian)).toHaveValue("Ando stays");
  });

  await test.step("an answer is delivered when the scene ends", async () => {
    await expect(writers(gm)).toHaveText("Still writing: Player 1");
    await sendTable(gm, "endScene");
    await chronicle(gm).toContain("Ando stays");
    await expect(notice(brian).last()).toContainText("Your words were saved: “Ando stays”");
    await expect(writers(gm)).toHaveCount(0);
  });

  await test.step("nothing says who is writing a Line", async () => {
    await gm.evaluate(() => {
      globalThis.heard = [];
      game.socket.on(
        "system.spark-rpg",
        ({ kind, abouts }) => kind === "writing" && globalThis.heard.push(...abouts),
      );
    });
    const line = (await openDrawer(brian, "boundaries")).getByRole("textbox").first();
    await line.fill("Spiders");
    await sendTable(brian, "setLimit", { kind: "veil", topic: "Surgery", on: true });
    expect(await gm.evaluate("heard")).toEqual([]);
    await line.fill("");
  });

  await test.step("words that have no place left are handed back, until they are discarded", async () => {
    const epilogue = tableOf(brian).locator(".sp-epilogue textarea");
    await sendTable(gm, "goTo", { phase: "reflecting" });
    await sendTable(gm, "setOneShot", { oneShot: true });
    await epilogue.fill("He buys it back");
    await update(gm, "NeoNihon", { "system.table.episode": 9 });
    await expect(returned(brian)).toContainText(/moved on.*He buys it back/);
    await expectAccessible(brian, ".sp-returned");
    await reload(brian);
    await button(returned(brian), "Discard").click();
    await expect(returned(brian)).toHaveCount(0);
  });
});
