import { describe, expect, test } from "vitest";
import { ANDO, GISAKU, GM, SHIMURA } from "../../support/game";
import { BELIEFS, Episode, PEOPLE } from "./support";

const [FIRST, SECOND] = BELIEFS;

/** Example 6: Gisaku claims his last token, and Ando one of three. */
async function exampleSix() {
  const game = await Episode.in("closing");
  game.lastToken(GISAKU);
  await game.table("claim", { actor: GISAKU, belief: FIRST }, "chris");
  await game.table("claim", { actor: ANDO, belief: FIRST }, "dave");
  return game;
}

/** Example 5: Gisaku fills his Body d4 to win, with a Heart Harm from before. */
async function exampleFive() {
  const game = await Episode.in("collaborating");
  game.set(GISAKU, { "attributes.heart.harm": 1 });
  await game.open();
  await game.between({ [GISAKU]: 3, [ANDO]: 4 });
  await game.conflict("boost", GISAKU, { with: "harm", attribute: "body" });
  await game.conflict("pass", ANDO);
  await game.conflict("pay", GISAKU, { influence: 1 });
  return game;
}

describe("E6, E7: tokens and Refreshes", () => {
  test("example 6", async () => {
    const game = await exampleSix();
    expect(game.influence).toEqual([4, 4, 4, 4]);
    await game.table("endScene");
    expect(game.influence).toEqual([5, 5, 5, 6]);
    expect(PEOPLE.map((actor) => game.tokens(actor))).toEqual([3, 3, 3, 2]);
    expect(game.records).toMatchObject([{ kind: "scene", refreshed: [{ actor: GISAKU }] }]);
  });

  test("two Refreshes pay each other, and the absent gain nothing", async () => {
    const game = await exampleSix();
    for (const belief of BELIEFS) await game.table("claim", { actor: GM, belief });
    await game.table("unseat", { actor: SHIMURA });
    expect(await game.refused("claim", { actor: SHIMURA, belief: FIRST })).toBe("Absent");
    await game.table("endScene");
    expect(game.influence).toEqual([8, 4, 6, 7]);
  });

  test("a Belief pays once, and not without its token", async () => {
    const game = await exampleSix();
    await game.table("claim", { actor: ANDO, belief: FIRST });
    expect(await game.refused("claim", { actor: GISAKU, belief: SECOND })).toBe("NoToken");
    await game.table("endScene", { closings: 0 });
    await game.table("goTo", { phase: "closing" });
    expect(await game.refused("endScene", { closings: 0 })).toBe("Late");
    expect(game.influence).toEqual([5, 5, 5, 6]);
  });

  test("an objection stops a claim until it is withdrawn", async () => {
    const game = await exampleSix();
    for (const actor of [GISAKU, ANDO])
      await game.table("object", { actor, belief: FIRST, by: SHIMURA }, "brian");
    expect(await game.refused("unclaim", { actor: GISAKU, belief: FIRST }, "chris")).toBe("Objected");
    expect(await game.refused("allow", { actor: GISAKU, belief: FIRST, by: SHIMURA }, "chris")).toBe(
      "NotYours",
    );
    await game.table("allow", { actor: ANDO, belief: FIRST, by: SHIMURA }, "brian");
    await game.table("endScene");
    expect(game.influence).toEqual([4, 4, 4, 5]);
    expect(game.tokens(GISAKU)).toBe(1);
  });

  test("Closing waits for an open Conflict", async () => {
    const game = await (await exampleSix()).open();
    expect(await game.refused("endScene")).toBe("ConflictOpen");
    game.world.remove(game.card);
    expect(await game.refused("endScene")).toBeNull();
  });

  test.each([
    [false, 2],
    [true, 3],
  ])("O3 %s: a new episode leaves Ando %i tokens", async (option, tokens) => {
    const game = await exampleSix();
    game.world.options.refillEachEpisode = option;
    await game.table("endScene");
    await game.table("goTo", { phase: "reflecting" });
    await game.table("nextEpisode");
    expect(game.tokens(ANDO)).toBe(tokens);
    expect(game.influence).toEqual([5, 5, 5, 6]);
  });
});

