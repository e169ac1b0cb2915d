/** Who plays whom, from a quick start to the first scene. */
import { beforeEach, describe, expect, test } from "vitest";
import { setupDesk } from "../../../../src/referee/setup/desk";
import { npcOfPc } from "../../../../src/rules/table/stage";
import { ANDO, DESKS, Game, GISAKU, GM, idOf, SHIMURA } from "../../support/game";
import { source } from "../../support/source";

const KAEDE = `Actor.${idOf("Kaede")}`;

let game: Game;
let isInOneRoom: boolean;
const send = (type: string, fields = {}, by = "gm") => game.send("setup", GM, { type, ...fields }, by);
const refusal = (...command: Parameters<typeof send>) => game.refusal(() => send(...command));
const claim = (actor: string, by: string) => send("claim", { id: actor.slice("Actor.".length) }, by);
const table = () => game.sheet(GM).table;
const setup = () => game.sheet(GM).setup;
const seated = () => table().roster.map(({ actor }) => actor);
const order = () => table().scene.order.map(({ actor }) => actor);

/** Makes a legal PC, without finishing it. */
async function create(by: string) {
  const actor = await send("newCharacter", {}, by);
  const { items, system } = game.world.live(SHIMURA);
  game.world.edit(actor, { name: "Rin", items, system: { concept: "New", attributes: system.attributes } });
  return actor;
}

// A quick start for two, with Shimura and Gisaku seated and Kaede still in her compendium.
beforeEach(async () => {
  game = new Game();
  isInOneRoom = false;
  const kaede = { ...structuredClone(game.world.live(ANDO)), _id: idOf("Kaede"), name: "Kaede" };
  DESKS.setup = setupDesk({
    readySetting: async () => ({ ...source, readyPcs: [kaede] }),
    nameOf: (user) => user,
    isInOneRoom: () => isInOneRoom,
    isPlayed: (actor) =>
      Object.entries(game.world.live(actor)?.ownership ?? {}).some(
        ([user, level]) => user !== "gm" && level === 3,
      ),
  });
  game.world.remove(ANDO);
  for (const actor of [SHIMURA, GISAKU]) game.world.live(actor).ownership = { default: 2 };
  game.world.edit(GM, {
    "system.setup": { stage: "building", ready: [SHIMURA, GISAKU], opening: "introduction" },
  });
  await send("lay");
});

describe("in one room", () => {
  beforeEach(() => void (isInOneRoom = true));

  test("a phone takes over a PC that the GM seated, and nobody else loses their seat", async () => {
    await claim(KAEDE, "gm");
    await claim(KAEDE, "eve");
    await send("begin");
    expect(seated()).toEqual([SHIMURA, GISAKU, KAEDE]);
    expect(setup().ready).toEqual([SHIMURA, GISAKU]);
  });

  test("the GM can free a seat, and its PC stays on offer", async () => {
    await send("release", { actor: GISAKU });
    expect(seated()).toEqual([SHIMURA]);
    expect(setup().ready).toContain(GISAKU);
  });

  test("a PC that is made on the GM's screen is seated, and on offer for a phone", async () => {
    const actor = await create("gm");
    await send("finishCharacter", { actor });
    expect(seated()).toEqual([SHIMURA, GISAKU, actor]);
    expect(setup().ready).toContain(actor);
  });
});

describe("a ready PC", () => {
  test("that a player takes instead of a seated one gets its place in the order", async () => {
    game.dice = [1, 2, 6];
    await game.table("rollFraming");
    await claim(KAEDE, "eve");
    expect(order()).toEqual([KAEDE, SHIMURA, GM]);
    expect(seated()).toEqual([SHIMURA, KAEDE]);
  });

  test("that was absent is present once a latecomer takes it", async () => {
    await game.table("unseat", { actor: GISAKU });
    await claim(GISAKU, "eve");
    expect(table().roster.map(({ present }) => present)).toEqual([true, true]);
  });

  test("that has been through a Closing keeps its seat when another arrives", async () => {
    await game.table("goTo", { phase: "closing" });
    await game.table("endScene");
    await claim(KAEDE, "eve");
    expect(seated()).toEqual([SHIMURA, GISAKU, KAEDE]);
  });

  test("that was given back is the one whose seat the next choice takes", async () => {
    await claim(SHIMURA, "eve");
    await send("release", { actor: SHIMURA }, "eve");
    await claim(KAEDE, "eve");
    expect(seated()).toEqual([GISAKU, KAEDE]);
  });

  test("whom nobody plays can join as a Major NPC, once, with one Strength", async () => {
    await send("joinAsNpc", { id: idOf("Kaede") });
    await send("joinAsNpc", { id: idOf("Kaede") });
    const npcs = game.world.list("Actor", "majorNpc").filter(({ name }) => name === "Kaede");
    expect(npcs.map(({ system }) => system.strengths.length)).toEqual([1]);
  });

  test("who has joined as a Major NPC gives way when a latecomer takes them", async () => {
    await send("joinAsNpc", { id: idOf("Kaede") });
    const npc = npcOfPc(KAEDE);
    await game.table("enter", { npc });
    game.world.edit(npc, { "system.notes": "<p>She is the spy.</p>" });
    await claim(KAEDE, "eve");
    expect(game.world.all("Actor").filter(({ name }) => name === "Kaede")).toMatchObject([{ type: "pc" }]);
    expect(table().scene.stage).toEqual([]);
    expect(game.sheet(GM).notes).toMatch(/Kaede.*She is the spy/);
  });

  test("who has joined as a Major NPC also gives way when the GM seats the PC by hand", async () => {
    await claim(KAEDE, "eve");
    await send("release", { actor: KAEDE }, "eve");
    await send("joinAsNpc", { id: idOf("Kaede") });
    expect(game.world.live(npcOfPc(KAEDE))).toBeDefined();
    await game.table("seat", { actor: KAEDE });
    expect(game.world.live(npcOfPc(KAEDE))).toBeUndefined();
  });

  test("whom a player has taken can't", async () => {
    await claim(KAEDE, "eve");
    expect(await refusal("joinAsNpc", { id: idOf("Kaede") })).toBe("Taken");
  });
});

