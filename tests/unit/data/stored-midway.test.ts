/** Worlds that format 1 stored in the middle of something, each written by that release's own desks. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMAT } from "../../../src/data/stored";
import { recover } from "../../../src/referee/settlement";
import { Episode, FACTIONS } from "../rules/table/support";
import { ANDO, GISAKU, MemoryWorld, MODELS, SHIMURA } from "../support/game";

const stored = (name: string) =>
  JSON.parse(readFileSync(`tests/fixtures/format-1-midway/${name}.json`, "utf8"));

/** These worlds hold keys in place of words. The texts are the same today, under other keys. */
const FORMER_KEYS = {
  "Chronicle.AsFormerlyWritten.won": "Account.Won",
  "Chronicle.AsFormerlyWritten.lost": "Account.Lost",
  "Chronicle.AsFormerlyWritten.claim": "Account.Claim",
  "Summary.Challenged": "Account.Challenged",
};

function load(name: string) {
  const game = new Episode(new MemoryWorld([]));
  const { t } = game;
  game.t = (key, data) => t(FORMER_KEYS[key] ?? key, data);
  for (const document of stored(name)) {
    const [documentName] = document.uuid.split(".");
    MODELS[documentName]?.[document.type].migrateData(document.system);
    for (const item of document.items) MODELS.Item[item.type].migrateData(item.system);
    game.world.put(documentName, document);
  }
  game.card = game.world.list("ChatMessage", "conflict")[0].uuid;
  // The stored documents hold the ids that a game counts out by itself.
  let serial = 0;
  game.newId = () => `later${String(++serial).padStart(11, "0")}`;
  return game;
}

/** As the referee does when it takes office. */
async function resume(name: string) {
  const game = load(name);
  expect(game.world.unsettled()).toHaveLength(1);
  await recover({ world: game.world, report: (error) => expect.unreachable(String(error)) });
  expect(game.world.unsettled()).toEqual([]);
  return game;
}

test.each(["escalation", "half-paid", "half-closed", "advancing"])("%s opens whole", (name) => {
  const upgraded = JSON.parse(JSON.stringify(stored(name)).replaceAll('"format":1,', `"format":${FORMAT},`));
  expect([...load(name).world.documents.values()]).toMatchObject(upgraded);
});

test("an escalation is rolled and paid for", async () => {
  const game = load("escalation");
  await game.roll({ [GISAKU]: 1, [ANDO]: 4 });
  await game.conflict("endBidding");
  await game.conflict("pay", ANDO, { influence: 2 });
  expect(game.view).toMatchObject({ phase: "settled", round: 2, winner: ANDO });
  expect(game.sheet(ANDO).influence).toBe(2);
});

test("a Conflict that was cut off before its charge is charged, and goes into the scene's record", async () => {
  const game = await resume("half-paid");
  expect([game.sheet(GISAKU).influence, game.harm(GISAKU)]).toEqual([1, [1, 0, 0, 0]]);
  await game.table("review");
  game.clearChat();
  await game.close();
  expect(game.records).toMatchObject([{ conflicts: [{ winner: { actor: GISAKU } }] }]);
});

test("a Closing that was cut off halfway pays each once, and can be undone", async () => {
  const game = await resume("half-closed");
  const books = () =>
    [SHIMURA, ANDO].map((actor) => [game.sheet(actor).influence, game.tokens(actor)].join());
  expect([books(), game.records.length]).toEqual([["5,2", "5,2"], 1]);
  await game.table("undoClosing");
  expect([books(), game.records.length]).toEqual([["4,3", "4,3"], 0]);
  await game.table("endScene");
  expect(books()).toEqual(["5,2", "5,2"]);
  expect(game.records).toMatchObject([{ conflicts: [{ winner: { actor: GISAKU } }] }]);
});

test("an Advancing goes on with the pick that is left", async () => {
  const game = load("advancing");
  await game.table("claimAgenda", { actor: ANDO, faction: FACTIONS[0] }, "dave");
  await game.table("settleAgendas");
  const { picks, lines } = game.records.find(({ kind }) => kind === "agenda");
  expect(picks.map(({ kind }) => kind)).toEqual(["tie", "block", "claim"]);
  expect(lines.map(({ blocker }) => blocker?.actor)).toEqual([undefined, undefined, GISAKU]);
});
