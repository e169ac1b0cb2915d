import { expect, test } from "vitest";
import { matches, sameText, searchWords, spansOf, trimmed } from "../../../src/util/text";

test.each([
  ["Élève", "eleve"],
  ["Élève".normalize("NFD"), "élève"],
  ["cœur", "coeur"],
  ["coeur", "CŒUR"],
  ["Łódź", "lodz"],
  ["Αθήνα", "αθηνα"],
  ["Οδυσσέας", "ΟΔΥΣ"],
  ["Straße", "strasse"],
  ["İstanbul", "istanbul"],
  ["Đà Nẵng", "nang da"],
  ["Алёна", "алена"],
  ["שָׁלוֹם", "שלום"],
  ["مُحَمَّد", "محمد"],
  ["ｶﾞｲﾄﾞ", "ガイド"],
  ["l’aube", "l'aube"],
  ["anyone", " "],
])("%s is found by %s", (text, query) => {
  expect(matches(text, query)).toBe(true);
});

test.each([
  ["काम", "कम"],
  ["がき", "かき"],
  ["한", "하"],
  ["Éloïse", "eloise martin"],
])("%s is not found by %s", (text, query) => {
  expect(matches(text, query)).toBe(false);
});

test("a match is marked where it is in the text, though folding changes the length", () => {
  const text = `Sœur ${"Éloïse".normalize("NFD")} of Łódź, 👩‍🚀 Straße`;
  const marked = spansOf(text, searchWords("soeur eloise lodz strasse")).map((span) => text.slice(...span));
  expect(marked).toEqual(["Sœur", "Éloïse".normalize("NFD"), "Łódź", "Straße"]);
});

test("two texts are the same apart from capitals, spacing, encoding and a full stop, but not accents", () => {
  expect(sameText(" L’Élève  perdu\u200b", "l'élève\u00a0perdu".normalize("NFD"))).toBe(true);
  expect(sameText("Respect must be earned. ", "Respect must be earned")).toBe(true);
  expect(sameText("pêche", "péché")).toBe(false);
});

test.each(["\u200b", " \u200c\u200d\u2060 ", "\ufeff\u00ad", "\u3164", "\u2800\u200f"])(
  "%j is blank",
  (text) => {
    expect(trimmed(text)).toBe("");
  },
);

test.each(["👩\u200d🚀", "می\u200cخواهم", "?"])("%s is kept whole", (text) => {
  expect(trimmed(` ${text} `)).toBe(text);
});
