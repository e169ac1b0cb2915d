import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listFiles } from "../../../scripts/packs/files";

const RULES_PAGE = "docs/manual/11-rulings.md";
const defined = readFileSync(RULES_PAGE, "utf8").match(/(?<=^- \*\*)[A-Z]\d+(?=\.)/gm);

/** A code stands as a word of its own. One that is a whole string is a name in a test's data. */
const CODE = /(?<![\w#-])[ACESO]\d{1,2}\b(?!")/g;

const files = ["src", "templates", "tests", "docs"]
  .flatMap((folder) => listFiles(".", folder))
  .filter((file) => /\.(ts|hbs|md)$/.test(file));

test("each rule has a code of its own", () => {
  expect(defined).toEqual([...new Set(defined)]);
});

test("every code that the source, the tests or the docs cite is on the rules page", () => {
  const cited = files.flatMap((file) =>
    (readFileSync(file, "utf8").match(CODE) ?? []).map((code) => ({ file, code })),
  );
  expect(cited).toContainEqual({ file: "src/rules/conflict/bidding.ts", code: "C9" });
  expect(cited.filter(({ code }) => !defined.includes(code))).toEqual([]);
});
