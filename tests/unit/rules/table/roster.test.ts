/** The rules hold off the main path: people arrive, leave and retire, and the GM goes back. */
import { describe, expect, test } from "vitest";
import { nextToAdvance } from "../../../../src/rules/table/advancing";
import { writerOf } from "../../../../src/rules/table/framing";
import { ANDO, GISAKU, GM, SHIMURA, SUKI } from "../../support/game";
import { BELIEFS, Episode } from "./support";

const actorsOf = (order) => order.map(({ actor }) => actor);

describe("a heal that was left unchosen", () => {
  async function owedOne() {
    const game = await Episode.in("closing");
    game.set(ANDO, { "attributes.heart.harm": 1, "attributes.mind.harm": 1 });
    await game.table("endScene");
    return game;
  }

  async function healedByClosings() {
    const game = await owedOne();
    await game.table("goTo", { phase: "closing" });
    await game.table("chooseHeal", { actor: ANDO, attribute: "mind" });
    await game.table("endScene");
    await game.close();
    return game;
  }

  test("lapses once later Closings have healed everything", async () => {
    const game = await healedByClosings();
    game.set(ANDO, { "attributes.body.harm": 1 });
    expect(game.situation.table.owed).toEqual([]);
  });

  test("comes back if that Closing is undone", async () => {
    const game = await healedByClosings();
    await game.table("undoClosing");
    expect(game.situation.table.owed).toMatchObject([{ actor: ANDO, kind: "heal" }]);
  });

  test("lapses when the Harm is rubbed out on the sheet", async () => {
    const game = await owedOne();
    game.set(ANDO, { "attributes.heart.harm": 0, "attributes.mind.harm": 0 });
    await game.table("review");
    expect(game.now.owed).toEqual([]);
  });
});

test("no episode starts over an open Conflict", async () => {
  const game = await Episode.in("collaborating");
  await game.open();
  await game.table("goTo", { phase: "reflecting" });
  expect(await game.refused("nextEpisode")).toBe("ConflictOpen");
  expect(await game.refused("goTo", { phase: "advancing" })).toBe("ConflictOpen");
});

describe("a Closing that is ended again", () => {
  /** Gisaku has a Refresh. Then Shimura leaves, and Ando arrives. */
  async function undone() {
    const game = await Episode.in("closing", [SHIMURA, GISAKU]);
    game.lastToken(GISAKU);
    await game.table("claim", { actor: GISAKU, belief: BELIEFS[0] });
    await game.table("endScene");
    await game.table("undoClosing");
    await game.table("unseat", { actor: SHIMURA });
    await game.table("seat", { actor: ANDO });
    return game;
  }

  test("pays those who were there", async () => {
    const game = await undone();
    expect(await game.refused("claim", { actor: ANDO, belief: BELIEFS[0] })).toBe("Absent");
    await game.table("endScene");
    expect(game.influence).toEqual([5, 5, 5, 4]);
  });

  test("pays a latecomer too, if the scene was played on with them", async () => {
    const game = await undone();
    await game.table("goTo", { phase: "collaborating" });
    await game.close();
    expect(game.influence).toEqual([5, 5, 5, 5]);
  });
});

describe("someone who leaves", () => {
  test("is not waited for: whoever writes their part frames it", async () => {
    const game = await Episode.in("framing");
    game.dice = [1, 8, 2, 3];
    await game.table("rollFraming");
    await game.table("pick", { actor: SHIMURA, part: "platform" });
    await game.table("unseat", { actor: SHIMURA });
    expect(writerOf(game.situation, "platform")).toBeUndefined();
    await game.table("write", { part: "platform", text: "A ford" }, "chris");
    expect(game.now.scene.platform.actor).toBe(GISAKU);
  });

  test.each(["unseat", "remove"])("by %s still gains the claim that they made", async (type) => {
    const game = await Episode.in("closing");
    await game.table("claim", { actor: ANDO, belief: BELIEFS[0] });
    await game.table(type, { actor: ANDO });
    await game.table("endScene");
    expect(game.influence).toEqual([4, 4, 4, 5]);
  });
});

