import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { archive } from "../../../scripts/release/archive";
import { button, expect, previewOnly, systemOf, test } from "../support";
import { cardIn, declare, openConflict, status } from "../support/card";

const unpacked = test.extend({
  worldOptions: async ({ generation }, use) => {
    const system = mkdtempSync(path.join(tmpdir(), `spark-zip-${generation}-`));
    for (const [name, bytes] of Object.entries(unzipSync(archive("dist", {})))) {
      mkdirSync(path.dirname(path.join(system, name)), { recursive: true });
      writeFileSync(path.join(system, name), bytes);
    }
    await use({ system });
    rmSync(system, { recursive: true });
  },
});

unpacked("the release zip, unpacked elsewhere, plays a Conflict and imports its Faces", async ({ world }) => {
  previewOnly();
  const [gm] = await world.guideTable(0);
  const conflict = await openConflict(gm);
  await declare(cardIn(gm), "The bridge falls", "Body");
  await conflict.between({ Shimura: 1 });
  await conflict.send(gm, "roll", "NeoNihon", { face: 6 });
  await conflict.send(gm, "pass", "Shimura");
  await button(cardIn(gm), "Pay 1 Influence").click();
  await expect(status(cardIn(gm))).toHaveText("NeoNihon wins.");
  expect((await systemOf(gm, "NeoNihon")).influence).toBe(3);

  const { packed, imported } = await gm.evaluate(async () => {
    const pack = game.packs.get("spark-rpg.quiet-revolution-actors");
    const faces = pack.index.filter(({ type }) => type === "face");
    const actors = await Promise.all(faces.map(({ _id }) => game.actors.importFromCompendium(pack, _id)));
    return { packed: faces.map(({ name }) => name), imported: actors.map(({ name }) => name) };
  });
  expect([imported, new Set(imported).size]).toEqual([packed, 12]);
});

// Macros and modules rely on all of this. Add to it, and never take away.
test("the public API, the settings and the data paths are as released", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 2, Gisaku: null });
  const seen = await gm.evaluate(() => {
    const functions = (object, prefix = "") =>
      Object.entries(object).flatMap(([key, value]) =>
        typeof value === "function" ? prefix + key : functions(value, `${prefix}${key}.`),
      );
    const options = ["harmLowersGmBonus", "physicalDice", "refillEachEpisode", "inspirationCost"];
    return {
      functions: functions(game.system.api),
      options: options.map((key) => game.settings.get("spark-rpg", key)),
      odds: game.system.api.odds([
        { die: 4, bonus: 0 },
        { die: 4, bonus: 0 },
      ]),
      table: game.system.api.table.view(),
      actors: ["Shimura", "NeoNihon", "Kikuchiyo the Cruel", "Suki"].map((name) =>
        game.actors.getName(name).toObject(),
      ),
    };
  });
  const released = `odds openRoll conflict.open conflict.send conflict.view table.open table.send table.view
    setup.open setup.quickStart sharing.export sharing.import map.open chronicle.open
    extension.registerDesk extension.registerCard extension.loadKit extension.ActorSheet`;
  expect(seen.functions).toEqual(expect.arrayContaining(released.split(/\s+/)));
  expect([seen.options, seen.odds]).toEqual([[true, false, false, 12], { win: [0.375, 0.375], tie: 0.25 }]);
  await expect(gm.evaluate(() => game.system.api.odds([{ die: 1e12, bonus: 0 }]))).rejects.toThrow(
    /malformed/,
  );
  expect(seen.table).toMatchObject({
    episode: 1,
    phase: "setup",
    people: expect.arrayContaining([{ actor: expect.any(String), tokens: 3 }]),
  });
  expect(await conflict.view()).toMatchObject({
    ...{ phase: "rolling", round: 1, price: 1, winner: null },
    sides: [
      { die: 6, bonus: 0, face: 2, score: 2 },
      { actor: `Actor.${"Gisaku".padEnd(16, "0")}`, face: null, score: null },
    ],
  });
  expect(seen.actors).toMatchObject([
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
