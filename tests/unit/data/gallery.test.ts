import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
// It provides the `foundry` global that the data models need.
import "../support/game";
import { GALLERY, galleryPath } from "../../../src/data/gallery";
import { SYSTEM_PATH } from "../../../src/data/id";
import { defaultPortrait, lacksPortrait, monogram } from "../../../src/data/portrait";

const NAMES = Object.values(GALLERY).flat();

test("the gallery lists every portrait that ships, and no other", () => {
  expect(NAMES.map((name) => `${name}.svg`).sort()).toEqual(readdirSync("assets/portraits/gallery"));
});

test.each(["en", "fr"])("every genre and portrait has its words in %s", (language) => {
  const { Genre, Portrait } = JSON.parse(readFileSync(`lang/${language}/gallery.json`, "utf8")).SPARK.Gallery;
  expect(Object.keys(Genre)).toEqual(Object.keys(GALLERY));
  expect(Object.keys(Portrait).sort()).toEqual(NAMES.toSorted());
});

test.each([
  ["Old Jun", "o"],
  ["élodie", "e"],
  ["Łukasz", "l"],
  ["“Red” Meg", "r"],
  ["The Envoy", "e"],
  ["L’Émissaire", "e"],
  ["Theo", "t"],
  ["Ярослав II", "u44f"],
  ["Ἀθηνᾶ", "u3b1"],
  ["Dr. Okke Tan", "o"],
  ["The Rev. Dr. Ames", "a"],
  ["Mère Thérèse", "t"],
  ["The Doctor", "d"],
  ["Lady of Ashes", "l"],
  ["Drake Tan", "d"],
  ["林", "star"],
  ["1573", "star"],
])("the monogram of %s is %s", (name, initial) => {
  expect(monogram(name)).toContain(`/monograms/${initial}-`);
});

test("every initial ships in each of four colours", () => {
  const initials = "abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμνξοπρστυφχψωабвгдежзиклмнопрстуфхцчшщэюяєіј林";
  const names = Array.from(initials).flatMap((first) => ["a", "b", "c", "d"].map((second) => first + second));
  const files = new Set(names.map((name) => monogram(name).replace(`${SYSTEM_PATH}/`, "")));
  expect(files.size).toBe(initials.length * 4);
  expect([...files].filter((file) => !existsSync(file))).toEqual([]);
});

test("a monogram never takes the place of a chosen picture, or of a Setting's", () => {
  expect(lacksPortrait("face", undefined)).toBe(true);
  expect(lacksPortrait("pc", defaultPortrait("Actor", "pc"))).toBe(true);
  expect(lacksPortrait("majorNpc", monogram("Ai"))).toBe(true);
  expect(lacksPortrait("majorNpc", galleryPath("monk"))).toBe(false);
  expect(lacksPortrait("setting", undefined)).toBe(false);
});
