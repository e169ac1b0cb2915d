import type { Page } from "@playwright/test";
import {
  button,
  closeWindows,
  expect,
  expectAccessible,
  loadDice,
  notice,
  previewOnly,
  systemOf,
  test,
  uuid,
} from "../support";
import { reload, worksheet } from "../support/saving";
import { addFactions, openDrawer, openTable, sendTable, startScene, tableOf } from "../support/table";

const returned = (page: Page) => page.locator(".sp-returned");
const writers = (page: Page) => page.locator(".sp-writers");
const chronicle = (page: Page) =>
  expect.poll(() => page.evaluate(() => game.system.api.chronicle.markdown()));
const setting = (page: Page) =>
  expect.poll(() =>
    page.evaluate(() => game.actors.find(({ type }) => type === "setting").toObject().system),
  );

test.beforeEach(previewOnly);

test("a player's words reach the scene and its record, and the GM sees who is writing", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const box = (name: string | RegExp) => tableOf(brian).getByRole("textbox", { name });
  await addFactions(gm);
  await Promise.all([gm, brian].map(openTable));
  await startScene(gm);
  await sendTable(gm, "moveOn");

  await test.step("an answer", async () => {
    await box("Answer").fill("Ando stays");
    await expect(writers(gm)).toHaveText("Still writing: Player 1");
    await sendTable(gm, "endScene");
    await chronicle(gm).toContain("Ando stays");
    await expect(notice(brian).last()).toContainText("Your words were saved: “Ando stays”");
    await expect(writers(gm)).toHaveCount(0);
  });

  await test.step("a Framing card waits while a Closing is undone, and is delivered from a closed Table", async () => {
    await loadDice(gm, [1, 8, 7, 6]);
    await sendTable(gm, "rollFraming");
    await sendTable(brian, "pick", { actor: uuid("Shimura"), part: "tilt" });
    await box("Tilt").fill("The dam breaks");
    await sendTable(gm, "undoClosing");
    await expect(returned(brian)).toContainText("The dam breaks");
    await expectAccessible(brian);
    await sendTable(gm, "endScene");
    await expect(box("Tilt")).toHaveValue("The dam breaks");
    await expect(returned(brian)).toHaveCount(0);
    await closeWindows(brian);
    await sendTable(gm, "goTo", { phase: "collaborating" });
    await setting(gm).toMatchObject({ table: { scene: { tilt: { text: "The dam breaks" } } } });
  });

  await test.step("a tie's how and why", async () => {
    await sendTable(gm, "goTo", { phase: "reflecting" });
    await sendTable(gm, "nextEpisode");
    await loadDice(gm, [4, 3, 2]);
    await sendTable(gm, "rollAdvancing");
    const [from, to] = (await systemOf(gm, "NeoNihon")).table.agenda.lines.map(({ faction }) => faction);
    await sendTable(brian, "tie", { actor: uuid("Shimura"), from, to, text: "spies on" });
    await (await openTable(brian)).locator(".sp-pick textarea").fill("A clerk was bought");
    await sendTable(gm, "settleAgendas");
    await chronicle(gm).toContain("A clerk was bought");
  });

  await test.step("a first epilogue", async () => {
    await sendTable(gm, "goTo", { phase: "reflecting" });
    await sendTable(gm, "setOneShot", { oneShot: true });
    await tableOf(brian).locator(".sp-epilogue textarea").fill("He sells his sword");
    await sendTable(gm, "nextEpisode");
    await chronicle(gm).toContain("He sells his sword");
  });

  await test.step("words that have no place left are handed back, until they are discarded", async () => {
    await sendTable(gm, "goTo", { phase: "reflecting" });
    await tableOf(brian).locator(".sp-epilogue textarea").fill("He buys it back");
    await gm.evaluate(async (setting) => {
      await fromUuidSync(setting).update({ "system.table.episode": 9 });
    }, uuid("NeoNihon"));
    await expect(returned(brian)).toContainText(/moved on.*He buys it back/);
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

test("a line of the worksheet is added when the GM turns the page", async ({ world }) => {
  const { gm, title } = await worksheet(world);
  await title.fill("Solaris");
  await expect(writers(gm)).toContainText("Player 1");
  await gm.evaluate(async () => void (await game.actors.contents[0].update({ "system.setup.step": 2 })));
  await setting(gm).toMatchObject({ setup: { media: [{ text: "Solaris", by: "Player 1" }] } });
});

test("Next adds the Belief that is still in its box", async ({ world }) => {
  const [gm, ana] = await Promise.all(["Gamemaster", "Player 1"].map((user) => world.join(user)));
  await gm.evaluate(() => game.system.api.setup.quickStart({ setting: "neonihon", players: 1 }));
  const setup = ana.locator("#spark-setup");
  for (const name of ["Choose a character", "Create a character", /^Beliefs/])
    await button(setup, name).click();
  await setup.locator("[name=text]").fill("Debts are sacred");
  await button(setup, /^Next$/).click();
  await gm.waitForFunction(() => game.actors.some(({ items }) => items.getName("Debts are sacred")));
});

test("words in a tab that is closed are in their box at the next visit", async ({ world }) => {
  const [gm, brian] = await world.from("scene", ["Gamemaster", "Player 1"]);
  await sendTable(gm, "moveOn");
  await (await openTable(brian)).getByRole("textbox", { name: "Answer" }).fill("Ando stays");
  const other = await world.secondTab(brian);
  await expect((await openTable(other)).getByRole("textbox", { name: "Answer" })).toHaveValue("");
  await Promise.all([brian.waitForEvent("close"), brian.close({ runBeforeUnload: true })]);
  const next = await world.secondTab(other);
  await expect((await openTable(next)).getByRole("textbox", { name: "Answer" })).toHaveValue("Ando stays");
});
