import { beforeEach, expect, test } from "vitest";
import { conflictBlocks } from "../../../../src/rules/chronicle/passages";
import { recordOf } from "../../../../src/rules/conflict/record";
import { ANDO, Game, GISAKU, GM, SHIMURA } from "../../support/game";
import { cardOf, windowOf } from "../../support/screen";

const PLAYERS = ["brian", "chris", "dave"];
const rolls = (faces: Record<string, number[]>) => ({
  rolls: Object.entries(faces).map(([actor, each]) => ({ actor, faces: each })),
});

let game: Game;
beforeEach(async () => {
  game = new Game();
  for (const actor of [SHIMURA, GISAKU, ANDO]) await game.table("seat", { actor });
  await game.table("goTo", { phase: "framing" });
});

test("physical dice give the order, and only the tied roll again", async () => {
  await game.table("rollFraming", rolls({ [GM]: [1, 4], [SHIMURA]: [3, 1], [GISAKU]: [3, 2], [ANDO]: [4] }));
  const order = game.sheet(GM).table.scene.order.map(({ actor, faces }) => [actor, faces]);
  expect(order).toEqual([
    [ANDO, [4]],
    [GISAKU, [3, 2]],
    [SHIMURA, [3, 1]],
    [GM, [1]],
  ]);
});

test.each([
  ["FaceNeeded", [3], "gm"],
  ["FaceNeeded", [], "gm"],
  ["NoSuchFace", [21], "gm"],
  ["GMOnly", [2], "brian"],
])("physical dice are refused with %s, for the faces %j from %s", async (refusal, faces, by) => {
  const given = rolls({ [GM]: [1], [SHIMURA]: faces, [GISAKU]: [3], [ANDO]: [4] });
  expect(await game.refusal(() => game.table("rollFraming", given, by))).toBe(refusal);
});

test("in one room, Advancing asks for the players' faces", async () => {
  game.world.put("Item", { _id: game.newId(), name: "Saika", type: "faction" }, GM);
  const faction = game.world.live(GM).items.at(-1)._id;
  await game.table("writeAgenda", { faction, text: "Take the bridge" });
  await game.table("goTo", { phase: "reflecting" });
  await game.table("nextEpisode");
  game.world.options.playStyle = "room";
  const dice = (await windowOf(game, "gm", "table", { away: PLAYERS })).part(".sp-rollers");
  expect(dice.buttons).toContain("4, rolled by Ando");
  expect(dice.text).not.toContain("GM");

  await game.table("rollAdvancing", rolls({ [SHIMURA]: [1], [GISAKU]: [3], [ANDO]: [2] }));
  const table = await windowOf(game, "gm", "table", { away: PLAYERS });
  expect(table.part(".sp-cue").text).toContain("Your move, Gisaku");
});

test.each([
  ["online", PLAYERS, "Their player isn’t connected"],
  ["post", PLAYERS, "They will move on their next visit"],
  ["room", PLAYERS, "Your move, Ando"],
  ["room", ["brian", "chris"], "Waiting for Ando"],
])("playing %s without %j, the GM reads: %s", async (playStyle, away, words) => {
  await game.table("rollFraming", rolls({ [GM]: [1], [SHIMURA]: [2], [GISAKU]: [3], [ANDO]: [4] }));
  game.world.options.playStyle = playStyle;
  const { text } = (await windowOf(game, "gm", "table", { away })).part(".sp-cue");
  expect(text).toContain(words);
  expect(text.includes("connected")).toBe(playStyle === "online");
});

test("by post, a GM whose pick is still to come is told to write ahead, and not urged to pick for a player", async () => {
  await game.table("rollFraming", rolls({ [GM]: [3], [SHIMURA]: [1], [GISAKU]: [2], [ANDO]: [4] }));
  game.world.options.playStyle = "post";
  const before = await windowOf(game, "gm", "table", { away: PLAYERS });
  expect(before.part(".sp-cue").text).toContain("write your own part now");
  expect(before.group("Tilt").buttons).toContain("Pick the Tilt");
  expect(before.group("Tilt").html).not.toContain("is-primary");

  await game.table("write", { part: "tilt", text: "It knocks." });
  const after = await windowOf(game, "gm", "table", { away: PLAYERS });
  expect(after.part(".sp-cue").text).toContain("You can also act for them");
});

test("by post, a Conflict waits for a player who is offline, and offers a standing bid", async () => {
  await game.open();
  await game.between({ [SHIMURA]: null, [GM]: null });
  const online = await cardOf(game, "brian", { away: ["dave"] });
  game.world.options.playStyle = "post";
  const byPost = await cardOf(game, "brian", { away: ["dave"] });
  expect(online.text).not.toMatch(/Ando|standing bid/i);
  expect(byPost.text).toContain("Ando");
  expect(byPost.text).toMatch(/standing bid/i);
});

test("in one room, a phone is asked for its real die, and isn't urged to roll for everyone", async () => {
  game.world.options.playStyle = "room";
  const cue = (await windowOf(game, "brian", "table")).part(".sp-cue");
  expect(cue.text).toContain("tell the GM what it shows");
  expect(cue.buttons).toContain("Roll on screen");
  expect(cue.html).not.toContain("is-primary");
});

test("by post, a part that waits for its framer isn't said to be being written", async () => {
  await game.table("rollFraming", rolls({ [GM]: [1], [SHIMURA]: [2], [GISAKU]: [3], [ANDO]: [4] }));
  await game.table("pick", { actor: ANDO, part: "tilt" });
  game.world.options.playStyle = "post";
  expect((await windowOf(game, "brian", "table")).group("Tilt").text).toContain("Not written yet");
});

test("a declaration that was said aloud stores no words, and the chronicle quotes none", async () => {
  await game.open();
  expect(await game.refusal(() => game.conflict("declare", SHIMURA, { attribute: "body" }))).toBe("NoWords");
  await game.conflict("declare", SHIMURA, { attribute: "body", isSpoken: true });
  await game.conflict("declare", SHIMURA, { attribute: "mind" });
  await game.between({ [GISAKU]: null });
  expect(game.state.sides[0]).toMatchObject({ attribute: "mind", declarations: [{ round: 1, text: "" }] });
  expect((await cardOf(game, "dave")).group("Shimura").text).toContain("(Said aloud.)");

  const [{ rows }] = conflictBlocks(game.t, recordOf(game.state));
  expect(rows.map(({ text }) => text)).toEqual(["Chronicle.Wordless.lost Shimura", "I win"]);
});

test.each([
  ["post", true],
  ["online", false],
])(
  "playing %s, an absent player's box, Pass and boosts are out of the GM's way: %s",
  async (playStyle, isFolded) => {
    const away = { away: PLAYERS };
    game.world.options.playStyle = playStyle;
    await game.table("rollFraming", rolls({ [GM]: [1], [SHIMURA]: [2], [GISAKU]: [3], [ANDO]: [4] }));
    await game.table("pick", { actor: ANDO, part: "tilt" });
    const table = await windowOf(game, "gm", "table", away);
    const box = table.group("Tilt").part("textarea").element;
    expect(box.closest("details:not([open])") !== null).toBe(isFolded);
    expect(
      table
        .part(".sp-cue")
        .button(/^Pass$/)
        .element.matches(".is-quiet"),
    ).toBe(isFolded);

    await game.open();
    await game.between({ [SHIMURA]: 1, [GM]: 4 });
    const side = (await cardOf(game, "gm", away)).group("Shimura");
    expect(side.text.includes("Act for Shimura")).toBe(isFolded);
    expect(side.buttons.some((name) => name.startsWith("Pass"))).toBe(!isFolded);
  },
);
