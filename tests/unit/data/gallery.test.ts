import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { freshPortrait, GALLERY, galleryPath } from "../../../src/data/gallery";

test("the gallery lists every portrait that ships, and no other", () => {
  expect(GALLERY.map((name) => `${name}.svg`).sort()).toEqual(readdirSync("assets/portraits/gallery"));
});

test("no portrait comes up twice until every grown-up has had a turn", () => {
  const given = [];
  for (let count = 0; count < 28; count++) given.push(freshPortrait(given, 5));
  expect(new Set(given).size).toBe(28);
  expect(given).not.toContain(galleryPath("girl"));
});
