import type { Page } from "@playwright/test";
import { TIMING } from "../../../src/referee/protocol";
import { button, expect, expectAccessible, previewOnly, ready, systemOf, test, uuid } from "../support";
import { cardIn, status } from "../support/card";
import { banner, watchReload } from "../support/connection";
import { sendTable, tryTable } from "../support/table";
import { holdTimers } from "../support/timers";

const influenceOf = async (page: Page, name: string) => (await systemOf(page, name)).influence;
const toActors = ({ documentName }) => documentName === "Actor";

const pay = (brian: Page) => button(cardIn(brian), "Pay 1 Influence").click();
const chatBox = (page: Page) => page.getByRole("textbox", { name: "Chat message" });

/** Shimura wins a new Conflict, and Brian has yet to pay 1 Influence. */
async function win(gm: Page) {
  await gm.evaluate(async (actors) => {
    const { conflict } = game.system.api;
    const id = await conflict.open();
    for (const actor of actors)
      await conflict.send(id, { type: "declare", actor, text: "I win", attribute: "mind" });
    for (const [index, actor] of actors.entries())
      await conflict.send(id, { type: "roll", actor, face: 5 - index });
    await conflict.send(id, { type: "endBidding" });
  }, ["Shimura", "Gisaku"].map(uuid));
}

/** The Conflict is settled, and Shimura has this much Influence left. She began with 4. */
async function expectPaid(left: number, ...pages: Page[]) {
  for (const page of pages) {
    await expect(status(cardIn(page))).toHaveText("Shimura wins.", { timeout: 45_000 });
    await expect(banner(page)).toHaveText("");
    expect(await influenceOf(page, "Shimura")).toBe(left);
  }
}

test.beforeEach(previewOnly);

test("a charge is made once, whatever happens on the GM's line", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const passDeadline = await holdTimers(gm, TIMING.reply);

  await test.step("one that never reaches the server is made again, with no reload", async () => {
    await win(gm);
    const wasReloaded = await watchReload(gm);
    const { lost } = world.loseWrite(gm, toActors);
    await pay(brian);
    await lost;
    await expect(banner(brian)).toContainText("Waiting for the GM’s browser");
    await passDeadline();
    await expectPaid(3, brian, gm);
    expect(await wasReloaded()).toBe(false);
  });

  await test.step("one that is stored but gets no reply makes the GM's page catch up", async () => {
    await win(gm);
    const { lost } = world.loseReply(gm, toActors);
    await pay(brian);
    await lost;
    await Promise.all([gm.waitForEvent("load").then(() => ready(gm)), passDeadline()]);
    await expect(gm.locator("#notifications")).toContainText("reloaded this page");
    await expectPaid(2, brian, gm);
  });

  await test.step("a GM with words in the chat box gets one button, and the table is told", async () => {
    await win(gm);
    await chatBox(gm).fill("Half a thought");
    const { lost } = world.loseReply(gm, toActors);
    await pay(brian);
    await lost;
    await world.disconnect(gm);
    await expect(banner(gm)).toContainText("You are offline");
    await expect(banner(brian)).toContainText("Waiting for the GM to reconnect");

    await world.reconnect(gm);
    await expect(banner(gm)).toContainText("the table is waiting");
    await expect(banner(brian)).toContainText("Waiting for the GM’s page to catch up");
    await expect(chatBox(gm)).toHaveValue("Half a thought");
    await expectAccessible(gm, ".sp-connection");
    const writes = world.writes(gm).length;
    expect(await tryTable(gm, "unseat", { actor: uuid("Ando") })).toMatch(/missed updates/);
    expect(world.writes(gm)).toHaveLength(writes);

    await Promise.all([gm.waitForEvent("load").then(() => ready(gm)), button(banner(gm), "Reload").click()]);
    await expectPaid(1, brian, gm);
  });
});

test("the GM's other tab steps in for one that has missed updates", async ({ world }) => {
  const [standby, brian] = await world.guideTable(1);
  await win(standby);
  const referee = await world.secondTab(standby);
  const passDeadline = await holdTimers(referee, TIMING.reply);
  await chatBox(referee).fill("Half a thought");
  const { lost } = world.loseReply(referee, toActors);
  await pay(brian);
  await lost;
  await passDeadline();
  await expectPaid(3, brian, standby);
  await expect(banner(referee)).toContainText("missed updates");
});

test("a player who is cut off reloads only if they have missed something", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await win(gm);
  await expect(button(cardIn(brian), "Pay 1 Influence")).toBeVisible();

  await test.step("one who missed only a line of chat plays on", async () => {
    const wasReloaded = await watchReload(brian);
    await world.disconnect(brian);
    expect(await tryTable(brian, "unseat", { actor: uuid("Shimura") })).toMatch(/offline/);
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "Still there?" })));
    await world.reconnect(brian);
    await expect(banner(brian)).toHaveText("");
    await pay(brian);
    await expectPaid(3, brian);
    expect(await wasReloaded()).toBe(false);
  });

  await test.step("one who missed a move reloads", async () => {
    await world.disconnect(brian);
    await sendTable(gm, "adjustInfluence", { actor: uuid("Shimura"), by: 5 });
    await Promise.all([brian.waitForEvent("load").then(() => ready(brian)), world.reconnect(brian)]);
    expect(await influenceOf(brian, "Shimura")).toBe(8);
  });

  await test.step("one who missed the GM's return finds her again", async () => {
    await world.disconnect(gm);
    await brian.waitForFunction(() => !game.users.activeGM);
    await world.disconnect(brian);
    await world.reconnect(gm);
    await Promise.all([brian.waitForEvent("load"), world.reconnect(brian)]);
    await ready(brian);
    await sendTable(brian, "setLimit", { kind: "line", topic: "Spiders", on: true });
  });
});

test("a module vetoes the winner's charge", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await gm.evaluate(() => Hooks.on("preUpdateActor", ({ name }) => name !== "Shimura"));
  const payInVain = async () => {
    await win(gm);
    await pay(brian);
    await expect(status(cardIn(brian))).toHaveText("Shimura wins.");
    await expect(banner(gm)).toContainText(/Shimura’s sheet.*Still due: −1 Influence\./);
  };

  await test.step("the GM can skip it", async () => {
    await payInVain();
    await expectAccessible(gm, ".sp-connection");
    await button(banner(gm), "Skip it").click();
    await button(gm.locator(".dialog"), "Skip it").click();
    await expect(banner(gm)).toHaveText("");
    expect(await influenceOf(gm, "Shimura")).toBe(4);
  });

  await test.step("the table plays on, and the GM can try again later", async () => {
    await payInVain();
    await expect(banner(brian)).toHaveText("");
    await sendTable(gm, "setTopic", { topic: "War", welcome: true });
    await sendTable(brian, "setTopic", { topic: "War", welcome: false });
    await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
    await expect(brian.locator("#chat .sp-conflict")).toHaveCount(1);

    await gm.reload().then(() => ready(gm));
    await button(banner(gm), "Try again").click();
    await expect(banner(gm)).toHaveText("");
    expect(await influenceOf(gm, "Shimura")).toBe(3);
  });
});
