import { expect, test } from "vitest";
import { BELIEFS, Episode, FACTIONS } from "../../rules/table/support";
import { GISAKU, GM, SHIMURA, SUKI } from "../../support/game";
import { cardOf, windowOf } from "../../support/screen";

const STATUS = '.sp-cue [data-key="status"]';

test("someone who leaves keeps their claim in view, and is not told to claim", async () => {
  const game = await Episode.in("closing");
  await game.table("claim", { actor: SHIMURA, belief: BELIEFS[2], how: "confirmed" }, "brian");
  await game.table("unseat", { actor: SHIMURA });
  expect((await windowOf(game, "gm", "table")).group(/^Shimura$/).text).toMatch(/Suki.*Confirmed.*Absent/);
  const his = await windowOf(game, "brian", "table");
  expect(his.part(STATUS).text).toMatch(/Waiting for Gisaku and Ando to claim/);
  expect(his.reason("Shimura is marked absent: join in")).toBeNull();

  await game.table("seat", { actor: SHIMURA }, "brian");
  expect((await windowOf(game, "brian", "table")).part(STATUS).text).toContain("Your move, Shimura");
});

test("E3: only the GM is offered to mark an Agenda, and a foiled one needs no Block", async () => {
  const game = await Episode.in("advancing", [SHIMURA]);
  expect((await windowOf(game, "gm", "table")).reason("Foiled in play: Saika")).toBeNull();
  await game.table("markAgenda", { faction: FACTIONS[0], inPlay: "foiled" });
  await game.table("rollAdvancing");
  const his = await windowOf(game, "brian", "table");
  expect(his.part(".sp-agenda").text).toContain("Foiled in play");
  expect(his.buttons.filter((name) => /^Block|in play/.test(name))).toEqual([
    "Block: Guild",
    "Block: Temple",
  ]);
});

test("during the opening, a player's filled button leads back to it", async () => {
  const game = await Episode.in("framing");
  game.set(GM, { setup: { opening: "boundaries" } });
  expect((await windowOf(game, "brian", "table")).part(".sp-cue").buttons).toEqual(["Back to the opening"]);
});

test("an NPC on stage has the first sentence of their description, and none of its secrets", async () => {
  const game = await Episode.in("collaborating");
  game.set(SUKI, { description: '<section class="secret">A spy.</section><p>The headwoman. She limps.</p>' });
  await game.table("enter", { npc: SUKI });
  expect((await windowOf(game, "brian", "table")).part(".sp-figure-line").text).toBe("The headwoman.");
});

test("the Question's framer is told that it follows from the Tilt, until there is one", async () => {
  const game = await Episode.in("framing");
  game.set(GM, { table: { scene: { question: { actor: SHIMURA, name: "Shimura", text: "" } } } });
  const card = async () => (await windowOf(game, "brian", "table")).group(/^Question$/).text;
  expect(await card()).toContain("The Question follows from the Tilt");
  await game.frame("Ford", ["tilt"]);
  expect(await card()).not.toContain("follows from");
});

test("what the GM framed is by the GM, and not by the Setting", async () => {
  const game = await Episode.in("framing");
  await game.frame("Ford");
  const { text } = await cardOf(game, "brian", { message: game.world.all("ChatMessage").at(-1).uuid });
  expect(text).toContain("Platform, by the GM");
  expect(text).not.toContain("NeoNihon");
});

test("a seat shows the Influence that is left after its bids", async () => {
  const game = await (await Episode.in("collaborating")).open();
  await game.between({ [SHIMURA]: 1, [GISAKU]: 6 });
  await game.conflict("boost", SHIMURA, { with: "influence" });
  const seats = (await windowOf(game, "dave", "table")).part(".sp-seats");
  expect(seats.group("Shimura").part(".sp-counter").text).toBe(String(game.sheet(SHIMURA).influence - 1));
});

test("a choice that can wait comes after the present move", async () => {
  const game = await Episode.in("framing");
  game.set(GM, { table: { owed: [{ id: "one", actor: SHIMURA, name: "Shimura", kind: "talent" }] } });
  expect((await windowOf(game, "brian", "table")).text).toMatch(/Platform.*Question.*Shimura gains a Talent/);
});

test("the cue names a Talent that is owed, to its player alone", async () => {
  const game = await Episode.in("framing");
  game.set(GM, { table: { owed: [{ id: "one", actor: SHIMURA, name: "Shimura", kind: "talent" }] } });
  const cueOf = async (user) => (await windowOf(game, user, "table")).part(".sp-cue").text;
  expect(await cueOf("brian")).toMatch(/Still to choose: .?.?Shimura.? gains a Talent/);
  expect(await cueOf("chris")).not.toContain("Talent");
});

test("someone with no Influence isn't told that they have saved it", async () => {
  const game = await Episode.in("reflecting");
  game.set(SHIMURA, { influence: 0 });
  const { text } = await windowOf(game, "brian", "table");
  expect(text).toContain("Looking back");
  expect(text).not.toContain("You have saved");
});

test("the first evening ends on progress, and on what people enjoyed", async () => {
  const table = await windowOf(await Episode.in("reflecting"), "brian", "table");
  expect(table.part(STATUS).text).toContain("What did you enjoy?");
  expect(table.part(".sp-progress").text).toMatch(/^You have saved 4 Influence, and you keep it. At 12,/);
  expect(table.reason("Save: A moment that I enjoyed")).toBeNull();
  expect(table.text).not.toContain("Still to go");
});
