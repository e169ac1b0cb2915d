import { button, expect, notice, openSheet, ready, systemOf, test, update } from "../support";

/** Puts an actor's tokens on a new scene, each with some changes to the prototype. */
function place(page, name: string, tokens: object[] = [{}]) {
  return page.evaluate(
    async ([wanted, changes]) => {
      const actor = game.actors.getName(wanted);
      const scene = await Scene.create({ name: "Village" });
      const data = changes.map((each) => ({
        ...actor.toObject().prototypeToken,
        actorId: actor.id,
        ...each,
      }));
      await scene.createEmbeddedDocuments("Token", data);
    },
    [name, tokens],
  );
}

const created = (page, data: object) =>
  page.evaluate(async (it) => (await Actor.create({ name: "New", ...it })).toObject().prototypeToken, data);

const takenOut = (page, name: string) =>
  page.evaluate((wanted) => {
    const { system, effects } = game.actors.getName(wanted);
    return { field: system.takenOut, conditions: effects.contents.flatMap(({ statuses }) => [...statuses]) };
  }, name);
const OUT = { field: true, conditions: ["takenOut"] };
const IN_PLAY = { field: false, conditions: [] };

const toggle = (page, name: string) =>
  page.evaluate(async (it) => void (await game.actors.getName(it).toggleStatusEffect("takenOut")), name);

const FRIEND = { disposition: 1, actorLink: true, sight: { enabled: true }, bar1: { attribute: "unharmed" } };

test("tokens follow a rename, unless they have a name of their own @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await place(gm, "Shimura", [{ name: "Shimura" }, { name: "A stranger" }]);
  await brian.waitForFunction(() => game.scenes.getName("Village")?.tokens.size === 2);
  const names = () =>
    gm.evaluate(() => {
      const { tokens } = game.scenes.getName("Village");
      return [tokens.contents[0].actor.prototypeToken, ...tokens].map(({ name }) => name);
    });
  await update(brian, "Shimura", { name: "Kambei" });
  await expect.poll(names).toEqual(["Kambei", "Kambei", "A stranger"]);
  await update(brian, "Kambei", { "prototypeToken.name": "The monk" });
  await update(brian, "Kambei", { name: "Shimada" });
  await expect.poll(names).toEqual(["The monk", "Shimada", "A stranger"]);
});

test("a new actor's token suits it, however the actor is made", async ({ world }) => {
  const [gm] = await world.guideTable(0);

  await test.step("a token's bar drains with Harm, and is never stored", async () => {
    await created(gm, { type: "pc", system: { attributes: { body: { level: 4, harm: 2 } }, influence: 3 } });
    await place(gm, "New");
    const bars = await gm.evaluate(() =>
      ["bar1", "bar2"].map((bar) => game.scenes.getName("Village").tokens.contents[0].getBarAttribute(bar)),
    );
    expect(bars).toMatchObject([
      { type: "bar", value: 5, max: 7, editable: false },
      { type: "value", value: 3, editable: true },
    ]);
    expect(await systemOf(gm, "New")).not.toHaveProperty("unharmed");
  });

  await test.step("a new PC is friendly, sighted and linked, and a new NPC neutral", async () => {
    expect(await created(gm, { type: "pc" })).toMatchObject(FRIEND);
    for (const type of ["face", "majorNpc"])
      expect(await created(gm, { type })).toMatchObject({ disposition: 0, actorLink: false });
  });

  await test.step("the token that an import brings is kept", async () => {
    const prototypeToken = { disposition: -1, actorLink: false, sight: { enabled: false } };
    expect(await created(gm, { type: "pc", prototypeToken })).toMatchObject(prototypeToken);
  });

  await test.step("a PC that the referee makes is friendly too", async () => {
    const token = await gm.evaluate(async () => {
      const kit = await game.system.api.extension.loadKit();
      await kit.world.create("Actor", { _id: foundry.utils.randomID(), name: "Made", type: "pc" });
      return game.actors.getName("Made").toObject().prototypeToken;
    });
    expect(token).toMatchObject(FRIEND);
  });

  await test.step("a compendium's PCs and Faces come with the same tokens", async () => {
    const [pc, face] = await gm.evaluate(async () => {
      const pack = game.packs.get("spark-rpg.quiet-revolution-actors");
      const ids = ["pc", "face"].map((type) => pack.index.find((entry) => entry.type === type)._id);
      const actors = await Promise.all(ids.map((id) => game.actors.importFromCompendium(pack, id)));
      return actors.map((actor) => actor.toObject().prototypeToken);
    });
    expect(pc).toMatchObject(FRIEND);
    expect(face).toMatchObject({ disposition: 0 });
  });
});

