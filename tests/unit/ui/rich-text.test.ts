import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeParagraphs } from "../../../src/ui/forms/rich-text";

const merged = (base: string, theirs: string, mine: string) =>
  mergeParagraphs([...base], [...theirs], [...mine]).join("");

test.each([
  ["both add to the end", "a", "aT", "aM", "aTM"],
  ["each changes another paragraph", "abc", "Tbc", "abM", "TbM"],
  ["both change the same one", "abc", "aTc", "aMc", "aTMc"],
  ["one removes what the other left alone", "abc", "abcT", "ac", "acT"],
  ["one removes what the other changed", "ab", "a", "aM", "aM"],
])("%s", (_what, base, theirs, mine, expected) => {
  expect(merged(base, theirs, mine)).toBe(expected);
});

test("nothing that either of them wrote is lost", () => {
  const text = fc.array(fc.constantFrom(..."abcdefg"), { maxLength: 6 });
  const property = fc.property(text, text, text, (base, theirs, mine) => {
    const written = [...theirs, ...mine].filter((paragraph) => !base.includes(paragraph));
    expect(mergeParagraphs(base, theirs, mine)).toEqual(expect.arrayContaining(written));
  });
  fc.assert(property, { seed: 1 });
});
