import fc from "fast-check";
import { expect, test } from "vitest";
import { ANDO, Game, GISAKU, SHIMURA } from "../../support/game";

const PCS = [SHIMURA, GISAKU, ANDO];

async function declared(influence: number[]) {
  const game = await new Game().open();
  for (const [index, amount] of influence.entries()) {
    game.world.edit(PCS[index], { "system.influence": amount });
    await game.conflict("declare", PCS[index], { text: "I win", attribute: "mind" });
  }
  return game;
}

const scores = (game: Game) => game.view.sides.map(({ score }) => score);

test("C18: a standing bid spends only what it takes to lead, and pays as it was told", async () => {
  const game = await declared([9, 9]);
  await game.conflict("standingBid", SHIMURA, { influence: 6, pay: "heart" }, "brian");
  await game.conflict("standingBid", GISAKU, { influence: 1, pay: "influence" }, "chris");
  await game.roll({ [SHIMURA]: 1, [GISAKU]: 3 });
  expect(game.state).toMatchObject({ phase: "settled", winner: SHIMURA });
  expect(game.sheet(SHIMURA)).toMatchObject({ influence: 6, attributes: { heart: { harm: 1 } } });
  expect(game.sheet(GISAKU).influence).toBe(9);
});

test("C18: it never spends Harm unasked, so a price that Influence can't pay waits", async () => {
  const game = await declared([2, 0]);
  await game.conflict("standingBid", SHIMURA, { influence: 2, pay: "influence" });
  await game.conflict("standingBid", GISAKU, { influence: 5 });
  await game.roll({ [SHIMURA]: 1, [GISAKU]: 2 });
  expect(game.state).toMatchObject({ phase: "paying", winner: SHIMURA });
});

test("C18: it answers a boost by hand, until it is withdrawn", async () => {
  const game = await declared([9, 9]);
  await game.conflict("standingBid", SHIMURA, { influence: 9 }, "brian");
  await game.roll({ [SHIMURA]: 2, [GISAKU]: 1 });
  await game.conflict("boost", GISAKU, { with: "influence" }, "chris");
  expect(scores(game)).toEqual([3, 2]);
  expect(await game.refusal(() => game.conflict("withdrawBid", SHIMURA, {}, "chris"))).toBe("NotYours");
  await game.conflict("withdrawBid", SHIMURA, {}, "brian");
  await game.conflict("boost", GISAKU, { with: "influence" }, "chris");
  expect(scores(game)).toEqual([3, 3]);
});

test("C16, C18: taking a boost back ends the standing bid that made it, and so does leaving", async () => {
  const game = await declared([9, 9, 9]);
  for (const actor of [SHIMURA, ANDO]) await game.conflict("standingBid", actor, { influence: 9 });
  await game.conflict("withdraw", ANDO);
  await game.roll({ [SHIMURA]: 1, [GISAKU]: 1 });
  await game.conflict("takeBack", SHIMURA);
  expect(scores(game)).toEqual([1, 1]);
  expect(game.state.standing).toEqual([]);
});

/** Does by hand, one click at a time, what the first person in line had said that they would. */
async function clickByHand(game: Game, wishes: Map<string, { influence: number; pay: string }>) {
  const { phase, sides, costs, price, winner } = game.state;
  const purse = (actor) =>
    game.sheet(actor).influence - (costs.find((it) => it.actor === actor)?.influence ?? 0);
  if (phase === "paying") {
    const { pay } = wishes.get(winner);
    const amount = pay === "influence" ? { influence: price } : { harm: { [pay]: price } };
    return !(await game.refusal(() => game.conflict("pay", winner, amount)));
  }
  if (phase !== "boosting") return false;
  const needs = scores(game).map((own, index, all) => Math.max(...all.toSpliced(index, 1)) + 1 - own);
  const next = sides.findIndex(({ passed }, index) => !passed && needs[index] > 0);
  const { actor } = sides[next];
  const wish = wishes.get(actor);
  if (needs[next] > Math.min(wish.influence, purse(actor))) await game.conflict("pass", actor);
  else {
    for (let count = 0; count < needs[next]; count++)
      await game.conflict("boost", actor, { with: "influence" });
    wish.influence -= needs[next];
  }
  return true;
}

test("C18: standing bids give the result that the same bids by hand would", async () => {
  const roller = fc.record({
    has: fc.nat(6),
    influence: fc.nat(6),
    pay: fc.constantFrom("influence", "heart", "mind"),
    faces: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 2 }),
  });
  const seen = { settled: 0, escalated: 0, outbid: 0 };
  const property = fc.asyncProperty(fc.array(roller, { minLength: 2, maxLength: 3 }), async (rollers) => {
    const purses = rollers.map(({ has }) => has);
    const [standing, byHand] = [await declared(purses), await declared(purses)];
    const wishes = new Map(rollers.map(({ influence, pay }, index) => [PCS[index], { influence, pay }]));
    for (const [actor, wish] of wishes) await standing.conflict("standingBid", actor, wish);
    for (const round of [0, 1]) {
      if (byHand.state.phase !== "declaring") break;
      const faces = Object.fromEntries(
        byHand.state.sides.map(({ actor }) => [actor, rollers[PCS.indexOf(actor)].faces[round]]),
      );
      for (const game of [standing, byHand]) await game.roll(faces);
      while (await clickByHand(byHand, wishes));
    }
    const result = (game: Game) => [
      { ...game.state, standing: [], requests: [] },
      ...PCS.map((actor) => ({ ...game.sheet(actor), receipts: [] })),
    ];
    expect(result(standing)).toEqual(result(byHand));
    seen.settled += Number(standing.state.phase === "settled");
    seen.escalated += Number(standing.state.round > 1);
    seen.outbid += Number(standing.state.costs.length > 1);
  });
  await fc.assert(property, { seed: 18, numRuns: 80 });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(1);
});
