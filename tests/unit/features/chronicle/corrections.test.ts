import { beforeEach, describe, expect, it } from "vitest";
import { chronicleDeskFor, flagsOf, pagesIn } from "../../support/chronicle";
import { ANDO, DESKS, Game, GISAKU, GM, SHIMURA } from "../../support/game";

let game: Game;
const pages = () => pagesIn(game.world);
const chronicle = (type: string, fields: object, by?: string) =>
  game.send("chronicle", GM, { type, ...fields }, by);
const correct = (path: string, text: string, by?: string, was?: string) =>
  chronicle("correct", { page: pages()[0].uuid, lines: [{ path, text, was }] }, by);

DESKS.chronicle = chronicleDeskFor(() => game.world);

/** Shimura, whom Brian plays, wins a Conflict against Gisaku, and claims a Belief. */
beforeEach(async () => {
  game = new Game();
  for (const actor of [SHIMURA, GISAKU, ANDO]) await game.table("seat", { actor });
  await game.table("goTo", { phase: "collaborating" });
  game.world.edit(GM, { "system.table.scene.question": { actor: ANDO, name: "Ando", text: "Who stais?" } });
  await game.open();
  await game.between({ [SHIMURA]: 4, [GISAKU]: 1 });
  await game.conflict("pass", GISAKU);
  await game.conflict("pay", SHIMURA, { influence: 1 });
  await game.table("goTo", { phase: "closing" });
  const belief = game.world.live(SHIMURA).items.find(({ type }) => type === "belief")._id;
  await game.table("claim", { actor: SHIMURA, belief });
  await game.table("endScene");
});

describe("a correction", () => {
  it("changes the record and the page, and can add what was skipped", async () => {
    await correct("question.text", "Who stays?");
    await correct("answer.text", "Nobody", "dave");
    await correct("claims.0.how", "refuted", "brian");
    const [page] = pages();
    expect(flagsOf(page).record).toMatchObject({
      question: { text: "Who stays?" },
      answer: { actor: ANDO, text: "Nobody" },
      claims: [{ how: "refuted" }],
    });
    expect(page.text.content).toMatch(/Who stays\?.*Nobody.*refuted/s);
    expect(page.text.content).not.toContain("stais");
  });

  it("lets anyone who was there add a missing answer, in their own name, which outlasts an undo", async () => {
    await correct("answer.text", "Nobody", "brian");
    expect(await game.refusal(() => correct("answer.text", "Everybody", "chris"))).toBe("NotYours");
    await game.table("undoClosing");
    await game.table("endScene");
    expect(flagsOf(pages()[0]).record.answer).toMatchObject({ actor: SHIMURA, text: "Nobody" });
  });

  it("keeps the GM's note on the page, and so does an undone Closing", async () => {
    pages()[0].text.content += "<p>Mine</p>";
    await correct("question.text", "Who stays?");
    await game.table("undoClosing");
    expect(pages()[0].text.content).toMatch(/Who stays\?.*<p>Mine<\/p>$/s);
    expect(flagsOf(pages()[0]).record).toBeNull();
  });

  it.each([
    [null, "conflicts.0.sides.0.declarations.0", "I prevail", "brian"],
    ["NotYours", "conflicts.0.sides.0.declarations.0", "I lose", "chris"],
    ["NotYours", "platform.text", "Nobody framed this", "brian"],
    ["Gone", "influence.0.influence", "99", "gm"],
    ["Gone", "__proto__.text", "x", "gm"],
    ["Blank", "question.text", " ", "gm"],
    ["Malformed", "claims.0.how", "perhaps", "gm"],
    ["TooLong", "question.text", "x".repeat(2001), "gm"],
  ])("meets the refusal %s at %s", async (cause, path, text, by) => {
    expect(await game.refusal(() => correct(path, text, by))).toBe(cause);
  });

  it("is refused if someone has changed the line since it was read", async () => {
    await correct("question.text", "Who stays?", "dave", "Who stais?");
    expect(await game.refusal(() => correct("question.text", "Who leaves?", "gm", "Who stais?"))).toBe(
      "Changed",
    );
  });

  it("outlasts an undone Closing, which leaves no page behind", async () => {
    await correct("question.text", "Who stays?");
    await correct("conflicts.0.sides.0.declarations.0", "I prevail");
    pages()[0]._stats = { createdTime: 1, modifiedTime: 2 };
    await game.table("undoClosing");
    expect(pages()).toEqual([]);
    await game.table("endScene");
    expect(pages()[0].text.content).toMatch(/Who stays\?.*I prevail/s);
  });

  it("of an epilogue stays when the next person tells theirs", async () => {
    await game.table("setOneShot", { oneShot: true });
    await game.table("goTo", { phase: "reflecting" });
    await game.table("epilogue", { actor: ANDO, text: "He frams" });
    await chronicle(
      "correct",
      { page: pages()[1].uuid, lines: [{ path: "lines.0.text", text: "He farms" }] },
      "dave",
    );
    await game.table("epilogue", { actor: GISAKU, text: "He sails" });
    expect(flagsOf(pages()[1]).record.lines.map(({ text }) => text)).toEqual(["He farms", "He sails"]);
  });

  it("of an old record leaves the Setting's size as it is", async () => {
    game.world.edit(GM, { "system.table.lastClosing": null });
    const size = () => JSON.stringify({ ...game.sheet(GM), requests: [] }).length;
    const before = size();
    await correct("question.text", "Who stays? ".repeat(100));
    await chronicle("title", { episode: 1, text: "The granary" });
    await chronicle("quote", { message: "Hold the gate" });
    expect(size()).toBe(before);
  });
});

