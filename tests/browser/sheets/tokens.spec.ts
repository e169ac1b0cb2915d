import { button, expect, idOf, openSheet, ready, test, update } from "../support";

const takenOut = (page, name: string) =>
  page.evaluate((wanted) => {
    const { system, effects } = game.actors.getName(wanted);
    return { field: system.takenOut, conditions: effects.contents.flatMap(({ statuses }) => [...statuses]) };
  }, name);
const OUT = { field: true, conditions: ["takenOut"] };
const IN_PLAY = { field: false, conditions: [] };

const toggle = (page, name: string) =>
  page.evaluate(async (it) => void (await game.actors.getName(it).toggleStatusEffect("takenOut")), name);

test("Taken Out follows the sheet @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);

  await test.step("Taken Out is the only condition", async () => {
    expect(await gm.evaluate(() => Object.values(CONFIG.statusEffects).map(({ id }) => id))).toEqual([
      "takenOut",
    ]);
    await update(gm, "Shimura", { "system.takenOut": true });
    await expect.poll(() => takenOut(brian, "Shimura")).toEqual(OUT);
    await button(await openSheet(brian, "Shimura"), "Back in play").click();
    await expect.poll(() => takenOut(gm, "Shimura")).toEqual(IN_PLAY);
  });

  await test.step("the condition sets the sheet, with two writes however many tabs are open", async () => {
    const secondTab = await world.join("Gamemaster");
    await secondTab.evaluate(() => {
      globalThis.writes = [];
      for (const hook of ["updateActor", "createActiveEffect", "deleteActiveEffect"])
        Hooks.on(hook, () => globalThis.writes.push(hook));
    });
    await toggle(gm, "Shimura");
    await expect.poll(() => takenOut(brian, "Shimura")).toEqual(OUT);
    await toggle(brian, "Shimura");
    await expect.poll(() => takenOut(secondTab, "Shimura")).toEqual(IN_PLAY);
    await update(gm, "Shimura", { "system.takenOut": true });
    await expect.poll(() => takenOut(secondTab, "Shimura")).toEqual(OUT);
    expect(await secondTab.evaluate("writes")).toEqual(
      ["createActiveEffect", "deleteActiveEffect", "createActiveEffect"].flatMap((it) => ["updateActor", it]),
    );
  });
});

test("unlinked tokens keep their own changes, and a missing condition comes when the GM does", async ({
  world,
}) => {
  const [gm] = await world.guideTable(0);
  const seen = await gm.evaluate(async ([suki, ando]) => {
    const scene = await Scene.create({ name: "Village" });
    const tokenOf = (id) => ({ ...game.actors.get(id).toObject().prototypeToken, actorId: id });
    const [first, second, linked] = await scene.createEmbeddedDocuments(
      "Token",
      [suki, suki, ando].map(tokenOf),
    );
    await first.actor.update({ "system.strengths": ["Fury"] });
    await linked.actor.update({ "system.attributes.mind.harm": 1 });

    const { conflict } = game.system.api;
    const card = await conflict.open();
    const declaration = { text: "Suki fights", attribute: "spark", npc: first.actor.uuid, strengths: [0] };
    await conflict.send(card, { type: "declare", actor: linked.actor.uuid, ...declaration });
    return {
      strengths: [first.actor, second.actor, game.actors.get(suki)].map(({ system }) => system.strengths[0]),
      harm: game.actors.get(ando).system.attributes.mind.harm,
      onCard: game.messages.get(card).system.sides[0].strengths,
    };
  }, ["Suki", "Ando"].map(idOf));
  expect(seen).toEqual({ strengths: ["Fury", "Stubborn hope", "Stubborn hope"], harm: 1, onCard: ["Fury"] });

  await test.step("a PC who was Taken Out without the condition gets it", async () => {
    await gm.evaluate(
      async () => void (await Actor.create({ name: "New", type: "pc", system: { takenOut: true } })),
    );
    await gm.reload().then(() => ready(gm));
    await expect.poll(() => takenOut(gm, "New")).toEqual(OUT);
  });
});
