import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, notice, previewOnly, test, update } from "../support";
import { reload, worksheet } from "../support/saving";
import { openDrawer, openTable, sendTable, tableOf } from "../support/table";

const returned = (page: Page) => page.locator(".sp-returned");
const writers = (page: Page) => page.locator(".sp-writers");
const chronicle = (page: Page) =>
  expect.poll(() => page.evaluate(() => game.system.api.chronicle.markdown()));
const setting = (page: Page) =>
  expect.poll(() =>
    page.evaluate(() => game.actors.find(({ type }) => type === "setting").toObject().system),
  );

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

  await test.step("words that have no place left are handed back, until they are discarded", async () => {
    const epilogue = tableOf(brian).locator(".sp-epilogue textarea");
    await sendTable(gm, "goTo", { phase: "reflecting" });
    await sendTable(gm, "setOneShot", { oneShot: true });
    await epilogue.fill("He buys it back");
    await update(gm, "NeoNihon", { "system.table.episode": 9 });
    await expect(returned(brian)).toContainText(/moved on.*He buys it back/);
    await expectAccessible(brian);
    await reload(brian);
    await button(returned(brian), "Discard").click();
    await expect(returned(brian)).toHaveCount(0);
  });
});

test("a Line is recorded when the GM turns the page, and nothing says who wrote it", async ({ world }) => {
  const [gm, ana] = await Promise.all(["Gamemaster", "Player 1"].map((user) => world.join(user)));
  const turnTo = (page: string) =>
    gm.evaluate(async (it) => {
      const kit = await game.system.api.extension.loadKit();
      await kit.send("setup", kit.world.setting().uuid, { type: "turnTo", page: it });
    }, page);
  await gm.evaluate(() =>
    game.system.api.setup.quickStart({ setting: "neonihon", players: 1, opening: true }),
  );
  await turnTo("boundaries");
  await gm.evaluate(() => {
    globalThis.heard = [];
    game.socket.on(
      "system.spark-rpg",
      ({ kind, abouts }) => kind === "writing" && globalThis.heard.push(...abouts),
    );
  });
  await ana.locator("#spark-setup").getByRole("textbox", { name: /Line/ }).fill("Drowning");
  await turnTo("introduction");
  await setting(gm).toMatchObject({ table: { boundaries: { lines: ["Drowning"] } } });

  await (await openTable(ana)).waitFor();
  await (await openDrawer(ana, "boundaries")).getByRole("textbox").first().fill("Spiders");
  await sendTable(ana, "setLimit", { kind: "veil", topic: "Surgery", on: true });
  expect(await gm.evaluate("heard")).toEqual([]);
});

test("a worksheet's line outlasts a reload unless it was sent, and is added when the page turns", async ({
  world,
}) => {
  const { gm, ana, title } = await worksheet(world);
  await title.fill("Metro");
  await reload(ana);
  await expect(title).toHaveValue("Metro");
  await title.press("Enter");
  await expect(title).toHaveValue("");
  await reload(ana);
  await expect(title).toHaveValue("");

  await title.fill("Solaris");
  await expect(writers(gm)).toContainText("Player 1");
  await gm.evaluate(async () => void (await game.actors.contents[0].update({ "system.setup.step": 2 })));
  await setting(gm).toMatchObject({
    setup: { media: [{ text: "Metro" }, { text: "Solaris", by: "Player 1" }] },
  });
});
