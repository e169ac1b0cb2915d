import { expect, test, update, uuid } from "../support";
import { cardIn, openConflict, side } from "../support/card";

test("a card shows a player no more of an NPC than Foundry does", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const FACE = "Kikuchiyo the Cruel";
  await update(gm, FACE, { "ownership.default": 0, "system.strengths": ["Poison"] });
  const conflict = await openConflict(gm);
  const speak = (npc: string) =>
    conflict.send(gm, "declare", "NeoNihon", { text: "Yield", attribute: "mind", npc, strengths: [0] });
  const shown = async () =>
    [
      await cardIn(brian).innerHTML(),
      await brian.evaluate((id) => game.messages.get(id).content, conflict.id),
    ].join();

  await speak(uuid(FACE));
  await expect(side(cardIn(gm), FACE)).toContainText("Poison");
  await expect(side(cardIn(brian), "Someone")).toContainText("A Strength");
  expect(await shown()).not.toMatch(/kikuchiyo|Poison/i);

  const token = await gm.evaluate(async (name) => {
    const scene = await Scene.create({ name: "Village" });
    const disguise = {
      name: "A pilgrim",
      displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      actorId: game.actors.getName(name).id,
    };
    const [made] = await scene.createEmbeddedDocuments("Token", [disguise]);
    return { uuid: made.uuid, actor: made.actor.uuid };
  }, FACE);
  const change = (changes: object) =>
    gm.evaluate(async ([at, data]) => void (await fromUuidSync(at).update(data)), [token.uuid, changes]);
  await speak(token.actor);
  await expect(side(cardIn(brian), "A pilgrim")).toBeVisible();
  expect(await shown()).not.toMatch(/kikuchiyo|Poison/i);

  await test.step("a token's movement redraws nothing, and hiding it does", async () => {
    await brian.evaluate(() => {
      const { format } = game.i18n;
      globalThis.drawings = 0;
      game.i18n.format = function (key, data) {
        if (key === "SPARK.Conflict.Round") globalThis.drawings += 1;
        return format.call(this, key, data);
      };
    });
    await change({ x: 300 });
    await brian.waitForFunction((at) => fromUuidSync(at).x === 300, token.uuid);
    expect(await brian.evaluate(() => globalThis.drawings)).toBe(0);
    await change({ hidden: true });
    await expect.poll(shown).not.toContain("pilgrim");
    expect(await brian.evaluate(() => globalThis.drawings)).toBeGreaterThan(0);
  });
});
