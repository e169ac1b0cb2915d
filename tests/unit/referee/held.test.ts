import { expect, test, vi } from "vitest";
import { readHeld } from "../../../src/referee/held";
import { WITHDRAWAL_DESK } from "../../../src/referee/protocol";
import { hasBegun } from "../../../src/referee/settlement";
import { setupDesk } from "../../../src/referee/setup/desk";
import { LIMITS } from "../../../src/rules/limits";
import { Episode } from "../rules/table/support";
import { DESKS, GISAKU, GM, SHIMURA } from "../support/game";
import { forecastOf, HeldInMemory, refereeOf } from "./lone-referee";

/** A GM connects, and sends a command of her own, which waits for the held ones. */
async function arrive(game: Episode, held: HeldInMemory) {
  const gm = refereeOf(game, held);
  await gm.ask("table", GM, { type: "seat", actor: SHIMURA });
  return gm;
}

async function away(phase = "closing") {
  const game = await Episode.in(phase);
  return { game, held: new HeldInMemory(game), table: () => game.sheet(GM).table };
}

const claimOf = (game: Episode, actor: string) => {
  return { type: "claim", actor, belief: game.world.live(actor).items[0]._id };
};

test("held moves are applied in the order in which they were made, and then forgotten", async () => {
  const { game, held, table } = await away();
  held.hold("chris", claimOf(game, GISAKU));
  held.hold("brian", claimOf(game, SHIMURA));
  held.moves.reverse();
  await arrive(game, held);
  expect(table().scene.claims.map(({ actor }) => actor)).toEqual([GISAKU, SHIMURA]);
  expect(held.moves).toEqual([]);
});

test("a held move is its maker's, and comes back with its words if they may not make it", async () => {
  const { game, held } = await away();
  const command = { type: "adjustInfluence", actor: SHIMURA, by: 9 };
  held.hold("brian", command);
  held.hold("brian", claimOf(game, SHIMURA));
  await arrive(game, held);
  expect(held.moves).toMatchObject([{ command, refusal: { key: "Table.Refusal.GMOnly" } }]);
  expect(game.sheet(GM).table.scene.claims).toHaveLength(1);
});

test("a move that one GM applied and could not put away is not applied again by the next", async () => {
  const { game, held } = await away();
  const before = game.sheet(SHIMURA).influence;
  held.hold("gm2", { type: "adjustInfluence", actor: SHIMURA, by: 2 });
  const { release } = held;
  held.release = () => Promise.reject(new Error("Cut off"));
  expect((await arrive(game, held)).errors).not.toEqual([]);
  held.release = release;
  await arrive(game, held);
  expect(game.sheet(SHIMURA).influence).toBe(before + 2);
  expect(held.moves).toEqual([]);
});

/** Eight players' worth of moves: new boundaries, new people, and gifts of Influence. */
function holdMany(held: HeldInMemory) {
  for (let index = 0; index < 160; index++) {
    const command = [
      { type: "setLimit", kind: "veil", topic: `Topic ${index}`, on: true },
      { type: "nameNpc", name: `Stranger ${index}`, strength: "Quiet", enter: index < 20 },
      { type: "adjustInfluence", actor: index % 8 < 4 ? SHIMURA : GM, by: 1 },
      { type: "write", part: "platform", text: `Place ${index}` },
    ][index % 4];
    held.hold(`gm${index % 8}`, command);
  }
}

test("moves that are played in batches come to what they would one by one", async () => {
  const [batched, single] = [await away("collaborating"), await away("collaborating")];
  holdMany(batched.held);
  const refused = [];
  for (const { id, command, user } of batched.held.moves) {
    await single.game.send("table", GM, command, user).catch(() => refused.push(id));
  }
  await single.game.table("seat", { actor: SHIMURA });
  const updates = vi.spyOn(batched.game.world, "update");
  expect((await arrive(batched.game, batched.held)).errors).toEqual([]);

  const told = ({ world }: Episode) =>
    JSON.stringify([...world.documents.values()], (key, value) =>
      ["requests", "receipts"].includes(key) ? undefined : value,
    ).replace(/\w\w\d{14}/g, "id");
  expect(JSON.parse(told(batched.game))).toEqual(JSON.parse(told(single.game)));
  expect(batched.held.moves.map(({ id }) => id)).toEqual(refused);
  expect(refused.length).toBeLessThan(40);
  expect(updates.mock.calls.filter(([, changes]) => "system.requests" in changes).length).toBeLessThanOrEqual(
    5,
  );
});