describe("an order of picks", () => {
  test("lists those who play, with a latecomer last", async () => {
    const game = await Episode.in("framing", [SHIMURA, GISAKU]);
    game.dice = [1, 8, 4];
    await game.table("rollFraming");
    game.set(GM, { "table.roster": [game.now.roster[1], { actor: ANDO, name: "Stand-in", present: true }] });
    const { scene, roster } = game.situation.table;
    expect([actorsOf(scene.order), roster[1].name]).toEqual([[GISAKU, GM, ANDO], "Ando"]);
  });

  test("takes in a PC only when it is finished", async () => {
    const game = await Episode.in("advancing", [SHIMURA, ANDO]);
    game.set(GM, { "setup.creating": [ANDO] });
    await game.table("rollAdvancing");
    await game.table("passAdvancing", { actor: SHIMURA });
    expect([actorsOf(game.now.advancing.order), nextToAdvance(game.situation)]).toEqual([
      [SHIMURA],
      undefined,
    ]);
    game.set(GM, { "setup.creating": [] });
    expect(nextToAdvance(game.situation).actor).toBe(ANDO);
  });
});

test("the player of a retired PC plays a Major NPC, and speaks for the table", async () => {
  const game = await Episode.in("collaborating");
  game.set(ANDO, { retired: true });
  await game.table("playNpc", { actor: ANDO, npc: SUKI, playing: true }, "dave");
  expect(game.now.scene.cast).toMatchObject([{ actor: ANDO, npc: SUKI }]);
  expect(await game.refused("moveOn", {}, "dave")).toBeNull();
});

test("whoever takes a part of the scene puts down their Major NPC", async () => {
  const game = await Episode.in("framing", [ANDO]);
  await game.table("playNpc", { actor: ANDO, npc: SUKI, playing: true });
  game.dice = [1, 6];
  await game.table("rollFraming");
  await game.table("pick", { actor: ANDO, part: "tilt" });
  expect(game.situation.table.scene.cast).toEqual([]);
});

test("growth that is already there is refused, and so is a Major NPC with no Strength", async () => {
  const game = await Episode.in("reflecting");
  const refusal = (command) => game.refusal(() => game.send("table", GM, command));
  game.world.options.inspirationCost = 0;
  await game.inspire(GM, ANDO);
  const name = game.situation.pcs[2].talents[0].toUpperCase();
  const talent = { type: "gainTalent", owed: game.owed(ANDO, "talent"), name, scope: "deep" };
  const [text] = game.sheet(SUKI).strengths;
  expect(await refusal(talent)).toBe("HasTalent");
  expect(await refusal({ type: "gainStrength", owed: game.owed(GM, "strength"), npc: SUKI, text })).toBe(
    "HasStrength",
  );
  expect(await refusal({ type: "nameNpc", name: "Kei", strength: "" })).toBe("NeedsStrength");
  expect(await refusal({ ...talent, name: "Falconry" })).toBeNull();
});

test("an offer that is declined says so until its maker has seen it, and one taken back doesn't", async () => {
  const game = await Episode.in("reflecting");
  game.world.options.inspirationCost = 0;
  for (const actor of [SHIMURA, GISAKU]) await game.table("inspire", { actor, target: ANDO });
  await game.table("decline", { from: SHIMURA }, "dave");
  await game.table("decline", { from: GISAKU }, "chris");
  expect(game.now).toMatchObject({ offers: [], declined: [{ actor: SHIMURA, target: ANDO }] });
  await game.table("dismissDeclined", { actor: SHIMURA }, "brian");
  expect(game.now.declined).toEqual([]);
});

test.each(["\u200b\u200d", " \u2060\ufeff ", "\u202e\u3164"])(
  "invisible characters are no Question",
  async (text) => {
    const game = await Episode.in("framing");
    expect(await game.refused("write", { part: "question", text })).toBe("Blank");
  },
);
