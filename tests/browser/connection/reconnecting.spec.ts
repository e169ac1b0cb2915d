import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, previewOnly, ready, systemOf, test, uuid } from "../support";
import { cardIn, openConflict, status } from "../support/card";
import { banner, watchReload } from "../support/connection";
import { sendTable, tryTable } from "../support/table";
import type { World } from "../support/world";

const influenceOf = async (page: Page, name: string) => (await systemOf(page, name)).influence;
const toActors = ({ documentName }) => documentName === "Actor";

/** Shimura has won, and Brian has yet to pay 1 of her 4 Influence. */
async function paying(world: World) {
  previewOnly();
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 5, Gisaku: 3 });
  await conflict.send(gm, "endBidding");
  return { gm, brian, pay: () => button(cardIn(brian), "Pay 1 Influence").click() };
}

async function expectPaidOnce(...pages: Page[]) {
  for (const page of pages) {
    await expect(status(cardIn(page))).toHaveText("Shimura wins.", { timeout: 45_000 });
    await expect(banner(page)).toHaveText("");
    expect(await influenceOf(page, "Shimura")).toBe(3);
  }
}

test("a charge that never reaches the server is made again, with no reload", async ({ world }) => {
  const { gm, brian, pay } = await paying(world);
  const wasReloaded = await watchReload(gm);
  world.loseWrite(gm, toActors);
  await pay();
  await expect(banner(brian)).toContainText("Waiting for the GM’s browser");
  await expectPaidOnce(brian, gm);
  expect(await wasReloaded()).toBe(false);
});

test("a charge that is stored but gets no reply makes the GM's page catch up", async ({ world }) => {
  const { gm, brian, pay } = await paying(world);
  world.loseReply(gm, toActors);
  const reloaded = gm.waitForEvent("load");
  await pay();
  await reloaded.then(() => ready(gm));
  await expect(gm.locator("#notifications")).toContainText("reloaded this page");
  await expectPaidOnce(brian, gm);
});

test("a GM with words in the chat box gets one button, and the table is told", async ({ world }) => {
  const { gm, brian, pay } = await paying(world);
  await gm.getByRole("textbox", { name: "Chat message" }).fill("Half a thought");
  const { lost } = world.loseReply(gm, toActors);
  await pay();
  await lost;
  await world.disconnect(gm);
  await expect(banner(gm)).toContainText("You are offline");
  await expect(banner(brian)).toContainText("Waiting for the GM to reconnect");

  await world.reconnect(gm);
  await expect(banner(gm)).toContainText("the table is waiting");
  await expect(banner(brian)).toContainText("Waiting for the GM’s page to catch up");
  await expect(gm.getByRole("textbox", { name: "Chat message" })).toHaveValue("Half a thought");
  await expectAccessible(gm);
  const writes = world.writes(gm).length;
  expect(await tryTable(gm, "unseat", { actor: uuid("Ando") })).toMatch(/missed updates/);
  expect(world.writes(gm)).toHaveLength(writes);

  await Promise.all([gm.waitForEvent("load").then(() => ready(gm)), button(banner(gm), "Reload").click()]);
  await expectPaidOnce(brian, gm);
});

test("the GM's other tab steps in for one that has missed updates", async ({ world }) => {
  const { gm: standby, brian, pay } = await paying(world);
  const referee = await world.secondTab(standby);
  await referee.getByRole("textbox", { name: "Chat message" }).fill("Half a thought");
  world.loseReply(referee, toActors);
  await pay();
  await expectPaidOnce(brian, standby);
  await expect(banner(referee)).toContainText("missed updates");
});

test("a player who missed only a line of chat plays on, and one who missed a move reloads", async ({
  world,
}) => {
  const { gm, brian, pay } = await paying(world);
  const wasReloaded = await watchReload(brian);
  await world.disconnect(brian);
  expect(await tryTable(brian, "unseat", { actor: uuid("Shimura") })).toMatch(/offline/);
  await gm.evaluate(async () => void (await ChatMessage.create({ content: "Still there?" })));
  await world.reconnect(brian);
  await expect(banner(brian)).toHaveText("");
  await pay();
  await expectPaidOnce(brian);
  expect(await wasReloaded()).toBe(false);

  await world.disconnect(brian);
  await sendTable(gm, "adjustInfluence", { actor: uuid("Shimura"), by: 5 });
  await Promise.all([brian.waitForEvent("load").then(() => ready(brian)), world.reconnect(brian)]);
  expect(await influenceOf(brian, "Shimura")).toBe(8);
});

test.describe("a module vetoes the winner's charge", () => {
  async function vetoed(world: World) {
    const { gm, brian, pay } = await paying(world);
    await gm.evaluate(() => {
      globalThis.veto = Hooks.on("preUpdateActor", ({ name }) => name !== "Shimura");
    });
    await pay();
    await expect(status(cardIn(brian))).toHaveText("Shimura wins.");
    await expect(banner(gm)).toContainText(/Shimura’s sheet.*Still due: −1 Influence\./);
    return { gm, brian };
  }

  test("the table plays on, and the GM can try again later", async ({ world }) => {
    const { gm, brian } = await vetoed(world);
    await expect(banner(brian)).toHaveText("");
    await sendTable(gm, "setTopic", { topic: "War", welcome: true });
    await sendTable(brian, "setTopic", { topic: "War", welcome: false });
    await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
    await expect(cardIn(brian)).toHaveCount(0);

    await gm.reload().then(() => ready(gm));
    await button(banner(gm), "Try again").click();
    await expect(banner(gm)).toHaveText("");
    expect(await influenceOf(gm, "Shimura")).toBe(3);
  });

  test("the GM can skip it", async ({ world }) => {
    const { gm } = await vetoed(world);
    await expectAccessible(gm);
    await button(banner(gm), "Skip it").click();
    await button(gm.locator(".dialog"), "Skip it").click();
    await expect(banner(gm)).toHaveText("");
    expect(await influenceOf(gm, "Shimura")).toBe(4);
  });
});

test("a player who was cut off while the GM came back finds her again", async ({ world }) => {
  previewOnly();
  const [gm, brian] = await world.guideTable(1);
  await world.disconnect(gm);
  await brian.waitForFunction(() => !game.users.activeGM);
  await world.disconnect(brian);
  await world.reconnect(gm);
  await Promise.all([brian.waitForEvent("load"), world.reconnect(brian)]);
  await ready(brian);
  await sendTable(brian, "setLimit", { kind: "line", topic: "Spiders", on: true });
});

test("a second GM who reconnects with nothing changed plays on", async ({ world }) => {
  previewOnly();
  const [gm] = await world.guideTable(0);
  await gm.evaluate(async () => void (await game.users.getName("Player 8").update({ role: 3 })));
  const deputy = await world.join("Player 8");
  await gm.waitForFunction(() => game.users.getName("Player 8").getFlag("spark-rpg", "refereeTab"));
  const wasReloaded = await watchReload(deputy);
  await world.dropConnection(deputy);
  await expect(banner(deputy)).toHaveText("");
  await sendTable(deputy, "adjustInfluence", { actor: uuid("Shimura"), by: 5 });
  expect([await influenceOf(deputy, "Shimura"), await wasReloaded()]).toEqual([9, false]);
});