describe("E8: healing", () => {
  test("example 5: the filled d4 heals first, and Taken Out ends", async () => {
    const game = await exampleFive();
    expect(game.sheet(GISAKU).takenOut).toBe(true);
    await game.table("moveOn");
    expect(await game.refused("chooseHeal", { actor: GISAKU, attribute: "heart" })).toBe("CannotHeal");
    await game.table("endScene");
    expect(game.harm(GISAKU)).toEqual([0, 1, 0, 0]);
    expect(game.sheet(GISAKU).takenOut).toBe(false);
    expect(game.records[0].conflicts).toMatchObject([
      { winner: { actor: GISAKU }, costs: [{ influence: 1, harm: 1 }] },
    ]);
    expect(await game.refusal(() => game.conflict("undo"))).toBe("SceneClosed");
  });

  test("a real choice is made beforehand, or waits; the absent don't heal", async () => {
    const game = await Episode.in("closing");
    for (const actor of [SHIMURA, GISAKU, ANDO])
      game.set(actor, { "attributes.heart.harm": 1, "attributes.mind.harm": 1 });
    await game.table("chooseHeal", { actor: SHIMURA, attribute: "mind" }, "brian");
    await game.table("unseat", { actor: ANDO });
    await game.table("endScene");
    expect([SHIMURA, GISAKU, ANDO].map((actor) => game.harm(actor).join(""))).toEqual([
      "0100",
      "0110",
      "0110",
    ]);
    expect(game.now.owed).toMatchObject([{ actor: GISAKU, kind: "heal" }]);

    const choice = { owed: game.owed(GISAKU, "heal"), attribute: "heart" };
    await game.table("heal", choice, "chris");
    expect(await game.refused("heal", choice, "chris")).toBe("NothingOwed");
    expect(game.harm(GISAKU)).toEqual([0, 0, 1, 0]);
  });
});

describe("undoing a Closing", () => {
  test("puts back tokens, Harm and claims, takes back the record, and keeps other edits", async () => {
    const game = await exampleSix();
    game.set(GISAKU, { "attributes.body.harm": 1, takenOut: true });
    game.set(ANDO, { "attributes.heart.harm": 1, "attributes.mind.harm": 1 });
    const before = structuredClone(game.now);
    await game.table("endScene");
    await game.table("heal", { owed: game.owed(ANDO, "heal"), attribute: "mind" });
    game.set(SHIMURA, { influence: 9 });

    await game.table("undoClosing");
    expect({ ...game.now, reopened: null }).toEqual(before);
    expect(game.influence).toEqual([4, 8, 4, 4]);
    expect(PEOPLE.map((actor) => game.tokens(actor))).toEqual([3, 3, 1, 3]);
    expect([game.harm(GISAKU), game.harm(ANDO)]).toEqual([
      [1, 0, 0, 0],
      [0, 1, 1, 0],
    ]);
    expect(game.sheet(GISAKU).takenOut).toBe(true);
    expect([...game.records, ...game.world.all("ChatMessage")]).toEqual([]);
    expect(await game.refused("undoClosing")).toBe("NothingToUndo");
  });

  test("is refused once its Influence may have been spent", async () => {
    const game = await exampleSix();
    await game.table("endScene");
    await game.open();
    expect(await game.refused("undoClosing")).toBe("ConflictOpen");
    await game.between({ [GISAKU]: 3, [ANDO]: 4 });
    await game.conflict("endBidding");
    await game.conflict("pay", ANDO, { influence: 1 });
    expect(await game.refused("undoClosing")).toBe("ConflictSince");
  });

  test("skips a PC who was deleted since", async () => {
    const game = await exampleSix();
    await game.table("endScene");
    game.world.remove(GISAKU);
    await game.table("undoClosing");
    expect(game.influence).toEqual([4, 4, undefined, 4]);
  });
});

test("A5: a retired PC has one last scene, and the next has as many levels and Talents, and the Influence", async () => {
  const game = await exampleFive();
  const replace = { actor: GISAKU, name: "Kei" };
  expect(await game.refused("replace", replace)).toBe("NotRetired");
  await game.conflict("retire", GISAKU, {}, "chris");
  expect(game.harm(GISAKU)).toEqual([0, 0, 0, 0]);
  expect(await game.refused("replace", replace)).toBe("LastSceneFirst");
  await game.close();
  game.set(GISAKU, { "attributes.body.level": 2 });
  await game.table("replace", replace, "chris");

  const heir = game.world.live(game.now.roster[1].actor);
  expect(heir).toMatchObject({ name: "Kei", ownership: { chris: 3 } });
  expect(heir.system).toMatchObject({ influence: 3, budget: { levels: 8, talents: 7 }, replaces: GISAKU });
  expect(game.sheet(GISAKU).influence).toBe(0);
  expect(await game.refused("replace", replace)).toBe("NotRetired");
  expect(await game.refused("undoClosing")).toBe("NothingToUndo");
});