test("one move that can't be stored comes back, and the rest of its batch is played", async () => {
  const { game, held, table } = await away();
  for (const topic of ["Fire", "Vetoed", "Flood"])
    held.hold("brian", { type: "setLimit", kind: "veil", topic, on: true });
  const { update } = game.world;
  game.world.update = (uuid, changes) =>
    JSON.stringify(changes).includes("Vetoed") ? Promise.reject(new Error("Vetoed")) : update(uuid, changes);
  await arrive(game, held);
  expect(table().boundaries.veils).toEqual(["Fire", "Flood"]);
  expect(held.moves).toMatchObject([
    { command: { topic: "Vetoed" }, refusal: { key: "Referee.Refusal.Failed" } },
  ]);
});

test("a move that is withdrawn as a GM arrives is either never played, or its maker is told", async () => {
  const { game, held, table } = await away();
  held.hold("brian", claimOf(game, SHIMURA));
  held.hold("chris", claimOf(game, GISAKU));
  const [early, late] = held.moves;
  held.moves = [early];
  const { ask } = refereeOf(game, held);
  expect(await ask(WITHDRAWAL_DESK, GM, early.id, "brian")).toBe("TooLate");
  expect(await ask(WITHDRAWAL_DESK, GM, late.id, "chris")).toBeNull();
  held.moves = [late];
  await ask("table", GM, { type: "seat", actor: SHIMURA });
  expect(table().scene.claims.map(({ actor }) => actor)).toEqual([SHIMURA]);
});

test("a move that is half stored counts as begun, so that it can't be withdrawn", () => {
  const pending = JSON.stringify({ request: "last", earlier: ["firstRESULT"], effects: [] });
  const document = { _id: "setting", system: { requests: ["done"], pending } };
  const begun = ["done", "first", "last", "other"].map((id) => hasBegun(document, id));
  expect(begun).toEqual([true, true, true, false]);
});

DESKS.setup = setupDesk({ nameOf: (user) => user, isPlayed: () => true, isInOneRoom: () => false });

const RIN = {
  ...{ type: "bringCharacter", name: "Rin", pronouns: "", concept: "A courier", prelude: "" },
  levels: { body: 6, heart: 1, mind: 3, spark: 1 },
  beliefs: ["Roads are freedom", "Debts are sacred", "Nobody waits"],
  talents: [..."ABCDEFG"].map((name) => ({ name, scope: "deep", description: "" })),
  history: [{ question: "Who raised you?", answer: "The Guild", about: "", aboutName: "" }],
};

test("a character who was made alone is seated, with the Influence of their history", async () => {
  const { game, held, table } = await away("framing");
  held.hold("ana", { ...RIN, img: "rin.svg" }, "setup");
  await arrive(game, held);
  const rin = game.world.live(table().roster.at(-1).actor);
  expect(rin).toMatchObject({ name: "Rin", img: "rin.svg", ownership: { ana: 3 }, system: { influence: 1 } });
  expect(rin.items).toHaveLength(10);
});

test.each([
  ["ana", { levels: { body: 6, heart: 6, mind: 6, spark: 6 } }, "Setup.Gap.Levels"],
  ["brian", {}, "Setup.Refusal.HasCharacter"],
])("a character of %s that breaks a rule comes back", async (user, changes, key) => {
  const { game, held } = await away("framing");
  held.hold(user, { ...RIN, ...changes }, "setup");
  await arrive(game, held);
  expect(held.moves).toMatchObject([{ refusal: { key } }]);
});

test("a held roll is rolled when the GM connects", async () => {
  const { game, held, table } = await away("framing");
  held.hold("brian", { type: "rollFraming" });
  expect(table().scene.order).toEqual([]);
  await arrive(game, held);
  expect(table().scene.order).toHaveLength(4);
});

const viewOf = (game: Episode, held: HeldInMemory) => forecastOf(game.world, held.moves, held.senderOf);

