import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSettingFile, writeSettingFile } from "../../../../src/campaign/files/pure/setting-read";
import { fileTermsOf, termsIn } from "../../../../src/campaign/files/pure/setting-terms";
import { changedTerms, publishedTerms } from "../../../../src/rules/terms";

const SALTMARSH = JSON.parse(readFileSync("tests/fixtures/settings/saltmarsh.json", "utf8"));
const read = (text: string) => readSettingFile(text);
const withTerms = (more: object) => read(JSON.stringify({ ...SALTMARSH, version: 2, ...more }));

test("a game's terms come back from its file as they were", () => {
  const terms = changedTerms(publishedTerms(), {
    terms: { body: "Smoke", face: "Hero" },
    details: { face: { plural: "Heroes", gender: "feminine" }, mind: { icon: "moon", hint: "For dreams." } },
    off: ["heart"],
  });
  expect(termsIn(read(writeSettingFile({ ...withTerms({}), ...fileTermsOf(terms) })))).toEqual(terms);
});

test("a file says nothing of published terms, and one that says nothing has them", () => {
  expect([fileTermsOf(publishedTerms()), termsIn(withTerms({}))]).toEqual([{}, publishedTerms()]);
});

test("a term may be just its name", () => {
  expect(termsIn(withTerms({ terms: { Influence: " Luck " } })).words.influence.name).toBe("Luck");
});

test.each([
  [{ terms: { body: "x".repeat(31) } }, "Terms.Refusal.TooLong"],
  [{ terms: { body: "Luck", influence: "luck" } }, "Terms.Refusal.Twice"],
  [{ terms: { harm: "Stress" } }, "Sharing.Refusal.Unknown"],
  [{ off: ["Spark"] }, "Terms.Refusal.SparkStays"],
])("%j is refused", (more, key) => {
  expect(() => withTerms(more)).toThrow(key);
});
