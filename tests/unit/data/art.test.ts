import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  backdropPath,
  BACKDROPS,
  MOODS,
  suggestBackdrop,
  suggestPlacePicture,
} from "../../../src/data/backdrops";
import { emblemPath, EMBLEMS, suggestEmblems } from "../../../src/data/emblems";
import { SYSTEM_PATH } from "../../../src/data/id";

test.each([
  ["assets/backdrops", BACKDROPS.flatMap((backdrop) => MOODS.map((mood) => backdropPath(backdrop, mood)))],
  ["assets/emblems/gallery", EMBLEMS.map(emblemPath)],
])("the catalogue lists every file of %s, and no other", (folder, paths) => {
  const files = readdirSync(folder).map((file) => `${SYSTEM_PATH}/${folder}/${file}`);
  expect(paths.toSorted()).toEqual(files.sort());
});

test.each([
  ["A haunted lighthouse", "coast", "night"],
  ["Le PHARE hanté de l’île", "coast", "night"],
  ["The last generation starship, a city between the stars", "starship", "dusk"],
  ["Une forêt en guerre", "forest", "storm"],
  ["Cozy farming villages", "village", "day"],
  ["Cyberpunk detectives in the rain", "street", "storm"],
  ["A season of courtesy, starting with justice", "mountains", "dusk"],
  ["The flooded city", "city", "dusk"],
  ["", "mountains", "dusk"],
])("%j is given the %s, %s", (text, backdrop, mood) => {
  expect(suggestBackdrop(text)).toEqual({ backdrop, mood });
});

test.each([
  ["The Old Mine", "", "coast", "underground"],
  ["Gull Rock", "a ruined lighthouse", "city", "coast"],
  ["La forêt noire", "", "court", "forest"],
  ["The night market", "", "street", ""],
  ["The fish market", "", "coast", "city"],
  ["The King's Arms", "an inn that looks out on the forest", "city", ""],
  ["The orchard deck", "", "starship", ""],
  ["The hangar", "", "village", ""],
] as const)("the place %j (%s), in a setting of the %s, is given %j", (name, line, setting, backdrop) => {
  expect(suggestPlacePicture({ name, line }, backdropPath(setting, "storm"))).toBe(
    backdrop && backdropPath(backdrop, "storm"),
  );
});

test("a setting with art of its own gets none from the gallery for its places", () => {
  expect(suggestPlacePicture({ name: "The Old Mine", line: "" }, "worlds/ours/cover.webp")).toBe("");
});

test("a ship's people get the emblem of their genre", () => {
  const given = (setting: string) =>
    ["The Captain's Table", "The Crew"].map((name) => suggestEmblems([name], [], setting)[0]);
  expect(given("The Long Orchard, a generation ship")).toEqual(["rocket", "rocket"]);
  expect(given("Pirates of the archipelago")).toEqual(["ship", "ship"]);
});

test("a Faction's words choose its emblem, in either language", () => {
  expect(suggestEmblems(["The Fishermen", "Les Étudiants", "The Bank, which owns the army"])).toEqual([
    "fish",
    "book",
    "coins",
  ]);
});

test("Factions that are alike, or give no clue, get different emblems", () => {
  const given = suggestEmblems(["", "Xyzzy", "The Star", "Royal Court", "Royal Court", "Royal Court"]);
  expect(new Set(given).size).toBe(6);
  expect(given.slice(2, 4)).toEqual(["star", "crown"]);
});

test("an emblem in use is passed over, until none is left", () => {
  expect(suggestEmblems(["The Queen's spies"], [emblemPath("crown")])).toEqual(["eye"]);
  expect(new Set(suggestEmblems(["", "", ""], EMBLEMS.map(emblemPath))).size).toBe(3);
});

test.each(readdirSync("assets/places"))("%s shows every picture of its places, six or more", (setting) => {
  const folder = `assets/places/${setting}`;
  const used = readFileSync(`packs/${setting}/tables/places.yaml`, "utf8").match(/assets\/places\/\S+\.svg/g);
  const files = readdirSync(folder).map((file) => `${folder}/${file}`);
  expect(new Set(used)).toEqual(new Set(files));
  expect(files.length).toBeGreaterThanOrEqual(6);
});