test("a view shows everyone's waiting moves, but no die and nothing that would be refused", async () => {
  const { game, held, table } = await away("framing");
  held.hold("brian", { type: "nextEpisode" });
  held.hold("brian", { type: "rollFraming" });
  held.hold("brian", { type: "pick", actor: SHIMURA, part: "tilt" });
  held.hold("chris", { type: "setLimit", kind: "veil", topic: "Torture", on: true });
  const { world, misfits } = await viewOf(game, held);
  const shown = { episode: 1, scene: { order: [] }, boundaries: { veils: ["Torture"] } };
  expect(world.setting().system.table).toMatchObject(shown);
  expect(table().boundaries.veils).toEqual([]);
  // The pick may fit once the dice have fallen.
  expect([...misfits.keys()]).toEqual([held.moves[0].id]);
});

test("a Conflict is opened and declared with no GM, for an NPC who is still waiting too", async () => {
  const { game, held } = await away("collaborating");
  held.hold("brian", { type: "nameNpc", name: "Kenji", strength: "Quiet", enter: true });
  const [{ npc }] = (await viewOf(game, held)).world.setting().system.table.scene.stage;
  const card = held.open("brian");
  held.hold(
    "chris",
    { type: "declare", actor: GISAKU, text: "He talks", attribute: "spark", npc },
    "conflict",
    card,
  );
  held.hold("brian", { type: "support", actor: SHIMURA, target: GISAKU }, "conflict", card);
  const { sides } = (await viewOf(game, held)).world.get(card).system;
  expect(sides).toMatchObject([{ npcName: "Kenji", supporters: [{ actor: SHIMURA }] }]);
  expect((await arrive(game, held)).errors).toEqual([]);
  expect(game.world.live(card).system.sides).toEqual(sides);
  expect(held.moves).toEqual([]);
});

test("a GM who would pick second writes her part at once, and the players frame the rest without her", async () => {
  const { game, held } = await away("framing");
  game.dice = [3, 4, 2, 1];
  await game.table("rollFraming");
  await game.table("write", { part: "tilt", text: "Raiders come" });
  held.hold("brian", { type: "pick", actor: SHIMURA, part: "platform" });
  held.hold("brian", { type: "write", part: "platform", text: "The village" });
  held.hold("chris", { type: "write", part: "question", text: "Who stays?" });
  expect((await viewOf(game, held)).world.setting().system.table.phase).toBe("collaborating");
});

test("when a move is withdrawn, those that rested on it come back with their words", async () => {
  const { game, held } = await away("collaborating");
  const card = held.open("brian");
  held.hold("chris", { type: "declare", actor: GISAKU, text: "I stay", attribute: "mind" }, "conflict", card);
  held.moves.shift();
  expect([...(await viewOf(game, held)).misfits.keys()]).toEqual([held.moves[0].id]);
  await arrive(game, held);
  expect(held.moves).toMatchObject([
    { command: { text: "I stay" }, refusal: { key: "Referee.Refusal.Gone" } },
  ]);
});

test("the limit is for each user, and its refusal names it", async () => {
  const { game, held } = await away();
  for (let count = 0; count < LIMITS.held; count++) held.hold("brian", claimOf(game, SHIMURA));
  expect(() => held.hold("brian", claimOf(game, SHIMURA))).toThrow(
    expect.objectContaining({ key: "Away.Refusal.TooMany", data: { most: 20 } }),
  );
  expect(() => held.hold("chris", claimOf(game, GISAKU))).not.toThrow();
});

test("a request for no desk is refused before any held move is played", async () => {
  const { game, held } = await away();
  const { ask } = refereeOf(game, held);
  await ask("table", GM, { type: "seat", actor: SHIMURA });
  held.hold("brian", claimOf(game, SHIMURA));
  expect(await ask("nowhere", null, null)).toBe("NoDesk");
  expect(held.moves).toHaveLength(1);
});

test.each([null, "", "{", "[]", "7", '{"turn":1,"desk":"table","target":null,"command":{"type":"pick"}}'])(
  "%j in a user's flags is no move",
  (json) => expect(readHeld("brian", "a".repeat(16), json)).toBeUndefined(),
);