describe("a new PC", () => {
  test("joins when it is finished, under its own name", async () => {
    const actor = await create("eve");
    await game.table("rollFraming");
    expect([seated(), order()].flat()).not.toContain(actor);
    await send("finishCharacter", { actor }, "eve");
    expect(table().roster.at(-1)).toEqual({ actor, name: "Rin", present: true });
  });

  test("that the GM finished can be taken by a player", async () => {
    const actor = await create("gm");
    await send("finishCharacter", { actor });
    await claim(actor, "eve");
    expect(seated()).toContain(actor);
  });

  test("can be left for another until the first Closing, and is kept", async () => {
    const actor = await create("eve");
    await send("finishCharacter", { actor }, "eve");
    await send("release", { actor }, "eve");
    await claim(SHIMURA, "eve");
    expect([game.world.live(actor).name, setup().ready]).toEqual(["Rin", [GISAKU, actor]]);
  });
});

describe("the opening", () => {
  test("is turned by the GM alone", async () => {
    expect(await refusal("turnTo", { page: "cast" }, "eve")).toBe("GMOnly");
  });

  test("ends with the GM's first roll, and with no player's", async () => {
    await game.table("setGame", { game: "hard" });
    await claim(SHIMURA, "eve");
    expect(await game.refusal(() => game.table("rollFraming", {}, "eve"))).toBe("GMEndsIt");
    expect(setup().opening).toBe("introduction");
    await game.table("rollFraming");
    expect(setup().opening).toBe("");
  });

  test("isn't ended by a player's other ways into the scene", async () => {
    await claim(SHIMURA, "eve");
    await game.refusal(() => send("begin", {}, "eve"));
    for (const [type, fields] of [
      ["pick", { actor: SHIMURA, part: "platform" }],
      ["write", { actor: SHIMURA, part: "platform", text: "A ford" }],
      ["goTo", { phase: "collaborating" }],
      ["moveOn", {}],
    ])
      await game.refusal(() => game.table(type, fields, "eve"));
    expect(setup().opening).toBe("introduction");
  });

  test("can be reopened in mid-scene, and stays until the GM closes it", async () => {
    await claim(SHIMURA, "eve");
    await game.table("goTo", { phase: "collaborating" });
    await send("turnTo", { page: "boundaries" });
    await game.table("setGame", { game: "hard" });
    await game.table("moveOn", {}, "eve");
    expect(setup().opening).toBe("boundaries");
    await send("begin");
    expect([setup().opening, table().phase, seated()]).toEqual(["", "closing", [SHIMURA, GISAKU]]);
  });

  test("leaves out of the first scene a PC that nobody took, until a latecomer does", async () => {
    await claim(SHIMURA, "eve");
    await send("begin");
    expect(seated()).toEqual([SHIMURA]);
    await claim(GISAKU, "fay");
    expect(seated()).toEqual([SHIMURA, GISAKU]);
  });

  test("keeps the whole cast for a GM who is alone", async () => {
    await send("begin");
    expect(seated()).toEqual([SHIMURA, GISAKU]);
  });

  test("lets nobody introduce another player's PC", async () => {
    await claim(SHIMURA, "eve");
    expect(await refusal("introduce", { actor: SHIMURA }, "fay")).toBe("NotYours");
  });
});

test("play can't start on an unfinished worksheet", async () => {
  game.world.edit(GM, { "system.setup.stage": "worksheet", "system.table.phase": "setup" });
  expect(await refusal("begin")).toBe("NotYet");
  expect(await game.refusal(() => game.table("goTo", { phase: "framing" }))).toBe("Unbuilt");
});
