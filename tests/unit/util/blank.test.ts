import { expect, test } from "vitest";
import { trimmed } from "../../../src/util/blank";

test.each(["\u200b", " \u200c\u200d\u2060 ", "\ufeff\u00ad", "\u3164", "\u2800\u200f"])(
  "%j is blank",
  (text) => {
    expect(trimmed(text)).toBe("");
  },
);

test.each(["👩\u200d🚀", "می\u200cخواهم", "?"])("%s is kept whole", (text) => {
  expect(trimmed(` ${text} `)).toBe(text);
});
