import { beforeAll, describe, expect, test } from "vitest";
import { setupDesk } from "../../../src/referee/setup/desk";
import { idIn } from "../../../src/referee/world";
import { DESKS, Game, MemoryWorld } from "../support/game";
import { draw, follow, lookAs, Screen, windowOf } from "../support/screen";

const { library } = await import("../../../src/campaign/packs/library");

const PLAYERS = ["brian", "chris", "dave"] as const;

/** A quick start for three, with the documents that the GM's tab would build for it. */
async function quickStart(id: string) {
  const game = new Game(new MemoryWorld([]));
  const { world } = game;
  await lookAs(game, "gm");
  const source = await library.readySetting(id);
  DESKS.setup = setupDesk({
    ...library,
    readySetting: async () => source,
    connectedPlayers: () => [],
    isPlayed: (actor) => PLAYERS.some((user) => world.sender(user).owns(actor)),
    isInOneRoom: () => false,
  });
  const setting = `Actor.${await game.send("setup", null, { way: "quick", setting: id, players: 3, opening: true })}`;
  const { beliefs, factions, ready } = game.sheet(setting).setup;
  for (const { id: _id, text } of beliefs.filter(({ chosen }) => chosen))
    world.put("Item", { _id, name: text, type: "belief" }, setting);
  for (const { id: _id, name } of factions.filter(({ chosen }) => chosen))
    world.put("Item", { _id, name, type: "faction" }, setting);
  const pcs = source.readyPcs.filter(({ _id }) => ready.includes(`Actor.${_id}`));
  for (const pc of pcs) world.put("Actor", { ...pc, ownership: { default: 2 } });
  const send = (type: string, fields = {}, by?: string) =>
    game.send("setup", setting, { type, ...fields }, by);
  await send("lay");
  return { game, send, pcs };
}

/** Each run of text that can be seen without unfolding anything. */
function textsIn(node: Node): string[] {
  if (node.nodeType === node.TEXT_NODE) return [node.textContent.trim()];
  const element = node as Element;
  if (node.nodeType !== node.ELEMENT_NODE || element.matches(".sp-visually-hidden")) return [];
  if (element.matches("details:not([open])")) return textsIn(element.querySelector("summary"));
  return [element.getAttribute("placeholder") ?? "", ...[...node.childNodes].flatMap(textsIn)];
}

const wordsIn = (texts: string[]) =>
  texts
    .join(" ")
    .split(/\s+/)
    .filter((word) => /[\p{L}\d]/u.test(word));

/** Every screen that the first of three players is shown, in order. */
async function openingOf(id: string) {
  const { game, send } = await quickStart(id);
  await lookAs(game, "brian", { away: ["guest"] });
  await globalThis.game.system.api.setup.open();
  const screens: Screen[] = [];
  const look = async () => {
    follow(game, "brian", { away: ["guest"] });
    screens.push(
      new Screen((await foundry.applications.instances.get("spark-setup").render()).element).part(
        ".sp-setup-frame",
      ),
    );
  };
  const turnTo = (page: string) => send("turnTo", { page }).then(look);
  await look();
  await turnTo("boundaries");
  await turnTo("cast");
  const { roster } = game.world.setting().system.table;
  for (const [seat, { actor }] of roster.entries()) await send("claim", { id: idIn(actor) }, PLAYERS[seat]);
  for (const { actor } of game.world.setting().system.table.roster) {
    await look();
    await send("introduce", { actor });
  }
  for (const page of ["catalyst", "preludes", "scene"]) await turnTo(page);
  return screens;
}

