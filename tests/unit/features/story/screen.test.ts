import { beforeEach, expect, test, vi } from "vitest";
import { dialogueDesk } from "../../../../src/referee/dialogue/desk";
import { ANDO, DESKS, FACE, Game, GISAKU, GM, idOf, SHIMURA, SUKI } from "../../support/game";
import { follow, lookAs, windowOf } from "../../support/screen";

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

/** What this user is warned of, as the chat's messages arrive. */
async function warningsFor(user: "gm" | "brian") {
  const warn = vi.spyOn(ui.notifications, "warn").mockReturnValue(undefined);
  await lookAs(played, user);
  const warnings = warn.mock.calls.join();
  warn.mockRestore();
  return warnings;
}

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
  post("gm", "Suki bows.", as(SUKI, "Suki"), { style: 3 });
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
  post("brian", "From the chat", as(SHIMURA));
  expect(await warningsFor("brian")).toMatch(/was kept.*5,?000 lines/);
});

test("a line from Foundry's chat that is too long is kept whole, and only its author is told", async () => {
  post("brian", "a".repeat(2000), as(SHIMURA));
  post("brian", "b".repeat(2001), {}, { style: 1 });
  expect(await warningsFor("brian")).toBe("");
  post("brian", "c".repeat(2001), as(SHIMURA));
  expect(await warningsFor("brian")).toMatch(/kept whole.*2,?001/);
  expect(await warningsFor("gm")).toBe("");
  expect((await columnFor("gm")).text).toContain("c".repeat(2001));
});

test("the news names a speaker once, and not at all once they are hidden", async () => {
  const { snapshot } = await import("../../../../src/features/away/snapshot");
  post("gm", "Suki draws her sword.", as(SUKI, "Suki"), { style: 3 });
  await lookAs(played, "brian");
  expect(snapshot().said).toMatchObject([{ text: "Suki draws her sword." }]);
  played.world.edit(SUKI, { "ownership.default": 0 });
  await lookAs(played, "brian");
  expect(snapshot().said).toMatchObject([{ text: "Someone draws her sword." }]);
});

test("with no GM, a player speaks as an NPC whom they have just named", async () => {
  const { seen, showWaitingMoves } = await import("../../../../src/campaign/table/waiting");
  const { speakerFor } = await import("../../../../src/features/story/messages");
  await lookAs(played, "brian");
  follow(played, "brian", { away: ["gm"] });
  const command = { type: "nameNpc", name: "Old Tam", strength: "Rocks", enter: true };
  const move = JSON.stringify({ turn: 1, desk: "table", target: GM, command });
  game.user.updateSource({ [`flags.spark-rpg.held_${played.newId()}`]: move });
  await showWaitingMoves();
  const [{ npc }] = seen.setting().system.table.scene.stage;
  expect(speakerFor(npc)).toEqual(as(npc, "Old Tam"));
  await lookAs(played, "brian");
  await showWaitingMoves();
});

test("a speaker who is given only by name is this campaign's, not another's", async () => {
  const other = `Actor.${idOf("Other")}`;
  const suki = played.world.live(SUKI);
  played.world.put("Actor", { ...played.world.live(GM), _id: idOf("Other") });
  played.world.put("Actor", { ...suki, _id: idOf("Twin"), ownership: { default: 0 } });
  played.world.edit(SUKI, { "flags.spark-rpg.campaign": other });
  played.world.edit(`Actor.${idOf("Twin")}`, { flags: { "spark-rpg": { campaign: GM } } });
  played.world.options.activeSetting = GM;
  post("gm", "Hello", { alias: "Suki" });
  expect(textsOf(await columnFor("brian"), ".sp-spoken-name")).toEqual(["Someone"]);
});

test.each([
  ["hidden", "Suki", "Someone won"],
  ["in plain view", "", "Suki won"],
])("a Conflict's result for an NPC who was deleted %s", async (_how, noted, result) => {
  post("gm", "Rain falls.");
  await played.open();
  await played.conflict("declare", GM, { text: "I win", attribute: "spark", npc: SUKI });
  await played.conflict("letStand");
  played.world.remove(SUKI);
  played.world.edit(GM, { [`flags.spark-rpg.deletedWhileHidden.${idOf("Suki")}`]: noted });
  expect((await columnFor("brian")).part(".sp-spoken-result").text).toContain(result);
});

function deleteHidden() {
  played.world.remove(SUKI);
  played.world.edit(GM, { [`flags.spark-rpg.deletedWhileHidden.${idOf("Suki")}`]: "Suki" });
}

test("an open Conflict loses the name of an NPC who is hidden and deleted between two commands", async () => {
  await played.open();
  await played.conflict("declare", GM, { text: "I win", attribute: "spark", npc: SUKI });
  deleteHidden();
  expect((await windowOf(played, "brian", "table")).text).toContain("Someone played by the GM");
  await played.conflict("declare", SHIMURA, { text: "I do", attribute: "body" });
  const { system, content } = played.world.live(played.card);
  expect(system.sides[0].npcName).toMatch(/Someone/);
  expect(content).not.toContain("Suki");
});

test("no idea names an NPC who was deleted while hidden", async () => {
  const { ideasFor } = await import("../../../../src/campaign/ideas/gather");
  await played.table("addPlace", { name: "Suki's hideout" });
  const ideas = async () => {
    await lookAs(played, "brian");
    return JSON.stringify(await ideasFor({ kind: "platform" }));
  };
  expect(await ideas()).toContain("Suki's hideout");
  deleteHidden();
  expect(await ideas()).not.toContain("Suki");
});

test("a scene's end is news, also if the chat was cleared while it was played", async () => {
  const { snapshot } = await import("../../../../src/features/away/snapshot");
  const { newsSince, noteOf } = await import("../../../../src/features/away/pure/news");
  Object.assign(DESKS, { dialogue: dialogueDesk });
  played.world.say("Hello");
  await played.send("dialogue", GM, { type: "keepCleared", until: Number.MAX_SAFE_INTEGER });
  await lookAs(played, "brian");
  const note = noteOf(snapshot(), 0);
  await played.table("answer", { text: "The gate holds" });
  await played.table("endScene");
  await lookAs(played, "brian");
  expect(newsSince(note, snapshot()).lines[0].text).toContain("The gate holds");
});
