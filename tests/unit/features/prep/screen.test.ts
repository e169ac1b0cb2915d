import { beforeAll, describe, expect, test } from "vitest";
import { gmNotesId } from "../../../../src/data/id";
import { prepDesk } from "../../../../src/referee/prep/desk";
import { BELIEFS, Episode, FACTIONS } from "../../rules/table/support";
import { ANDO, DESKS, FACE, GISAKU, GM, idOf, SHIMURA, SUKI } from "../../support/game";
import { windowOf, type Screen } from "../../support/screen";

DESKS.prep = prepDesk(async () => undefined);

/** Names are set apart for right-to-left scripts, with characters that don't show. */
const textOf = ({ text }: Screen) => text.replace(/[\u2066-\u2069]/g, "");
const commandIn = (screen: Screen, name: RegExp) =>
  JSON.parse(
    [...screen.element.querySelectorAll("button")].find((it) =>
      name.test(it.getAttribute("aria-label") ?? ""),
    ).dataset.command,
  );

/** Two scenes, in which Ando does nothing. Shimura fights with his Swords, and is one token from a Refresh. */
async function firstEvening() {
  const game = await Episode.in("framing");
  game.set(`${GM}.Item.${FACTIONS[1]}`, { face: FACE });
  game.set(SHIMURA, {
    history: ["I burned the ford", "I owe the Guild"].map((answer) => ({ question: "Why?", answer })),
  });
  await game.frame("Bridge", ["platform", "question"]);
  await game.table("write", { part: "tilt", text: "A witness says: i burned the ford" });
  await game.table("enter", { npc: SUKI });
  await game.open();
  await game.conflict("declare", SHIMURA, { text: "I win", attribute: "body", talents: [idOf("Swords")] });
  await game.conflict("declare", GISAKU, { text: "I do", attribute: "mind" });
  await game.roll({ [SHIMURA]: 8, [GISAKU]: 1 });
  await game.conflict("endBidding");
  await game.conflict("pay", SHIMURA, { influence: 1 });
  await game.table("goTo", { phase: "closing" });
  await game.table("answer", { text: "Nobody crosses" });
  await game.table("claim", { actor: SHIMURA, belief: BELIEFS[0] });
  await game.table("endScene");
  await game.frame("Well");
  await game.table("goTo", { phase: "closing" });
  await game.table("claim", { actor: SHIMURA, belief: BELIEFS[1] });
  await game.table("endScene");
  await game.table("markAgenda", { faction: FACTIONS[0], inPlay: "foiled" });
  await game.table("goTo", { phase: "reflecting" });
  await game.table("askFeedback");
  await game.table("feedback", { actor: ANDO, topic: "wish", text: "More shrines" });
  return game;
}

test("the page links to the journal of the GM's pasted notes, if there is one", async () => {
  const game = await Episode.in("framing");
  const name = "Saltmarrow: the GM’s notes";
  expect((await windowOf(game, "gm", "prep")).buttons).not.toContain(name);
  game.world.put("JournalEntry", { _id: gmNotesId(GM.split(".")[1]), name, pages: [] });
  expect((await windowOf(game, "gm", "prep")).buttons).toContain(name);
});

test("in Framing, the cue offers the GM a scene card while she has one to use", async () => {
  const game = await Episode.in("framing");
  const isOffered = async (user) =>
    (await windowOf(game, user, "table")).part(".sp-cue").buttons.includes("Use a scene card");
  await game.send("prep", GM, { type: "addCard" });
  expect(await isOffered("gm")).toBe(false);
  const card = game.sheet(GM).prep.cards[0].id;
  await game.send("prep", GM, { type: "writeCard", card, part: "tilt", text: "It knocks." });
  expect([await isOffered("gm"), await isOffered("brian")]).toEqual([true, false]);
  await game.send("prep", GM, { type: "useCard", card });
  expect(await isOffered("gm")).toBe(false);
});

describe("after the first evening, the page", () => {
  let page: Screen;
  beforeAll(async () => {
    page = await windowOf(await firstEvening(), "gm", "prep");
  });
  const section = (key: string) => textOf(page.part(`[data-key="${key}"]`));

  test("has the answers, the Questions left open and the wishes, each with its source", () => {
    expect(textOf(page.part("h2"))).toBe("Prep for episode 2");
    expect(section("last")).toContain("Bridge question Nobody crosses Answered in episode 1, scene 1");
    expect(section("last")).toContain("Well question Left open in episode 1, scene 2");
    expect(section("last")).toContain("More shrines Ando wished for this after episode 1");
  });

  test("has what each PC's sheet offers that no scene has used", () => {
    const shimura = textOf(page.group("Shimura"));
    expect(shimura).toContain("is worth any sacrifice Would bring a Refresh · Never challenged");
    expect(shimura).toMatch(/I owe the Guild Why\?.*Haiku/);
    expect(shimura).not.toMatch(/Emotions are|burned the ford|Swords/);
  });

  test("says who has had little spotlight, and who has been off stage", () => {
    expect(section("pcs").match(/\w+ has had little spotlight/g)).toEqual(["Ando has had little spotlight"]);
    expect(section("offStage")).toContain("Guild Never on stage");
    expect(section("offStage")).not.toContain("Suki");
  });

  test("has each Faction's Agenda, and what became of it", () => {
    expect(textOf(page.group("Saika"))).toContain("A plan Episode 1 · Foiled in play");
    expect(textOf(page.group("Temple"))).toContain("Succeeds unless a player blocks it");
  });

  test("says that hiding leaves a name where it was typed", () => {
    expect(section("hidden")).toContain("A name stays wherever someone typed it");
  });

  test("speaks of the players' browsers once, at its foot", () => {
    expect(page.text.match(/browser/g)).toHaveLength(1);
    expect(section("backStage")).toContain("browser");
  });
});

test("one press makes a fact a card, and a dismissed fact can be brought back", async () => {
  const game = await firstEvening();
  const look = () => windowOf(game, "gm", "prep");
  const before = await look();
  for (const name of [/^Make.*Well question/, /^Make.*any sacrifice/, /^Dismiss.*I owe the Guild/])
    await game.send("prep", GM, commandIn(before, name));
  expect(game.sheet(GM).prep.cards).toMatchObject([
    { question: "Well question" },
    { aims: [{ actor: SHIMURA, belief: BELIEFS[2] }] },
  ]);
  const after = await look();
  expect(after.reason(/^Make.*Well question/)).toBe("This is already on a card.");
  expect(after.text).not.toContain("I owe the Guild");
  await game.send("prep", GM, { type: "restoreFacts" });
  expect((await look()).text).toContain("I owe the Guild");
});

test("a ready-made card whose PC has retired is aimed at someone who still plays", async () => {
  const game = await Episode.in("framing", [SHIMURA, GISAKU]);
  const cards = [{ id: "lamp", title: "Lamp", episode: 2, aims: [{ actor: SHIMURA, belief: BELIEFS[0] }] }];
  game.set(GM, { prep: { cards } });
  const card = async () => (await windowOf(game, "gm", "prep")).group("Lamp").text;
  expect(await card()).toContain("Emotions are a sign of weakness");
  game.set(SHIMURA, { retired: true });
  expect(await card()).toContain("My people deserve respect Gisaku Due for a challenge");
  expect(await card()).not.toContain("Shimura");
});

test("a player can't open the page", async () => {
  await expect(windowOf(await Episode.in("framing"), "brian", "prep")).rejects.toThrow(/GM/);
});