describe.each(["neonihon", "quiet-revolution", "elemental-kingdom"])("the opening of %s", (id) => {
  let opening: Screen[];
  beforeAll(async () => void (opening = await openingOf(id)));

  test("takes a player at most 850 words", () => {
    const screens = opening.map(({ element }) => textsIn(element));
    // What stays from one screen to the next, such as the list of steps, is read once.
    const counts = screens.map(
      (texts, index) => wordsIn(texts.filter((text) => !screens[index - 1]?.includes(text))).length,
    );
    expect(counts).toHaveLength(9);
    expect(
      counts.reduce((sum, count) => sum + count),
      counts.join(" + "),
    ).toBeLessThanOrEqual(850);
  });

  test("begins with the world, and has the topics with the boundaries", () => {
    const [first, second, ...rest] = opening;
    expect(first.part("h2").text).toBe("Where we are");
    expect(second.part(".sp-content-note > .sp-prose").text).toMatch(/^Expect /);
    expect(second.part(".sp-content-note details").text).toContain("Jason Pitre");
    expect(second.buttons).toContain("Add: Lines");
    for (const screen of [first, ...rest]) expect(screen.html).not.toContain("sp-content-note");
  });
});

test("a player who has missed the boundaries still gets the topics", async () => {
  const { game, send, pcs } = await quickStart("neonihon");
  await send("turnTo", { page: "catalyst" });
  await send("claim", { id: pcs[0]._id }, "brian");
  for (const user of ["brian", "chris"] as const)
    expect((await windowOf(game, user, "setup")).part(".sp-content-note").text).toMatch(/^Expect /);
});

test("the Table offers the GM the opening until the first roll", async () => {
  const { game, send } = await quickStart("neonihon");
  await send("begin");
  const buttons = async (user) => (await windowOf(game, user, "table")).part(".sp-cue").buttons;
  expect(await buttons("gm")).toContain("Show the opening");
  expect(await buttons("brian")).not.toContain("Show the opening");
  await game.send("table", game.world.setting().uuid, { type: "rollFraming" });
  expect(await buttons("gm")).not.toContain("Show the opening");
});

test("the last step of creation lists what is missing, and only finished steps look done", async () => {
  const { game, send } = await quickStart("neonihon");
  await send("begin");
  const uuid = await send("newCharacter", {}, "brian");
  game.world.edit(uuid, { name: "Rin", "system.concept": "A courier" });
  await lookAs(game, "brian");
  const { contextOf } = await import("../../../src/features/setup/context");
  const view = { noteFor: "", chosenPc: "", search: "", isBriefed: true, making: { uuid, step: "prelude" } };
  const screen = await draw("setup/setup", await contextOf(view));
  expect(screen.group("Still to do").buttons).toEqual([
    "Beliefs: 0 of 3.",
    "Attribute levels: 0 of 7.",
    "Talents: 0 of 7.",
  ]);
  expect([...screen.element.querySelectorAll(".is-done")].map(({ dataset }) => dataset.key)).toEqual([
    "concept",
  ]);
});

test.each([
  ["quick", true],
  ["custom", false],
])("the opening of a %s start asks for the boundaries: %s", async (way, isAsked) => {
  const { game } = await quickStart("neonihon");
  game.world.edit(game.world.setting().uuid, { "system.setup.way": way });
  const screen = await windowOf(game, "gm", "setup");
  expect(screen.buttons.includes("Boundaries")).toBe(isAsked);
  const { command } = screen.element.querySelector('[data-key="next"]').dataset;
  expect(JSON.parse(command).page).toBe(isAsked ? "boundaries" : "cast");
});

test("a player who arrives during the opening gets the Catalyst only once the group has reached it", async () => {
  const { game, send } = await quickStart("neonihon");
  await send("turnTo", { page: "cast" });
  expect((await windowOf(game, "guest", "setup")).text).not.toContain("How the story began");
  await send("turnTo", { page: "catalyst" });
  expect((await windowOf(game, "guest", "setup")).text).toContain("How the story began");
});

test("the opening offers the display only to a GM in one room", async () => {
  const { game } = await quickStart("neonihon");
  const isOffered = async (user) =>
    (await windowOf(game, user, "setup")).buttons.includes("Show the game on a TV");
  expect(await isOffered("gm")).toBe(false);
  game.world.options.playStyle = "room";
  expect([await isOffered("gm"), await isOffered("brian")]).toEqual([true, false]);
});
