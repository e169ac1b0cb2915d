import { beforeEach, expect, test } from "vitest";
import { ANDO, FACE, Game, GISAKU, GM, idOf, SHIMURA, SUKI } from "../../support/game";
import { lookAs, windowOf } from "../../support/screen";

let played: Game;
let time = 0;

function post(author: string, content: string, speaker: object = {}, more: object = {}) {
  const flags = { "spark-rpg": { campaign: GM, serial: 0 } };
  const message = {
    type: "base",
    style: 2,
    author,
    content,
    speaker,
    flags,
    _stats: { createdTime: ++time },
  };
  played.world.put("ChatMessage", { _id: played.newId(), ...message, ...more });
}

const as = (actor: string, alias?: string) => ({ actor: actor.slice("Actor.".length), alias });
const columnFor = async (user: "gm" | "brian") =>
  (await windowOf(played, user, "table")).part(".sp-dialogue");
const textsOf = ({ element }, selector: string) =>
  [...element.querySelectorAll(selector)].map((it) => it.textContent);

beforeEach(async () => {
  played = new Game();
  for (const actor of [SHIMURA, GISAKU, ANDO]) await played.table("seat", { actor });
  await played.table("goTo", { phase: "collaborating" });
});

test("talk out of character, whispers and other campaigns' lines leave the column folded", async () => {
  post("brian", "Pizza?", {}, { style: 1 });
  post("brian", "Psst", as(SHIMURA), { whisper: [idOf("gm")] });
  post("gm", "Unseen", {}, { blind: true });
  post("gm", "Elsewhere", {}, { flags: { "spark-rpg": { campaign: ANDO, serial: 0 } } });
  expect((await columnFor("gm")).text).toBe("");
});

test("a player is shown only as someone whom they can play", async () => {
  await played.table("playNpc", { actor: SHIMURA, npc: SUKI, playing: true }, "brian");
  await played.table("exit", { npc: SUKI });
  for (const speaker of [
    as(SHIMURA, "The Emperor"),
    as(SUKI),
    as(ANDO),
    as(FACE),
    { alias: "Ando" },
    { alias: "Shimura" },
  ])
    post("brian", "Hello", speaker);
  post("chris", "Hello", as(SUKI));
  expect(textsOf(await columnFor("gm"), ".sp-spoken-name")).toEqual([
    ...["Shimura", "Suki", "Player 1", "Player 1", "Player 1", "Shimura", "Player 2"],
  ]);
});

test("each is offered their own speakers, and may edit only their own lines", async () => {
  await played.table("enter", { npc: FACE });
  await played.table("playNpc", { actor: SHIMURA, npc: SUKI, playing: true }, "brian");
  post("gm", "Rain falls.");
  post("brian", "Hello", as(SHIMURA));
  const [hers, his] = [await columnFor("gm"), await columnFor("brian")];
  expect(textsOf(his, "option")).toEqual(["Shimura", "Suki"]);
  expect(textsOf(hers, "option").slice(0, 3)).toEqual(["Narrator", played.world.live(FACE).name, "Suki"]);
  expect([hers, his].map((column) => textsOf(column, ".sp-spoken-edit").length)).toEqual([2, 1]);
});

test("an NPC who is hidden after speaking is Someone", async () => {
  post("gm", "Hello", as(SUKI, "Suki"));
  played.world.edit(SUKI, { "ownership.default": 0 });
  const column = await columnFor("brian");
  expect(column.text).toContain("Someone Hello");
  expect(column.html).not.toMatch(/Suki/i);
});

test("lines are in the server's order, and a long scene shows its end", async () => {
  for (let index = 50; index > 0; index--)
    post("gm", `Line ${index}`, {}, { _stats: { createdTime: index }, timestamp: 99 - index });
  const column = await columnFor("brian");
  const lines = textsOf(column, ".sp-spoken-text");
  expect([lines[0], lines.at(-1)]).toEqual(["Line 11", "Line 50"]);
  expect(column.buttons).toContain("Show earlier lines");
});

test("a full scene takes only talk out of character, and says why", async () => {
  const line = played.world.say("Hello");
  const dialogue = Array.from({ length: 5000 }, () => line);
  const flags = {
    "spark-rpg": { serial: 0, record: { kind: "interlude", episode: 1, conflicts: [], dialogue } },
  };
  const pages = [{ _id: played.newId(), name: "So far", type: "text", flags }];
  const episode = { setting: GM, number: 1 };
  played.world.put("JournalEntry", {
    _id: played.newId(),
    name: "One",
    flags: { "spark-rpg": { episode } },
    pages,
  });
  await lookAs(played, "brian");
  const { readLine } = await import("../../../../src/features/story/messages");
  expect(() => readLine("One more", "speech")).toThrow(/Full/);
  expect(readLine("/ooc It is full", "speech")).toEqual({ mode: "aside", text: "It is full" });
});