test("Influence typed on a token stays a whole number from 0, and Harm is left to the sheet", async ({
  world,
}) => {
  const [gm] = await world.guideTable(0);
  async function typed(...args) {
    await gm.evaluate(
      async (it) => void (await game.actors.getName("Ando").modifyTokenAttribute(...it)),
      args,
    );
    return systemOf(gm, "Ando");
  }
  expect((await typed("influence", 4.4, false, false)).influence).toBe(4);
  expect((await typed("influence", 2, true, false)).influence).toBe(6);
  expect((await typed("influence", NaN, false, false)).influence).toBe(6);
  const before = await typed("influence", -9, true, false);
  expect(before.influence).toBe(0);
  expect(await typed("unharmed", -1, true, true)).toEqual(before);
  await expect(notice(gm)).toContainText("Harm belongs to an Attribute");
});

test("Taken Out is the only condition, and follows the sheet @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  expect(await gm.evaluate(() => Object.values(CONFIG.statusEffects).map(({ id }) => id))).toEqual([
    "takenOut",
  ]);
  await update(gm, "Shimura", { "system.takenOut": true });
  await expect.poll(() => takenOut(brian, "Shimura")).toEqual(OUT);
  await button(await openSheet(brian, "Shimura"), "Back in play").click();
  await expect.poll(() => takenOut(gm, "Shimura")).toEqual(IN_PLAY);
});

test("the condition sets the sheet, with two writes however many tabs are open @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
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

test("the condition catches up with the sheet", async ({ world }) => {
  const [gm] = await world.guideTable(0);

  await test.step("a quick change of mind leaves the condition as the sheet has it", async () => {
    await gm.evaluate(async () => {
      globalThis.removed = new Promise((done) => Hooks.once("deleteActiveEffect", () => done(true)));
      const ando = game.actors.getName("Ando");
      await ando.update({ "system.takenOut": true });
      await ando.update({ "system.takenOut": false });
      await globalThis.removed;
    });
    expect(await takenOut(gm, "Ando")).toEqual(IN_PLAY);
  });

  await test.step("a PC who was Taken Out without the condition gets it when the GM arrives", async () => {
    await created(gm, { type: "pc", system: { takenOut: true } });
    await gm.reload().then(() => ready(gm));
    await expect.poll(() => takenOut(gm, "New")).toEqual(OUT);
  });
});

test("everyone rolls initiative: a Spark die, the GM's for an NPC @both", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await update(gm, "Ando", { "system.attributes.spark": { level: 4, harm: 1 } });
  await update(gm, "Gisaku", { "system.attributes.spark": { level: 1, harm: 1 } });
  await update(gm, "NeoNihon", { "system.attributes.spark": { level: 5, harm: 0 } });
  const formulas = await gm.evaluate(
    async (names) => {
      const combat = await Combat.create({});
      const data = names.map((name) => ({ actorId: game.actors.getName(name).id }));
      const combatants = await combat.createEmbeddedDocuments("Combatant", data);
      await combat.rollInitiative(combatants.map(({ id }) => id));
      return game.messages.contents.slice(-names.length).map(({ rolls }) => rolls[0].formula);
    },
    ["Ando", "Gisaku", "NeoNihon", "Kikuchiyo the Cruel", "Suki"],
  );
  expect(formulas).toEqual(["1d8", "0", "1d12", "1d12", "1d12"]);
});

test.describe("with Spark Companions", () => {
  test.use({ worldOptions: { modules: ["companions/dist"] } });

  test("a module's actors roll a d6 for initiative", async ({ world }) => {
    const gm = await world.join("Gamemaster");
    const formulas = await gm.evaluate(async () => {
      const types = Object.keys(CONFIG.Actor.dataModels).filter((type) => type.includes("."));
      const actors = await Actor.createDocuments(types.map((type) => ({ name: type, type })));
      const combat = await Combat.create({});
      const data = actors.map(({ id }) => ({ actorId: id }));
      const combatants = await combat.createEmbeddedDocuments("Combatant", data);
      return combatants.map((each) => each.getInitiativeRoll().formula);
    });
    expect(formulas).toEqual(["1d6", "1d6", "1d6", "1d6"]);
  });
});
