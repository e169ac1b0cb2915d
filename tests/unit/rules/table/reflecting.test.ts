import { describe, expect, test } from "vitest";
import { ANDO, GISAKU, GM, SHIMURA, SUKI } from "../../support/game";
import { BELIEFS, Episode, PCS, PEOPLE } from "./support";

const [belief] = BELIEFS;
const acceptance = { actor: ANDO, from: SHIMURA, belief, wording: "Facts have feelings" };

async function reflecting(influence = 12) {
  const game = await Episode.in("reflecting");
  for (const actor of PEOPLE) game.set(actor, { influence });
  return game;
}

describe("E9: Inspiration", () => {
  test("is paid on acceptance, and marks the one who accepts", async () => {
    const game = await reflecting();
    await game.table("inspire", { actor: SHIMURA, target: ANDO }, "brian");
    expect(game.influence).toEqual([12, 12, 12, 12]);
    expect(await game.refused("accept", acceptance, "brian")).toBe("NotYours");
    await game.table("accept", acceptance, "dave");
    expect(game.influence).toEqual([12, 0, 12, 12]);
    expect(game.sheet(ANDO).marked).toBe(true);
  });

  test("rewrites the Belief, and keeps its old wording", async () => {
    const game = await reflecting();
    await game.inspire(SHIMURA, ANDO, "Facts have feelings");
    expect(game.world.live(`${ANDO}.Item.${belief}`)).toMatchObject({
      name: "Facts have feelings",
      system: { earlier: [{ wording: "Emotions are more important than facts", episode: 1 }] },
    });
  });

  test("gives both a Talent", async () => {
    const game = await reflecting();
    await game.inspire(SHIMURA, ANDO);
    for (const actor of [SHIMURA, ANDO]) {
      await game.table("gainTalent", { owed: game.owed(actor, "talent"), name: "Debate", scope: "deep" });
      expect(game.world.live(actor).items.at(-1)).toMatchObject({
        name: "Debate",
        system: { scope: "deep" },
      });
      expect(game.sheet(actor).budget.talents).toBe(8);
    }
    expect(game.now.owed).toEqual([]);
  });

  test("gives the GM a Strength for a Major NPC", async () => {
    const game = await reflecting();
    await game.inspire(GM, ANDO);
    await game.table("gainStrength", { owed: game.owed(GM, "strength"), npc: SUKI, text: "Archery" });
    expect(game.sheet(SUKI).strengths).toEqual(["Stubborn hope", "Archery"]);
  });

  test("is for another player", async () => {
    const game = await reflecting(36);
    for (const target of [SHIMURA, GM])
      expect(await game.refused("inspire", { actor: SHIMURA, target })).toBe("CannotInspire");
  });

  test("is free if declined, and can be given once in each episode", async () => {
    const game = await reflecting(36);
    await game.table("inspire", { actor: SHIMURA, target: ANDO });
    await game.table("decline", { from: SHIMURA }, "dave");
    expect(await game.refused("accept", acceptance)).toBe("NoSuchOffer");
    await game.inspire(SHIMURA, ANDO);
    expect(await game.refused("inspire", { actor: SHIMURA, target: GISAKU })).toBe("AlreadyInspired");
    await game.table("nextEpisode");
    await game.table("goTo", { phase: "reflecting" });
    await game.inspire(SHIMURA, GISAKU);
    expect(game.sheet(SHIMURA).influence).toBe(12);
  });

  test("O4: the cost is an option, and is checked again on acceptance", async () => {
    const game = await reflecting(11);
    expect(await game.refused("inspire", { actor: SHIMURA, target: ANDO })).toBe("TooPoor");
    game.world.options.inspirationCost = 5;
    await game.inspire(GISAKU, ANDO);
    expect(game.sheet(GISAKU).influence).toBe(6);
    await game.table("inspire", { actor: SHIMURA, target: ANDO });
    game.set(SHIMURA, { influence: 4 });
    expect(await game.refused("accept", acceptance)).toBe("TooPoor");
  });

  test.each([SHIMURA, ANDO])("an offer falls when %s retires", async (actor) => {
    const game = await reflecting();
    await game.table("inspire", { actor: SHIMURA, target: ANDO });
    game.set(actor, { retired: true });
    expect(await game.refused("accept", acceptance)).toBe("CannotInspire");
  });

  test("offers and choices wait for the absent, but not for the deleted", async () => {
    const game = await reflecting();
    await game.inspire(GISAKU, ANDO);
    await game.table("inspire", { actor: SHIMURA, target: ANDO });
    await game.table("inspire", { actor: GM, target: GISAKU });
    await game.table("unseat", { actor: ANDO });
    game.world.remove(GISAKU);
    await game.table("nextEpisode");
    expect(game.now.offers).toMatchObject([{ actor: SHIMURA }]);
    expect(game.now.owed).toMatchObject([{ actor: ANDO, kind: "talent" }]);
  });
});

describe("E10: Evolution", () => {
  const evolution = { belief, wording: "This world tames us" };

  test("needs every unretired PC marked, absent or not", async () => {
    const game = await reflecting();
    for (const actor of [SHIMURA, GISAKU]) game.set(actor, { marked: true });
    await game.table("unseat", { actor: ANDO });
    expect(await game.refused("evolve", evolution)).toBe("NotAllMarked");
    game.set(ANDO, { retired: true });
    await game.table("evolve", evolution);
    expect(game.now.owed.map(({ actor }) => actor)).toEqual([GM, SHIMURA, GISAKU]);
  });

  test("replaces a Setting Belief, and clears the marks", async () => {
    const game = await reflecting();
    for (const actor of PCS) game.set(actor, { marked: true });
    expect(await game.refused("evolve", evolution, "dave")).toBe("GMOnly");
    await game.table("evolve", evolution);
    expect(game.world.live(`${GM}.Item.${belief}`).name).toBe(evolution.wording);
    expect(PCS.map((actor) => game.sheet(actor).marked)).toEqual([false, false, false]);
  });

  test("gives everyone a level, up to d20", async () => {
    const game = await reflecting();
    for (const actor of PCS) game.set(actor, { marked: true });
    game.set(GISAKU, { "attributes.spark.level": 6 });
    await game.table("evolve", evolution);
    expect(await game.refused("gainLevel", { owed: game.owed(GISAKU, "level"), attribute: "spark" })).toBe(
      "AtTheCap",
    );
    for (const actor of PEOPLE)
      await game.table("gainLevel", { owed: game.owed(actor, "level"), attribute: "body" });
    expect(PEOPLE.map((actor) => game.sheet(actor).attributes.body.level)).toEqual([3, 5, 2, 4]);
    expect(game.sheet(ANDO).budget.levels).toBe(8);
  });
});

test("an Inspiration can't give a PC the words of another of their Beliefs", async () => {
  const game = await Episode.in("reflecting");
  game.set(SHIMURA, { influence: 12 });
  await game.table("inspire", { actor: SHIMURA, target: ANDO });
  const [first, second] = game.situation.pcs[2].beliefs;
  const accept = (wording) =>
    game.refused("accept", { actor: ANDO, from: SHIMURA, belief: first.id, wording });
  expect(await accept(second.wording.toUpperCase())).toBe("HasBelief");
  expect(await accept(`${second.wording}.`)).toBe("HasBelief");
  expect(await accept(first.wording.toUpperCase())).toBe("SameBelief");
  expect(game.sheet(SHIMURA).influence).toBe(12);
});