describe("words that are changed after their scene has ended", () => {
  const everything = () => JSON.stringify([...game.world.documents.values()]);
  const declared = () => flagsOf(pages()[0]).record.conflicts[0].sides.map((side) => side.declarations);

  it("on a Conflict's card are gone from the record, the chat and the Closing that can be undone", async () => {
    await game.conflict("reword", SHIMURA, { text: "I prevail" }, "brian");
    await game.conflict("reword", GISAKU, { text: "I hold on" }, "chris");
    expect(declared()).toEqual([["I prevail"], ["I hold on"]]);
    expect(flagsOf(pages()[0]).record.conflicts[0].sides.map((side) => side.reworded)).toEqual([[0], [0]]);
    expect(pages()[0].text.content).toContain("I prevail (Conflict.Reworded");
    expect(everything()).not.toContain("I win");
  });

  it("on the card of an earlier episode reach its page", async () => {
    await game.table("goTo", { phase: "reflecting" });
    await game.table("nextEpisode");
    await game.conflict("reword", GISAKU, { text: "I hold on" }, "chris");
    expect(declared()).toEqual([["I win"], ["I hold on"]]);
  });

  it("in the chronicle are gone from the Conflict's card", async () => {
    await correct("conflicts.0.sides.0.declarations.0", "I prevail");
    await correct("conflicts.0.sides.1.declarations.0", "I hold on");
    expect(game.world.live(game.card).content).toMatch(/I prevail.*I hold on/s);
    expect(everything()).not.toContain("I win");
  });

  it("in the chronicle are gone from the notices of the scene's start and end", async () => {
    for (const part of ["platform", "tilt", "question"])
      await game.table("write", { part, text: `A rude ${part}` });
    await game.table("moveOn");
    await game.table("endScene");
    const lines = ["platform", "tilt", "question"].map((part) => ({ path: `${part}.text`, text: "Kinder" }));
    await chronicle("correct", { page: pages()[1].uuid, lines });
    expect(everything()).not.toContain("rude");
    const told = game.world.all("ChatMessage").filter(({ system }) => system.notice?.includes("Kinder"));
    expect(told.map(({ system }) => JSON.parse(system.notice).kind)).toEqual(["framed", "closed"]);
  });
});

describe("a title", () => {
  const names = () => game.world.all("JournalEntry").map(({ name }) => name);

  it("names the journal entry, unless the GM has named it herself, and can come before the first scene", async () => {
    await chronicle("title", { episode: 1, text: "Rice" });
    await chronicle("title", { episode: 2, text: "Snow" });
    expect(names()).toEqual(["Chronicle.Titled 1 Rice", "Chronicle.Titled 2 Snow"]);
    game.world.all("JournalEntry")[0].name = "Mine";
    for (const episode of [1, 2]) await chronicle("title", { episode, text: "" });
    expect(names()).toEqual(["Mine", "Summary.Episode 2"]);
  });

  it("still names the entry after the GM has changed her language", async () => {
    game.world.edit(game.world.all("JournalEntry")[0].uuid, {
      name: "Épisode 1",
      "flags.spark-rpg.name": "Épisode 1",
    });
    await chronicle("title", { episode: 1, text: "Rice" });
    expect(names()).toEqual(["Chronicle.Titled 1 Rice"]);
  });

  it("is the GM's to give", async () => {
    expect(await game.refusal(() => chronicle("title", { episode: 1, text: "Mine" }, "brian"))).toBe(
      "GMTitles",
    );
  });
});

describe("a quotation", () => {
  it("is kept once, for the scene under way, and taken out by whoever said or kept it", async () => {
    await chronicle("quote", { message: "Hold the gate" }, "brian");
    await chronicle("quote", { message: "Run" }, "dave");
    expect(flagsOf(pages()[1]).quotations).toMatchObject({
      number: 2,
      lines: [{ text: "Hold the gate" }, { text: "Run" }],
    });
    expect(await game.refusal(() => chronicle("quote", { message: "Run" }))).toBe("Kept");
    expect(await game.refusal(() => chronicle("unquote", { message: "Run" }, "brian"))).toBe("NotYours");
    await chronicle("unquote", { message: "Run" }, "chris");
    expect(pages()[1].text.content).not.toContain("Run");
    await chronicle("unquote", { message: "Hold the gate" }, "brian");
    expect(pages()).toHaveLength(1);
  });

  it("is refused of a whisper, and past the limit", async () => {
    expect(await game.refusal(() => chronicle("quote", { message: "whisper" }))).toBe("NotPublic");
    for (let count = 0; count < 30; count++) await chronicle("quote", { message: `Line ${count}` });
    expect(await game.refusal(() => chronicle("quote", { message: "One more" }))).toBe("Full");
  });
});
