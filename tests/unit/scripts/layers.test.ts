import { expect, test } from "vitest";
import { faultOf } from "../../../scripts/lint/layers.mjs";

const complaint = (file: string, specifier: string) => faultOf(`${process.cwd()}/src/${file}`, specifier);

test.each([
  ["rules/dice.ts", "../referee/desk", /rules\/ may not import referee/],
  ["ui/window.ts", "../features/map", /ui\/ may not import features/],
  ["foundry/world.ts", "../api", /foundry\/ may not import api/],
  ["features/map/window.ts", "../table/window", /through its index/],
  ["features/conflict/show.ts", "../table", /circle: features.table.index.ts → .*conflict.show.ts/],
  ["features/map/window.ts", "./index", /circle/],
  ["rules/dice.ts", "./conflict/score", /circle/],
  ["features/map/pure/fit.ts", "../../../foundry/i18n", /pure/],
  ["features/map/pure/fit.ts", "../window", /pure/],
])("lint refuses %s importing %s", (file, specifier, why) => {
  expect(complaint(file, specifier)).toMatch(why);
});

test.each([
  ["spark.ts", "./features/map"],
  ["features/map/window.ts", "../../ui/morph"],
  ["features/map/window.ts", "../terms"],
  ["features/map/window.ts", "./pure/fit"],
  ["features/map/window.ts", "d3-force"],
  ["features/map/pure/fit.ts", "../../../util/values"],
  ["features/map/pure/fit.ts", "./geometry"],
])("lint allows %s to import %s", (file, specifier) => {
  expect(complaint(file, specifier)).toBeUndefined();
});
