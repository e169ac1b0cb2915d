import { describe, expect, test } from "vitest";
import { Client } from "../../../src/referee/client";
import { MOST_TOPICS } from "../../../src/rules/table/boundaries";
import { LIMITS } from "../../../src/rules/limits";
import { BELIEFS, Episode, FACTIONS, PCS } from "../rules/table/support";
import { ANDO, FACE, GISAKU, GM, SHIMURA, SUKI } from "../support/game";
import { refereeOf } from "./lone-referee";

const nested = (levels: number) => JSON.parse(`${"[".repeat(levels)}${"]".repeat(levels)}`);
const padded = (length: number) => ({
  type: "review",
  pad: "x".repeat(length - '{"type":"review","pad":""}'.length),
});
const declare = (fields: object) => ({ type: "declare", actor: GM, text: "x", attribute: "mind", ...fields });

test.each([
  ["name", "TooLong", (size) => declare({ npcName: "x".repeat(size) })],
  ["text", "TooLong", (size) => declare({ text: "x".repeat(size) })],
  ["list", "TooLong", (size) => declare({ npc: FACE, strengths: Array(size).fill(0) })],
  ["command", "TooLarge", padded],
  ["nesting", "TooDeep", (size) => ({ type: "review", more: nested(size - 1) })],
])("%s: the limit is taken, and one more is refused", async (limit, refusal, commandOf) => {
  const game = await new Episode().open();
  const { ask } = refereeOf(game);
  expect(await ask("conflict", game.card, commandOf(LIMITS[limit]))).toBeNull();
  expect(await ask("conflict", game.card, commandOf(LIMITS[limit] + 1))).toBe(refusal);
});

test("a client refuses what is too large, too deep or not JSON, without sending it", async () => {
  const sent = [];
  const client = new Client({ broadcast: (message) => sent.push(message), gmConnected: () => true });
  const loop = { type: "review" };
  loop.again = loop;
  const commands = [padded(LIMITS.command + 1), nested(100_000), loop, { type: 1n }];
  const refusals = await Promise.all(
    commands.map((each) => client.send("conflict", null, each).catch(({ key }) => key)),
  );
  expect(refusals.map((key) => key.split(".").at(-1))).toEqual([
    "TooLarge",
    "TooDeep",
    "TooDeep",
    "Malformed",
  ]);
  expect(sent).toEqual([]);
});

test("waiting: one user's flood is refused, and holds up nobody else", async () => {
  const game = await new Episode().open();
  const { ask } = refereeOf(game);
  const review = (by: string) => ask("conflict", game.card, { type: "review" }, by);
  const flood = Array.from({ length: LIMITS.waiting + 2 }, () => review("brian"));
  expect(await review("chris")).toBeNull();
  expect(await Promise.all(flood)).toEqual([...Array(LIMITS.waiting).fill(null), "TooMany", "TooMany"]);
  expect(await review("brian")).toBeNull();
});

test("rounds: ties can't go on for ever, and there is a way out", async () => {
  const game = await new Episode().open();
  await game.between({ [SHIMURA]: null, [GISAKU]: null });
  for (let round = 1; round <= LIMITS.rounds; round++) {
    await game.roll({ [SHIMURA]: 1, [GISAKU]: 1 });
    await game.conflict("endBidding");
  }
  expect(await game.refusal(() => game.conflict("roll", SHIMURA))).toBe("TooManyRounds");
  await game.conflict("withdraw", SHIMURA);
  expect(game.state).toMatchObject({ phase: "paying", winner: GISAKU });
});

test("npcs: the Table makes no more", async () => {
  const game = await Episode.in("collaborating");
  for (let made = 1; made < LIMITS.npcs; made++)
    await game.table("nameNpc", { name: `NPC ${made}`, strength: "Quick" }, "dave");
  expect(await game.refused("nameNpc", { name: "One more", strength: "Quick" }, "dave")).toBe("TooManyNpcs");
});

