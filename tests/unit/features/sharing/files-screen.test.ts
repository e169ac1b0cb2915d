import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { emptyWorld } from "../../support/welcome";

test("a setting file is imported whole or not at all, and comes back out the same", async () => {
  const { tab } = await emptyWorld();
  const text = readFileSync("tests/fixtures/settings/saltmarsh.json", "utf8");
  const bring = (json: string) => tab.api.sharing.import(new Blob([json]));
  const genres = () => game.settings.get("spark-rpg", "settingFiles").map(({ genre }) => genre);

  await expect(bring(text.replace('"deep"', '"steep"'))).rejects.toThrow(
    "“talents › 3 › scope” must be one of",
  );
  expect(genres()).toEqual([]);
  await bring(text.replace("Drowned fantasy", "A first draft"));
  const { id } = await bring(text);
  expect(genres()).toEqual(["Drowned fantasy"]);

  await tab.api.setup.quickStart({ setting: id, players: 2 });
  const setting = game.actors.getName("The Salt Marches");
  const sheet = await tab.sheet(setting.uuid);
  const expected = JSON.parse(text);
  // The file gives this Faction the plain shield, which set-up replaces with an emblem of its own.
  expected.factions[0].image = expect.stringContaining("emblems/gallery");
  await sheet.press("Export for another GM");
  expect(JSON.parse(await tab.savedFile())).toMatchObject({ ...expected, version: 3 });

  await setting.itemTypes.belief[0].delete();
  await sheet.press(/^Export$/);
  expect(tab.notices.at(-1)).toContain("“beliefs” needs at least 3 entries");
});

test("a published starter goes through a file into an empty world, and comes out the same", async () => {
  const { sharing, setup } = (await emptyWorld()).tab.api;
  const exported = () => sharing.export(undefined, { secrets: true });
  await setup.quickStart({ setting: "quiet-revolution", players: 3 });
  const text = await exported();
  const { starter, attributes, mysteries } = JSON.parse(text);
  expect(attributes).toEqual({ body: "d6", heart: "d10", mind: "d8", spark: "d8" });
  expect(starter).toMatchObject({ title: "Snow Removal", npcs: { length: 4 }, frames: { length: 8 } });
  expect(text).not.toMatch(/@UUID|<p>/);
  expect([mysteries, starter["gm page"]]).toEqual([expect.any(Array), expect.any(String)]);
  const forPlayers = JSON.parse(await sharing.export());
  expect(forPlayers.mysteries).toBeUndefined();
  expect(forPlayers.starter).toEqual({
    ...starter,
    "gm page": undefined,
    frames: starter.frames.map((frame) => ({ ...frame, note: undefined })),
    npcs: starter.npcs.map((npc) => ({ ...npc, secret: undefined })),
  });

  await Actor.deleteDocuments(game.actors.map(({ id }) => id));
  await setup.quickStart({ setting: (await sharing.import(new Blob([text]))).id, players: 3 });
  const { system } = game.actors.getName("Quiet Revolution");
  expect(system.table.agenda.lines.find(({ focus }) => focus).text).toBe(starter.focus.text);
  expect(system.setup.catalyst).toBe(starter.catalyst);
  expect(game.actors.filter(({ type }) => type === "majorNpc")).toHaveLength(4);
  expect(JSON.parse(await exported())).toMatchObject({ starter, attributes });

  const [{ name }] = starter.npcs;
  await game.actors.getName(name).update({ "ownership.default": 0 });
  // The later episodes are only in the GM's file, and may name anyone.
  expect(JSON.stringify({ ...JSON.parse(await exported()), episodes: undefined })).not.toContain(name);
  expect(await sharing.export()).not.toContain(name);
});

test("a macro's quick start from notes says which Beliefs it added", async () => {
  const { tab } = await emptyWorld();
  const { id } = await tab.api.sharing.import(new Blob(["Dusk\n\nThe sun has stopped.\n\nBuy snacks."]));
  await tab.api.setup.quickStart({ setting: id, players: 2 });
  expect(tab.notices.join()).toContain("Spark added these samples");
  expect(game.actors.getName("Dusk").itemTypes.belief).toHaveLength(3);
  expect(JSON.stringify(game.journal.contents)).toMatch(/Buy snacks.*Spark added these samples/);
});
