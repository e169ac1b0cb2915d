import { expect, test, vi } from "vitest";
import { ANDO, Game } from "../support/game";
import { join, settled } from "../support/tab";

const FRIEND = { disposition: 1, actorLink: true, sight: { enabled: true }, bar1: { attribute: "unharmed" } };
const tokenOf = (actor) => actor.toObject().prototypeToken;
const created = (data: object) => Actor.create({ name: "New", ...data });

async function place(...actors) {
  const scene = await Scene.create({ name: "Village" });
  return scene.createEmbeddedDocuments(
    "Token",
    actors.map((actor) => ({ ...tokenOf(actor), actorId: actor.id })),
  );
}

test("a token's bar drains with Harm, and is never stored", async () => {
  await join(new Game(), "gm");
  const pc = await created({
    type: "pc",
    system: { attributes: { body: { level: 4, harm: 2 } }, influence: 3 },
  });
  const [token] = await place(pc);
  expect(["bar1", "bar2"].map((bar) => token.getBarAttribute(bar))).toMatchObject([
    { type: "bar", value: 5, max: 7, editable: false },
    { type: "value", value: 3, editable: true },
  ]);
  expect(pc.toObject().system).not.toHaveProperty("unharmed");
});

test("tokens follow a rename, unless they have a name of their own", async () => {
  const tab = await join(new Game(), "gm");
  const ando = fromUuidSync(ANDO);
  const tokens = await place(ando, ando);
  for (const [index, name] of ["Ando", "A stranger"].entries()) await tokens[index].update({ name });
  const names = () => [ando.prototypeToken, ...tokens].map(({ name }) => name);
  await ando.update({ name: "Kambei" });
  await settled();
  expect(names()).toEqual(["Kambei", "Kambei", "A stranger"]);
  await ando.update({ "prototypeToken.name": "The monk" });
  await ando.update({ name: "Shimada" });
  await settled();
  expect(names()).toEqual(["The monk", "Shimada", "A stranger"]);
  expect(tab.notices).toEqual([]);
});

test("a new PC is friendly, sighted and linked, and a new NPC neutral", async () => {
  await join(new Game(), "gm");
  expect(tokenOf(await created({ type: "pc" }))).toMatchObject(FRIEND);
  for (const type of ["face", "majorNpc"])
    expect(tokenOf(await created({ type }))).toMatchObject({ disposition: 0, actorLink: false });
});

test("the token that an import brings is kept", async () => {
  await join(new Game(), "gm");
  const prototypeToken = { disposition: -1, actorLink: false, sight: { enabled: false } };
  expect(tokenOf(await created({ type: "pc", prototypeToken }))).toMatchObject(prototypeToken);
});

test("a PC that the referee makes is friendly too", async () => {
  const kit = await (await join(new Game(), "gm")).api.extension.loadKit();
  await kit.world.create("Actor", { _id: foundry.utils.randomID(), name: "Made", type: "pc" });
  expect(tokenOf(game.actors.getName("Made"))).toMatchObject(FRIEND);
});

test("a compendium's PCs and Faces come with the same tokens", async () => {
  await join(new Game(), "gm");
  const pack = game.packs.get("spark-rpg.quiet-revolution-actors");
  const imported = (type: string) =>
    game.actors.importFromCompendium(pack, pack.index.find((entry) => entry.type === type)._id);
  expect(tokenOf(await imported("pc"))).toMatchObject(FRIEND);
  expect(tokenOf(await imported("face"))).toMatchObject({ disposition: 0 });
});

test("Influence typed on a token stays a whole number from 0, and Harm is left to the sheet", async () => {
  const played = new Game();
  const tab = await join(played, "gm");
  async function typed(...args) {
    await fromUuidSync(ANDO).modifyTokenAttribute(...args);
    return fromUuidSync(ANDO).toObject().system;
  }
  expect((await typed("influence", 4.4, false, false)).influence).toBe(4);
  expect((await typed("influence", 2, true, false)).influence).toBe(6);
  expect((await typed("influence", NaN, false, false)).influence).toBe(6);
  const before = await typed("influence", -9, true, false);
  expect(before.influence).toBe(0);
  expect(await typed("unharmed", -1, true, true)).toEqual(before);
  expect(tab.notices.join()).toContain("Harm belongs to an Attribute");
});

test("a quick change of mind leaves Taken Out's condition as the sheet has it", async () => {
  await join(new Game(), "gm");
  const ando = fromUuidSync(ANDO);
  const removed = new Promise((done) => Hooks.once("deleteActiveEffect", done));
  const toggle = ando.toggleStatusEffect.bind(ando);
  // The second update lands while the first one's condition is still on its way.
  vi.spyOn(ando, "toggleStatusEffect").mockImplementationOnce(async (...given) => {
    await ando.update({ "system.takenOut": false });
    return toggle(...given);
  });
  await ando.update({ "system.takenOut": true });
  await removed;
  await settled();
  expect([ando.system.takenOut, ando.effects.size]).toEqual([false, 0]);
});

test("everyone rolls initiative: a Spark die, the GM's for an NPC", async () => {
  await join(new Game(), "gm");
  const sparks = {
    Ando: { level: 4, harm: 1 },
    Gisaku: { level: 1, harm: 1 },
    NeoNihon: { level: 5, harm: 0 },
  };
  for (const [name, spark] of Object.entries(sparks))
    await game.actors.getName(name).update({ "system.attributes.spark": spark });
  const names = [...Object.keys(sparks), "Kikuchiyo the Cruel", "Suki"];
  const combat = await Combat.create({});
  const data = names.map((name) => ({ actorId: game.actors.getName(name).id }));
  const combatants = await combat.createEmbeddedDocuments("Combatant", data);
  await combat.rollInitiative(combatants.map(({ id }) => id));
  const formulas = game.messages.contents.slice(-names.length).map(({ rolls }) => rolls[0].formula);
  expect(formulas).toEqual(["1d8", "0", "1d12", "1d12", "1d12"]);
});
