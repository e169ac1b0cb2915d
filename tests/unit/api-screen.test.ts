import { expect, test } from "vitest";
import { Game, GISAKU, SHIMURA } from "./support/game";
import { join } from "./support/tab";

const functionsOf = (object: object, prefix = "") =>
  Object.entries(object).flatMap(([key, value]) =>
    typeof value === "function" ? prefix + key : functionsOf(value, `${prefix}${key}.`),
  );

// Macros and modules rely on all of this. Add to it, and never take away.
test("the public API, the settings and the data paths are as released", async () => {
  const played = await new Game().open();
  for (const actor of [SHIMURA, GISAKU]) await played.table("seat", { actor });
  await played.between({ [SHIMURA]: 2, [GISAKU]: null });
  const { api } = await join(played, "gm");
  const options = ["harmLowersGmBonus", "physicalDice", "refillEachEpisode", "inspirationCost"];
  const actors = ["Shimura", "NeoNihon", "Kikuchiyo the Cruel", "Suki"];
  const released = `odds openRoll conflict.open conflict.send conflict.view table.open table.send table.view
    setup.open setup.quickStart sharing.export sharing.import map.open chronicle.open
    extension.registerDesk extension.registerCard extension.loadKit extension.ActorSheet`;
  expect(functionsOf(api)).toEqual(expect.arrayContaining(released.split(/\s+/)));
  expect(options.map((key) => game.settings.get("spark-rpg", key))).toEqual([true, false, false, 12]);
  const d4 = { die: 4, bonus: 0 };
  expect(api.odds([d4, d4])).toEqual({ win: [0.375, 0.375], tie: 0.25 });
  expect(() => api.odds([{ die: 1e12, bonus: 0 }])).toThrow(/malformed/);
  expect(api.table.view()).toMatchObject({
    episode: 1,
    phase: "setup",
    people: expect.arrayContaining([{ actor: expect.any(String), tokens: 3 }]),
  });
  expect(api.conflict.view(played.card.split(".")[1])).toMatchObject({
    ...{ phase: "rolling", round: 1, price: 1, winner: null },
    sides: [
      { die: 6, bonus: 0, face: 2, score: 2 },
      { actor: `Actor.${"Gisaku".padEnd(16, "0")}`, face: null, score: null },
    ],
  });
  expect(actors.map((name) => game.actors.getName(name).toObject())).toMatchObject([
    {
      type: "pc",
      system: {
        attributes: { body: { level: 4, harm: 0 } },
        influence: 4,
        takenOut: false,
        retired: false,
        history: [],
      },
      items: expect.arrayContaining([
        expect.objectContaining({ type: "talent", system: expect.objectContaining({ scope: "deep" }) }),
      ]),
    },
    {
      type: "setting",
      system: { attributes: { heart: { level: 4 } }, influence: 4, table: { episode: 1, ties: [] } },
    },
    { type: "face", system: { strengths: ["Banditry", "Atrocities"], weakness: "War Criminal" } },
    { type: "majorNpc", system: { strengths: ["Stubborn hope"] } },
  ]);
});
