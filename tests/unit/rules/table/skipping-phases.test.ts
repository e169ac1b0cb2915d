import { expect, test } from "vitest";
import { ANDO, Game, GISAKU, GM, idOf, SHIMURA } from "../../support/game";
import { Episode } from "./support";

async function closing() {
  const game = new Game();
  for (const actor of [SHIMURA, GISAKU, ANDO]) await game.table("seat", { actor });
  await game.table("goTo", { phase: "closing" });
  await game.table("claim", { actor: SHIMURA, belief: idOf("Belief1") });
  return game;
}

test.each(["nextEpisode", "endScene"])(
  "a scene that was left for Reflecting still pays and heals, on %s",
  async (type) => {
    const game = await closing();
    game.world.edit(GISAKU, { "system.takenOut": true, "system.attributes.body.harm": 1 });
    await game.table("goTo", { phase: "reflecting" });
    await game.table(type);
    expect(game.sheet(SHIMURA).influence).toBe(5);
    expect(game.sheet(GISAKU)).toMatchObject({ takenOut: false, attributes: { body: { harm: 0 } } });
    expect(game.sheet(GM).table).toMatchObject({
      closings: 1,
      phase: type === "endScene" ? "reflecting" : "advancing",
    });
    expect(await game.refusal(() => game.table("endScene"))).toBe("WrongPhase");
  },
);

test("O3 also refills a token that the skipped Closing has just taken", async () => {
  const game = await closing();
  game.world.options.refillEachEpisode = true;
  await game.table("goTo", { phase: "reflecting" });
  await game.table("nextEpisode");
  expect(game.world.live(`${SHIMURA}.Item.${idOf("Belief1")}`).system.token).toBe(true);
});

test("a Refresh takes a third token, so a lone Belief pays only its holder", async () => {
  const game = await closing();
  for (const name of ["Belief2", "Belief3"]) game.world.remove(`${SHIMURA}.Item.${idOf(name)}`);
  await game.table("endScene");
  expect([SHIMURA, GISAKU].map((actor) => game.sheet(actor).influence)).toEqual([5, 4]);
  expect(game.world.live(`${SHIMURA}.Item.${idOf("Belief1")}`).system.token).toBe(true);
});

test.each(["framing", "collaborating", "closing"])(
  "the GM goes back from %s to an Advancing that she forgot",
  async (phase) => {
    const game = await Episode.in("advancing");
    await game.table("goTo", { phase: "framing" });
    await game.table("rollFraming");
    await game.table("goTo", { phase });
    await game.table("goTo", { phase: "advancing" });
    await game.table("rollAdvancing");
    expect([game.now.advancing.order.length, game.records]).toEqual([3, []]);
  },
);

test("a forgotten Advancing is settled once a scene has ended, so that the next card can be written", async () => {
  const game = await Episode.in("advancing");
  await game.close();
  expect(game.records.map(({ kind }) => kind).sort()).toEqual(["agenda", "scene"]);
  expect(game.now.agenda.episode).toBe(2);
});

test("there is nothing to settle while no card is due", async () => {
  const game = await Episode.in("framing");
  expect(await game.refused("settleAgendas")).toBe("NothingToAdvance");
});