test("topics: the list is bounded", async () => {
  const game = await Episode.in("framing");
  for (let topic = 0; topic < MOST_TOPICS; topic++)
    await game.table("setTopic", { topic: `${topic}`, welcome: true });
  expect(await game.refused("setTopic", { topic: "One more", welcome: true })).toBe("TooManyTopics");
});

test("the journal's ids stay valid past the highest episode number that can be typed", async () => {
  const game = await Episode.in("reflecting");
  await game.table("renumber", { episode: 99_999 });
  await game.table("nextEpisode");
  await game.close();
  // One holds the first episode's Agenda card, and the other the scene.
  expect(game.world.all("JournalEntry").map(({ _id }) => _id.length)).toEqual([16, 16]);
});

describe("stored state stops growing", () => {
  const [belief] = BELIEFS;
  const [from, to] = FACTIONS;

  /** Commands that can be sent again and again. Each gets a word that it hasn't had before. */
  const LOOPS = {
    "declaring, supporting and withdrawing": [
      "collaborating",
      async (game, text) => {
        for (const actor of [SHIMURA, GISAKU, ANDO])
          await game.conflict("declare", actor, { text, attribute: "mind", npcName: text });
        await game.conflict("reword", SHIMURA, { text: `${text}!` });
        await game.conflict("support", ANDO, { target: SHIMURA });
        await game.conflict("withdraw", ANDO);
      },
    ],
    "rolling and reopening": [
      "collaborating",
      async (game) => {
        await game.between({ [SHIMURA]: null, [GISAKU]: null });
        await game.conflict("roll", SHIMURA);
        await game.conflict("reopen");
      },
    ],
    "seats, ties, Agendas and corrections": [
      "framing",
      async (game, text) => {
        for (const type of ["unseat", "remove", "join", "seat"]) await game.table(type, { actor: ANDO });
        await game.table("tie", { from, to, text });
        await game.table("writeAgenda", { faction: from, text });
        for (const by of [1, -1]) await game.table("adjustInfluence", { actor: GM, by });
      },
    ],
    Framing: [
      "framing",
      async (game, text) => {
        await game.table("playNpc", { actor: GM, npc: SUKI, playing: true });
        await game.table("write", { part: "tilt", text });
      },
    ],
    "claims, objections and unmade choices of healing": [
      "closing",
      async (game) => {
        game.set(ANDO, { "attributes.body.harm": 1, "attributes.mind.harm": 1 });
        await game.table("goTo", { phase: "closing" });
        await game.table("claim", { actor: ANDO, belief });
        for (const by of [GM, GM]) await game.table("object", { actor: ANDO, belief, by });
        await game.table("endScene");
      },
    ],
    "offers, and growth that nobody takes": [
      "reflecting",
      async (game, wording) => {
        await game.table("inspire", { actor: GM, target: ANDO });
        for (const actor of PCS) await game.table("setMark", { actor, marked: true });
        expect([null, "TooManyOwed"]).toContain(await game.refused("evolve", { belief, wording }));
      },
    ],
    replacements: [
      "framing",
      async (game, name) => {
        const [{ actor }] = game.now.roster;
        game.set(actor, { retired: true });
        await game.table("replace", { actor, name });
      },
    ],
  };

  test.each(Object.keys(LOOPS))("%s", async (name) => {
    const [phase, once] = LOOPS[name];
    const game = await Episode.in(phase);
    game.world.checked = false;
    game.world.options.inspirationCost = 0;
    if (phase === "collaborating") await game.open();
    const sizes = [];
    for (let times = 100; times < 300; times++) {
      await once(game, `Word ${times}`);
      sizes.push(JSON.stringify([game.sheet(GM), game.sheet(ANDO), game.world.live(game.card)]).length);
    }
    expect(sizes[199]).toBe(sizes[119]);
  });
});
