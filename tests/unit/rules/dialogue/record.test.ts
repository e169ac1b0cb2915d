import { beforeEach, expect, test } from "vitest";
import { migrate } from "../../../../src/data/migrations";
import { dialogueDesk } from "../../../../src/referee/dialogue/desk";
import { rowsOf, sentenceOf } from "../../../../src/rules/chronicle/blocks";
import { masked } from "../../../../src/rules/chronicle/masked";
import { passageOf } from "../../../../src/rules/chronicle/passages";
import { search } from "../../../../src/features/chronicle/pure/search";
import { chronicleDeskFor, flagsOf, pagesIn } from "../../support/chronicle";
import { ANDO, DESKS, Game, GISAKU, GM, SHIMURA, SUKI } from "../../support/game";

let game: Game;
Object.assign(DESKS, { dialogue: dialogueDesk, chronicle: chronicleDeskFor(() => game.world) });

const WORDS = {
  "Chronicle.Lead.said": "{name}:",
  "Chronicle.Lead.won": "{name} won:",
  "Chronicle.Quoted": "“{text}”",
};
const t = (key: string, data = {}) => (WORDS[key] ?? key).replace(/\{(\w+)}/g, (_, name) => data[name]);
const records = () => pagesIn(game.world).map((page) => flagsOf(page).record);
const texts = () => records().map(({ dialogue = [] }) => dialogue.map(({ text }) => text));

async function endScene() {
  await game.table("goTo", { phase: "closing" });
  await game.table("endScene");
}

async function clearChat() {
  await game.send("dialogue", GM, { type: "keepCleared", until: Number.MAX_SAFE_INTEGER });
  game.world.said = [];
}

const correct = (path: string, text: string, by: string) =>
  game.send(
    "chronicle",
    GM,
    { type: "correct", page: pagesIn(game.world)[0].uuid, lines: [{ path, text }] },
    by,
  );

beforeEach(async () => {
  game = new Game();
  for (const actor of [SHIMURA, GISAKU, ANDO]) await game.table("seat", { actor });
  await game.table("goTo", { phase: "collaborating" });
});

test("a scene is told as a script, with a Conflict's result where it was settled", async () => {
  game.world.say("Rain falls.", { actor: "", name: "", voice: "narration" });
  await game.open();
  await game.between({ [SHIMURA]: 4, [GISAKU]: 1 });
  game.world.say("Yield!");
  await game.conflict("pass", GISAKU);
  await game.conflict("pay", SHIMURA, { influence: 1 });
  for (const text of ["bows", "Shimura bows", "I bow"]) game.world.say(text, { voice: "action" });
  game.world.say("“So,” he says.");
  await endScene();
  const rows = rowsOf(passageOf(t, records()[0]).blocks, "dialogue", "conflict");
  expect(rows.filter(({ tone }) => tone !== "faint").map(sentenceOf)).toEqual([
    "Rain falls.",
    "Shimura: “Yield!”",
    "Shimura won: I win",
    "Shimura bows",
    "Shimura bows",
    "Shimura: I bow",
    "Shimura: “So,” he says.",
  ]);
});

test("neither the Setting nor the scene's notice holds the dialogue, even after a correction", async () => {
  game.world.say("Yield!");
  await endScene();
  await correct("dialogue.0.text", "Yield now!", "brian");
  expect(texts()).toEqual([["Yield now!"]]);
  expect(JSON.stringify([game.world.live(GM), game.world.all("ChatMessage")])).not.toContain("Yield");
});

test("only its author or the GM corrects a line, and a blank one is removed", async () => {
  game.world.say("One", { user: "chris" });
  game.world.say("Two");
  await endScene();
  expect(await game.refusal(() => correct("dialogue.0.text", "Mine", "brian"))).toBe("NotYours");
  await correct("dialogue.0.text", "", "chris");
  await correct("dialogue.0.text", "Three", "gm");
  expect(texts()).toEqual([["Three"]]);
});

test("an episode that ends on an undone Closing keeps the lines of both scenes, through two clearings", async () => {
  game.world.say("One");
  await clearChat();
  await endScene();
  game.world.say("Next");
  await game.table("undoClosing");
  game.world.say("Two");
  await clearChat();
  await game.table("goTo", { phase: "reflecting" });
  await game.table("nextEpisode");
  expect(records().map(({ kind, soFar }) => [kind, soFar])).toEqual([
    ["scene", undefined],
    ["interlude", undefined],
  ]);
  expect(texts()).toEqual([["One", "Two"], ["Next"]]);
});

test("renumbering moves no line to another scene", async () => {
  game.world.say("One");
  await clearChat();
  await game.table("renumber", { episode: 4, scene: 7 });
  await endScene();
  expect(records()).toMatchObject([{ episode: 4, number: 7, dialogue: [{ text: "One" }] }]);
});

test("a search finds a line and its speaker, but no speaker who has been hidden since", async () => {
  game.world.say("Suki lights the lamp", { actor: SUKI, name: "Suki", voice: "action" });
  await endScene();
  const found = (page, ...words: string[]) =>
    search([{ number: 1, title: "", uuid: "", pages: [page] }], words).length;
  const mask = {
    isHidden: (it) => it === SUKI,
    hiddenNames: () => new Set<string>(),
    npcOf: () => undefined,
    someone: "Someone",
  };
  const hidden = masked(records()[0], mask);
  expect([found(records()[0], "suki", "lamp"), found(hidden, "lamp"), found(hidden, "suki")]).toEqual([
    1, 1, 0,
  ]);
});

test("a line that was also kept as a quotation is told once", async () => {
  const line = game.world.say("Yield!");
  await endScene();
  const quotations = { lines: [{ ...line, users: [] }] };
  expect(rowsOf(passageOf(t, { ...records()[0], quotations }).blocks, "dialogue", "quotations")).toHaveLength(
    1,
  );
});

test("words that are kept in Reflecting belong to no further scene", async () => {
  await endScene();
  await game.table("goTo", { phase: "reflecting" });
  game.world.say("Farewell");
  await clearChat();
  expect(passageOf(t, records().at(-1)).title).toBe("Summary.Interlude");
});

test("after an upgrade, undoing the last Closing leaves each line in its own scene", async () => {
  await endScene();
  const old = JSON.stringify({ ...game.sheet(GM), format: 2 }, (key, value) =>
    key === "serial" ? undefined : value,
  );
  const system = JSON.parse(old);
  migrate("setting", system);
  game.world.put("Actor", { ...game.world.live(GM), system });
  game.world.say("In the second scene");
  await game.table("undoClosing");
  await game.table("endScene");
  await endScene();
  expect(texts()).toEqual([[], ["In the second scene"]]);
});

test("what is said in Advancing is told before the first scene, also after the chat was cleared", async () => {
  await game.table("goTo", { phase: "reflecting" });
  await game.table("nextEpisode");
  game.world.say("One");
  await clearChat();
  game.world.say("Two");
  await game.table("goTo", { phase: "framing" });
  game.world.say("Three");
  await endScene();
  expect(records()).toMatchObject([
    { kind: "interlude", episode: 2 },
    { kind: "scene", number: 1 },
  ]);
  expect(texts()).toEqual([["One", "Two"], ["Three"]]);
});

test("a scene keeps its lines when the GM goes back to Advancing in the middle of it", async () => {
  await game.table("answer", { text: "It holds" });
  game.world.say("One");
  await game.table("goTo", { phase: "advancing" });
  await endScene();
  expect(records().filter(({ dialogue }) => dialogue)).toMatchObject([{ kind: "scene" }]);
});
