import { expect, test } from "vitest";
import { backdropPath } from "../../../../src/data/backdrops";
import { setupDesk } from "../../../../src/referee/setup/desk";
import { LIMITS } from "../../../../src/rules/limits";
import { placeAsText, placeFromText, placesFrom } from "../../../../src/rules/place";
import { DESKS, GM, SHIMURA } from "../../support/game";
import { Episode } from "./support";

const STAIR = { name: "The Cloud Stair", line: "a cable lift", picture: "stair.svg" };
const DELTA = { name: "The delta", line: "", picture: "" };

/** Shimura, whom Brian plays, frames the Platform. */
async function framing() {
  const game = await Episode.in("framing");
  await game.table("layPlaces", { places: [STAIR, DELTA] });
  game.set(GM, { "table.scene.platform": { actor: SHIMURA, name: "Shimura", text: "" } });
  return game;
}

test.each([
  ["The Cloud Stair, a cable lift, at dusk", "The Cloud Stair", "a cable lift, at dusk"],
  ["Gull Rock: Dark since May", "Gull Rock", "Dark since May"],
  ["Place-des-Arts", "Place-des-Arts", ""],
])("“%s” is read as a name and a line, and written back", (text, name, line) => {
  expect(placeFromText(text)).toEqual({ name, line, picture: "" });
  expect(placeAsText(placeFromText(text))).toBe(text);
});

test("whoever frames the Platform picks a place or names a new one, and other players can't", async () => {
  const game = await framing();
  await game.table("setPlace", { name: "the cloud  stair" }, "brian");
  expect(game.now).toMatchObject({ scene: { place: "place1" }, places: [STAIR, DELTA] });
  await game.table("setPlace", { name: "The ford" }, "brian");
  expect(game.now.places.at(-1)).toMatchObject({ id: game.now.scene.place, name: "The ford" });
  expect(await game.refused("setPlace", { name: "The delta" }, "dave")).toBeTruthy();
  expect(await game.refused("editPlace", { id: "place1", field: "line", text: "x" }, "brian")).toBe("GMOnly");
  expect(game.now.places).toHaveLength(3);
});

test("a Platform that opens with a place's name is set there, unless a place was picked", async () => {
  const [game, other] = [await framing(), await framing()];
  await other.table("setPlace", { name: "The delta" }, "brian");
  for (const each of [game, other])
    await each.table("write", { part: "platform", text: "The Cloud Stair, in the rain" }, "brian");
  expect([game.now.scene.place, other.now.scene.place]).toEqual(["place1", "place2"]);
});

test("the record keeps the name and picture of a place that is later deleted, and the next scene is nowhere", async () => {
  const game = await framing();
  await game.table("setPlace", { name: STAIR.name });
  await game.frame("Ford");
  await game.table("goTo", { phase: "closing" });
  await game.table("endScene");
  expect(game.now.scene.place).toBe("");
  await game.table("removePlace", { id: "place1" });
  expect(game.records[0]).toMatchObject({ place: STAIR.name, picture: "stair.svg" });
});

test("a place needs a name of its own and a real picture", async () => {
  const game = await framing();
  const edit = (field: string, text: string) => game.refused("editPlace", { id: "place2", field, text });
  expect(await edit("name", "THE CLOUD STAIR")).toBe("Exists");
  expect(await edit("name", " ")).toBe("Blank");
  expect(await edit("picture", "notes.txt")).toBe("NotAPicture");
  expect(await game.refused("setPlace", { name: "x".repeat(LIMITS.name + 1) })).toBe("TooLong");
});

test("an older campaign gets its setting's places once, beside its own", async () => {
  const game = await Episode.in("framing");
  await game.table("addPlace", { name: "the delta" });
  await game.table("layPlaces", { places: [STAIR, DELTA] });
  expect(game.now.places.map(({ name }) => name)).toEqual(["the delta", STAIR.name]);
  await game.table("removePlace", { id: "place1" });
  await game.table("layPlaces", { places: [STAIR, DELTA] });
  expect(game.now.places).toHaveLength(1);
});

test("in a group's own world, a place gets the picture that its name asks for, when laid or newly named", async () => {
  const game = await framing();
  await game.table("setPicture", { picture: backdropPath("coast", "night"), always: true });
  for (const name of ["The salt mine", "Nan's kitchen"]) await game.table("setPlace", { name }, "brian");
  const pictures = () => game.now.places.map(({ picture }) => picture);
  expect(pictures().slice(2)).toEqual([backdropPath("underground", "night"), ""]);
  const places = placesFrom([STAIR, { ...DELTA, name: "The black wood" }]);
  game.set(GM, { "setup.stage": "building", "setup.places": places });
  game.desks = { ...DESKS, setup: setupDesk({}) };
  await game.send("setup", GM, { type: "lay" });
  expect(pictures()).toEqual([STAIR.picture, backdropPath("forest", "night")]);
});
