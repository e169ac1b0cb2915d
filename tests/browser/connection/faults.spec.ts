import type { Page } from "@playwright/test";
import { button, expect, notice, previewOnly, systemOf, test, uuid } from "../support";
import { cardIn, openConflict, side, status } from "../support/card";
import { banner, watchReload } from "../support/connection";
import { sendTable } from "../support/table";

const influenceOf = async (page: Page, name: string) => (await systemOf(page, name)).influence;

/** The GM's tab writes the charge to this actor, and never gets any further. */
function hangAfterCharging(gm: Page, name: string) {
  return gm.evaluate((wanted) => {
    const actor = game.actors.getName(wanted);
    const update = actor.update.bind(actor);
    actor.update = (...args) => update(...args).then(() => new Promise(() => undefined));
  }, name);
}

const remove = (gm: Page, at: string) =>
  gm.evaluate(async (it) => void (await fromUuidSync(it).delete()), at);

test("a failed bid changes nothing, and a second GM finishes when the first leaves", async ({ world }) => {
  previewOnly();
  const [gm, brian] = await world.guideTable(1);
  await gm.evaluate(async () => void (await game.users.getName("Player 8").update({ role: 3 })));
  const assistant = await world.join("Player 8");

  await test.step("a second GM who reconnects with nothing changed plays on", async () => {
    await gm.waitForFunction(() => game.users.getName("Player 8").getFlag("spark-rpg", "refereeTab"));
    const wasReloaded = await watchReload(assistant);
    await world.dropConnection(assistant);
    await expect(banner(assistant)).toHaveText("");
    await sendTable(assistant, "adjustInfluence", { actor: uuid("Ando"), by: 5 });
    expect([await influenceOf(assistant, "Ando"), await wasReloaded()]).toEqual([9, false]);
  });

  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 5, Gisaku: 6 });
  const boost = button(cardIn(brian), "+1 for 1 Influence");
  const score = side(cardIn(brian), "Shimura").locator(".sp-side-score");

  await gm.evaluate(() => void Hooks.once("preUpdateChatMessage", () => false));
  await boost.click();
  await expect(notice(brian)).toHaveText([/Nothing has changed/]);
  expect(world.takeErrors(/was not stored/)).toHaveLength(1);
  await expect(score).toHaveText("5");
  await expect(boost).toContainText("4 left");

  await boost.click();
  await expect(boost).toContainText("3 left");
  // The second bid reaches a GM who leaves without having stored it.
  await gm.evaluate((id) => {
    game.messages.get(id).update = () => new Promise(() => (globalThis.swallowed = true));
  }, conflict.id);
  await boost.click();
  await gm.waitForFunction(() => globalThis.swallowed);
  await world.leave(gm);
  await expect(score).toHaveText("7");

  await conflict.send(assistant, "pass", "Gisaku");
  await button(cardIn(brian), "Pay 1 Influence").click();
  await expect(status(cardIn(assistant))).toHaveText("Shimura wins.");
  await expect(status(cardIn(brian))).toHaveText("Shimura wins.");
  await expect(score).toHaveText("7");
  expect(await influenceOf(brian, "Shimura")).toBe(1);
});

test("a restart in mid-settlement charges everyone once, and a player's own card charges nobody", async ({
  world,
}) => {
  previewOnly();
  const [gm, brian] = await world.guideTable(1);
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 5, Gisaku: 3 });
  for (const name of ["Gisaku", "Shimura"]) await conflict.send(gm, "boost", name, { with: "influence" });
  await conflict.send(gm, "endBidding");
  await brian.evaluate(async (actor) => {
    const pending = JSON.stringify({ request: "x", effects: [{ kind: "charge", actor, influence: 50 }] });
    await ChatMessage.create({ type: "conflict", system: { phase: "settled", pending } });
  }, uuid("Ando"));

  await hangAfterCharging(gm, "Gisaku");
  await button(brian.locator("#chat"), "Pay 1 Influence").click();
  await expect.poll(() => influenceOf(brian, "Gisaku")).toBe(3);
  await remove(gm, `ChatMessage.${conflict.id}`);
  await expect(notice(gm)).toHaveText([/still being settled/]);
  await world.restart(gm, brian);

  await expect.poll(async () => (await conflict.view(brian)).phase).toBe("settled");
  await sendTable(brian, "unseat", { actor: uuid("Shimura") });
  const names = ["Shimura", "Gisaku", "Ando"];
  expect(await Promise.all(names.map((name) => influenceOf(brian, name)))).toEqual([2, 3, 4]);
});
