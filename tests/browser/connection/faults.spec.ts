import type { Page } from "@playwright/test";
import { button, expect, idOf, notice, openSheet, previewOnly, systemOf, test, uuid } from "../support";
import { cardIn, openConflict, side, status } from "../support/card";
import { openTable, sendTable, tableOf } from "../support/table";

const influenceOf = async (page: Page, name: string) => (await systemOf(page, name)).influence;

/** The GM's tab writes the charge to this actor, and never gets any further. */
function hangAfterCharging(gm: Page, name: string) {
  return gm.evaluate((wanted) => {
    const actor = game.actors.getName(wanted);
    const update = actor.update.bind(actor);
    actor.update = (...args) => update(...args).then(() => new Promise(() => undefined));
  }, name);
}

/** A copy of Ando, owned by this player. */
function addPc(gm: Page, name: string, owner: string) {
  return gm.evaluate(
    async ([_id, called, user]) => {
      const ownership = { default: 2, [game.users.getName(user).id]: 3 };
      const source = { ...game.actors.getName("Ando").toObject(), _id, name: called, ownership };
      await Actor.create(source, { keepId: true });
    },
    [idOf(name), name, owner],
  );
}

const remove = (gm: Page, at: string) =>
  gm.evaluate(async (it) => void (await fromUuidSync(it).delete()), at);

test("a failed bid changes nothing, and a second GM finishes when the first leaves", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await gm.evaluate(async () => void (await game.users.getName("Player 8").update({ role: 3 })));
  const assistant = await world.join("Player 8");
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

test("an item, a user, an actor or the card is deleted in each phase of a Conflict", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await openTable(brian);
  await openSheet(gm, "NeoNihon");
  const PHASES = ["declaring", "rolling", "boosting", "paying", "settled"];

  for (const [index, phase] of PHASES.entries()) {
    const [name, owner] = [`Extra ${index}`, `Player ${index + 4}`];
    const [extra, shimura, gisaku] = [name, "Shimura", "Gisaku"].map(uuid);
    const declare = { type: "declare", text: "I win", attribute: "mind" };
    const steps = [
      [
        { ...declare, actor: extra, talents: [idOf("Faith")] },
        { ...declare, actor: shimura },
        { ...declare, actor: gisaku },
      ],
      [
        { type: "roll", actor: extra, face: 2 },
        { type: "roll", actor: shimura, face: 6 },
      ],
      [{ type: "roll", actor: gisaku, face: 1 }],
      [{ type: "boost", actor: gisaku, with: "influence" }, { type: "endBidding" }],
      [{ type: "pay", actor: shimura, influence: 1 }],
    ];
    const play = (commands: object[]) =>
      gm.evaluate(async (all) => {
        const { conflict } = game.system.api;
        const id = await conflict.open();
        for (const command of all) await conflict.send(id, command);
        return id;
      }, commands);
    const view = (id: string) => gm.evaluate((card) => game.system.api.conflict.view(card), id);
    const without = (commands: object[]) => commands.filter(({ actor }) => actor !== extra);
    const [sofar, rest] = [steps.slice(0, index + 1).flat(), steps.slice(index + 1).flat()];

    await test.step(phase, async () => {
      await addPc(gm, name, owner);
      const id = await play(sofar);
      const before = await view(id);
      expect(before.phase).toBe(phase);
      await remove(gm, `${extra}.Item.${idOf("Faith")}`);
      await gm.evaluate(async (user) => void (await game.users.getName(user).delete()), owner);
      expect(await view(id)).toEqual(before);
      await expect(side(cardIn(brian), name)).toContainText("Faith");

      await remove(gm, extra);
      await expect(tableOf(brian)).toContainText(`${name} (deleted)`);
      if (rest.length > 0) await play(without(rest));
      await expect(status(cardIn(brian))).toHaveText("Shimura wins.");
      expect([await influenceOf(gm, "Shimura"), await influenceOf(gm, "Gisaku")]).toEqual([3, 3]);

      // A settled card takes nothing back with it, and an open one takes nothing at all.
      const doomed = phase === "settled" ? id : await play([]);
      if (phase !== "settled") {
        await gm.evaluate(async () => {
          for (const each of ["Shimura", "Gisaku"])
            await game.actors.getName(each).update({ "system.influence": 4 });
        });
        await play(without(sofar));
      }
      expect((await view(doomed)).phase).toBe(phase);
      await remove(gm, `ChatMessage.${doomed}`);
      await expect(button(brian, "Start a Conflict")).toBeVisible();
      expect(await influenceOf(gm, "Gisaku")).toBe(phase === "settled" ? 3 : 4);
    });
  }
});
