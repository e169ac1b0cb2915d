import { describe, expect, test } from "vitest";
import { shippedLanguage } from "../../../../scripts/build/languages";
import { GRAMMARS } from "../../../../src/features/terms/pure/grammar";
import { nounOf, Reteller } from "../../../../src/features/terms/pure/retell";
import { markedText, retold } from "../../../../src/features/terms/pure/texts";
import { changedTerms, publishedTerms, type TermsChange } from "../../../../src/rules/terms";

const flat = (texts, prefix = "") =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
const TEXTS = {
  en: Object.fromEntries(flat(shippedLanguage("lang/en"))),
  fr: Object.fromEntries(flat(shippedLanguage("lang/fr"))),
};
const termsOf = (change: TermsChange) => changedTerms(publishedTerms(), change);
const retell = (code: string, change: TermsChange, text: string) =>
  new Reteller(GRAMMARS[code], termsOf(change)).retell(text);

const OWN = termsOf({
  terms: { body: "Qa", heart: "Qb", mind: "Qc", spark: "Qd", influence: "Qe", faction: "Qf", face: "Qg" },
});
const KEYS = Object.keys(TEXTS.en).filter((key) => !/^SPARK\.(Marked|Terms\.Form)\./.test(key));
/** Each text once every term is renamed, without its blanks and the targets of its links. */
function renamed(code: string) {
  const texts = { ...TEXTS[code], ...retold(TEXTS[code], GRAMMARS[code], OWN) };
  return Object.fromEntries(KEYS.map((key) => [key, texts[key].replace(/\{\w+\}|\]\(\w+\)/g, "")]));
}

describe("no text hard-codes a term", () => {
  const [en, fr] = [renamed("en"), renamed("fr")];

  test("in another spelling, such as in lower case", () => {
    expect(
      KEYS.filter((key) =>
        /\b(factions?|influences?|FACES?|BODY|HEART|MIND)\b|Faction|Influence/.test(en[key]),
      ),
    ).toEqual([]);
    expect(
      KEYS.filter((key) => /\b(factions?|influences?|visages?)\b|étincelle|coeur/i.test(fr[key])),
    ).toEqual([]);
  });

  test("as the Attribute Spark, which English writes <Spark> to tell it from the game", () => {
    expect(KEYS.filter((key) => en[key].includes("Qd") !== fr[key].includes("Qd"))).toEqual([]);
  });

  test("by a French word that agrees with it, and has no mark such as cach[ée|é]", () => {
    const term = /(Corps|Cœur|Esprit|Étincelle|Influence|Faction|Visage)s?(\]\(\w+\))?/.source;
    const agreeing = /( est| sont)? (\p{L}+(ée?|ente|elle)s?|uni(es)?|choisie?s?|incomplet)(?![\p{L}[])/u
      .source;
    const isAgreeing = (key: string) => new RegExp(term + agreeing, "u").test(markedText(TEXTS.fr, key));
    expect(KEYS.filter(isAgreeing)).toEqual([]);
  });

  test("by an article before the name of an Attribute", () => {
    expect(KEYS.filter((key) => /\ban? \{attribute\}/i.test(TEXTS.en[key]))).toEqual([]);
    expect(KEYS.filter((key) => /\b(de|du|le|la|au|une?) \{attribute\}/i.test(TEXTS.fr[key]))).toEqual([]);
  });
});

test.each(["en", "fr"])("with the published terms, no text in %s changes or shows a mark", (code) => {
  expect(retold(TEXTS[code], GRAMMARS[code], publishedTerms())).toEqual({});
  expect(KEYS.filter((key) => /<Spark>|\[\p{L}*\|/u.test(TEXTS[code][key]))).toEqual([]);
});

test.each([
  [
    { faction: "Order", face: "Envoy" },
    "A Face of a Faction; two Factions, no Faces.",
    "An Envoy of an Order; two Orders, no Envoys.",
  ],
  [{ faction: "Union", face: "Heir" }, "a Faction’s Face, or a Face", "a Union’s Heir, or an Heir"],
  [{ faction: "City of Ash", face: "Boss" }, "Factions and Faces", "Cities of Ash and Bosses"],
  [{ spark: "Ember" }, "Spark asks for a <Spark> roll.", "Spark asks for an Ember roll."],
  [{ body: "Mind", mind: "Body" }, "Body, then Mind", "Mind, then Body"],
  [{ influence: "$& <b>" }, "+{count} Influence", "+{count} $& <b>"],
  [{ faction: "[Elder]" }, "See a [Faction](faction).", "See a [［Elder］](faction)."],
])("in English, %j turns “%s” into “%s”", (terms, before, after) => {
  expect(retell("en", { terms }, before)).toBe(after);
});

test.each([
  [
    { faction: "Ordre" },
    "Cette Faction est cach[ée|é]. Pas de Faction.",
    "Cet Ordre est caché. Pas d’Ordre.",
  ],
  [
    { faction: "Culte" },
    "Le but d’une nouvelle Faction, et de la Faction",
    "Le but d’un nouveau Culte, et du Culte",
  ],
  [{ faction: "Tribunal" }, "Toutes les Factions", "Tous les Tribunaux"],
  [{ face: "Ombre noire", faction: "Maison noble" }, "deux Factions", "deux Maisons nobles"],
  [
    { face: "Égide" },
    "Seul un Visage dot[é|ée], son Visage, au Visage",
    "Seule une Égide dotée, son Égide, à l’Égide",
  ],
  [
    { influence: "Chance" },
    "L’Influence, de l’[Influence](influence), assez d’Influence",
    "La Chance, de la [Chance](influence), assez de Chance",
  ],
  [{ influence: "Honneur", body: "Hargne" }, "de l’Influence et le Corps", "de l’Honneur et la Hargne"],
])("in French, %j turns “%s” into “%s”", (terms, before, after) => {
  expect(retell("fr", { terms }, before)).toBe(after);
});

test("what the GM says of a word overrules the guess", () => {
  const { words } = termsOf({
    terms: { face: "Hero" },
    details: { face: { plural: "Heroes", gender: "feminine", onset: "vowel" } },
  });
  expect(nounOf(GRAMMARS.en, words.face)).toEqual({
    name: "Hero",
    plural: "Heroes",
    isFeminine: true,
    startsWithVowel: true,
  });
});

test("a text that Foundry may read as HTML gets no markup, and an Attribute its own hint", () => {
  const terms = termsOf({
    terms: { influence: "<i>Luck", face: "<b>" },
    details: { body: { hint: "For deeds." } },
  });
  expect(retold(TEXTS.en, GRAMMARS.en, terms)).toMatchObject({
    "SPARK.Common.InfluenceName": "<i>Luck",
    "SPARK.Tours.sheet.Influence.Title": "‹i›Luck",
    "TYPES.Actor.face": "‹b›",
    "SPARK.AttributeHint.body": "For deeds.",
  });
});
