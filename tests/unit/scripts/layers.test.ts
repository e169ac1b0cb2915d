import { Linter } from "eslint";
import { expect, test } from "vitest";
import { layers } from "../../../scripts/lint/layers.mjs";

function complaints(file: string, code: string) {
  const config = {
    files: ["**/*.ts"],
    plugins: { spark: { rules: { layers } } },
    rules: { "spark/layers": 2 },
  };
  return new Linter().verify(code, config, `${process.cwd()}/src/${file}`).map(({ message }) => message);
}

test.each([
  ["rules/dice.ts", `import "../referee/desk";`, /rules\/ may not import referee/],
  ["ui/window.ts", `import("../features/map");`, /ui\/ may not import features/],
  ["foundry/world.ts", `export * from "../api";`, /foundry\/ may not import api/],
  ["features/map/window.ts", `import("../table/window");`, /through its index/],
  ["features/conflict/show.ts", `import "../table";`, /circle: features.table.index.ts → .*conflict.show.ts/],
  ["rules/dice.ts", `import("./conflict/score");`, /circle/],
  ["features/map/pure/fit.ts", `import "../../../foundry/i18n";`, /pure/],
  ["features/map/pure/fit.ts", `import "../window";`, /pure/],
])("lint refuses %s: %s", (file, code, why) => {
  expect(complaints(file, code)).toEqual([expect.stringMatching(why)]);
});

test.each([
  ["spark.ts", `import "./features/map";`],
  [
    "features/map/window.ts",
    `import "../../ui/morph"; import "../terms"; import "./pure/fit"; import "d3-force";`,
  ],
  ["features/map/pure/fit.ts", `import "../../../util/values"; import "./geometry";`],
])("lint allows %s: %s", (file, code) => {
  expect(complaints(file, code)).toEqual([]);
});
