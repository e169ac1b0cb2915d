import { readFileSync } from "node:fs";
import { button, closeWindows, expect, notice, openSheet, test, update } from "../support";
import { saved } from "../support/files";

test("a setting file is imported whole or not at all, and comes back out the same", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const text = readFileSync("tests/fixtures/settings/saltmarsh.json", "utf8");
  const bring = (json: string) =>
    gm.evaluate(
      (part) =>
        game.system.api.sharing.import(new Blob([part])).then(
          ({ id }) => id,
          ({ message }) => message,
        ),
      json,
    );
  const titles = () =>
    gm.evaluate(() => game.settings.get("spark-rpg", "settingFiles").map(({ genre }) => genre));

  expect(await bring(text.replace('"deep"', '"steep"'))).toContain("“talents › 3 › scope” must be one of");
  expect(await titles()).toEqual([]);
  await bring(text.replace("Drowned fantasy", "A first draft"));
  const setting = await bring(text);
  expect(await titles()).toEqual(["Drowned fantasy"]);

  await gm.evaluate((choice) => game.system.api.setup.quickStart(choice), { setting, players: 2 });
  await closeWindows(gm);
  const sheet = await openSheet(gm, "The Salt Marches");
  const expected = JSON.parse(text);
  // The file gives this Faction the plain shield, which set-up replaces with an emblem of its own.
  expected.factions[0].image = expect.stringContaining("emblems/gallery");
  expect(JSON.parse(await saved(button(sheet, "Export for another GM")))).toMatchObject({
    ...expected,
    version: 3,
  });

  await gm.evaluate(() =>
    game.actors
      .getName("The Salt Marches")
      .itemTypes.belief[0].delete()
      .then(() => {}),
  );
  await button(sheet, /^Export$/).click();
  await expect(notice(gm).last()).toContainText("“beliefs” needs at least 3 entries");
});

test("a published starter goes through a file into an empty world, and comes out the same", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster");
  const exported = () => gm.evaluate(() => game.system.api.sharing.export(undefined, { secrets: true }));
  await gm.evaluate(() => game.system.api.setup.quickStart({ setting: "quiet-revolution", players: 3 }));
  const text = await exported();
  const { starter, attributes } = JSON.parse(text);
  expect(attributes).toEqual({ body: "d6", heart: "d10", mind: "d8", spark: "d8" });
  expect(starter).toMatchObject({ title: "Snow Removal", npcs: { length: 4 }, frames: { length: 8 } });
  expect(text).not.toMatch(/@UUID|<p>/);
  expect(JSON.parse(text)).toMatchObject({
    mysteries: expect.any(Array),
    starter: { "gm page": expect.any(String) },
  });
  const forPlayers = JSON.parse(await gm.evaluate(() => game.system.api.sharing.export()));
  expect(forPlayers.mysteries).toBeUndefined();
  expect(forPlayers.starter).toEqual({
    ...starter,
    "gm page": undefined,
    frames: starter.frames.map((frame) => ({ ...frame, note: undefined })),
    npcs: starter.npcs.map((npc) => ({ ...npc, secret: undefined })),
  });

  const table = await gm.evaluate(async (file) => {
    const { sharing, setup } = game.system.api;
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    await setup.quickStart({ setting: (await sharing.import(new Blob([file]))).id, players: 3 });
    const { system } = game.actors.getName("Quiet Revolution");
    return {
      focus: system.table.agenda.lines.find(({ focus }) => focus).text,
      catalyst: system.setup.catalyst,
      npcs: game.actors.filter(({ type }) => type === "majorNpc").length,
    };
  }, text);
  expect(table).toEqual({ focus: starter.focus.text, catalyst: starter.catalyst, npcs: 4 });
  expect(JSON.parse(await exported())).toMatchObject({ starter, attributes });

  const [{ name }] = starter.npcs;
  await update(gm, name, { "ownership.default": 0 });
  // The later episodes are only in the GM's file, and may name anyone.
  expect(JSON.stringify({ ...JSON.parse(await exported()), episodes: undefined })).not.toContain(name);
  expect(await gm.evaluate(() => game.system.api.sharing.export())).not.toContain(name);
});
