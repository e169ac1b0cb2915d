import { describe, expect, test, vi } from "vitest";
import { shippedLanguage } from "../../../../scripts/build/languages";
import { GRAMMARS, withGrammar } from "../../../../src/rules/grammar";
import { inTerms } from "../../../../src/rules/wording";
import { changedTerms, publishedTerms, type TermsChange } from "../../../../src/rules/terms";

const flat = (texts, prefix = "") =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
const TEXTS = {
  en: Object.fromEntries(flat(shippedLanguage("lang/en"))),
  fr: Object.fromEntries(flat(shippedLanguage("lang/fr"))),
};
const termsOf = (change: TermsChange, code = "en") =>
  withGrammar(changedTerms(publishedTerms(), change), code);
const reword = (code: string, change: TermsChange, text: string) =>
  inTerms(GRAMMARS[code], termsOf(change, code).words)(text);

/** A client in this language. As in Foundry, a text that the language lacks is given in English. */
async function client(lang: string) {
  const translations = { ...TEXTS[lang] };
  const localize = (key) => translations[key] ?? TEXTS.en[key] ?? key;
  const has = (key, fallback = true) => key in translations || (fallback && key in TEXTS.en);
  const format = (key, data) => localize(key).replace(/\{(\w+)\}/g, (_blank, name) => data[name]);
  vi.stubGlobal("game", { i18n: { lang, translations, localize, has, format } });
  vi.stubGlobal("foundry", { utils: { setProperty: Reflect.set } });
  vi.resetModules();
  return { ...(await import("../../../../src/foundry/i18n")), translations };
}

async function textsWith(code: string, terms) {
  const { t, useTerms } = await client(code);
  useTerms(terms);
  return Object.fromEntries(KEYS.map((key) => [key, t(key)]));
}

const OWN = termsOf({
  terms: { body: "Qa", heart: "Qb", mind: "Qc", spark: "Qd", influence: "Qe", faction: "Qf", face: "Qg" },
});
const KEYS = Object.keys(TEXTS.en).filter((key) => !/^SPARK\.(Marked|Terms\.Form)\./.test(key));
/** Each text once every term is renamed, without its blanks and the targets of its links. */
async function renamed(code: string) {
  const texts = await textsWith(code, OWN);
  return Object.fromEntries(KEYS.map((key) => [key, texts[key].replace(/\{\w+\}|\]\(\w+\)/g, "")]));
}

describe("no text hard-codes a term", async () => {
  const [en, fr] = [await renamed("en"), await renamed("fr")];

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
    const isAgreeing = (key: string) =>
      new RegExp(term + agreeing, "u").test(TEXTS.fr[key.replace("SPARK", "SPARK.Marked")] ?? TEXTS.fr[key]);
    expect(KEYS.filter(isAgreeing)).toEqual([]);
  });

  test("in a world option, which Foundry words itself", () => {
    expect(
      KEYS.filter((key) => key.startsWith("SPARK.Option.") && /Q[a-g]\b/.test(`${en[key]} ${fr[key]}`)),
    ).toEqual([]);
  });

  test("by an article before the name of an Attribute", () => {
    expect(KEYS.filter((key) => /\ban? \{attribute\}/i.test(TEXTS.en[key]))).toEqual([]);
    expect(KEYS.filter((key) => /\b(de|du|le|la|au|une?) \{attribute\}/i.test(TEXTS.fr[key]))).toEqual([]);
  });
});

test.each(["en", "fr"])("with the published terms, no text in %s changes or shows a mark", async (code) => {
  const texts = await textsWith(code, publishedTerms());
  expect(KEYS.filter((key) => texts[key] !== TEXTS[code][key])).toEqual([]);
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
  expect(reword("en", { terms }, before)).toBe(after);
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
  expect(reword("fr", { terms }, before)).toBe(after);
});

test("the GM's plural, gender and first sound are the ones used", () => {
  const change = {
    terms: { face: "Hero" },
    details: { face: { plural: "Heroes", gender: "feminine", onset: "vowel" } },
  };
  expect(reword("en", change, "a Face, two Faces")).toBe("an Hero, two Heroes");
  expect(reword("fr", change, "un Visage")).toBe("une Hero");
});

test("only the terms' own keys are patched, without markup where Foundry may read HTML", async () => {
  const { t, useTerms, translations } = await client("en");
  const terms = { body: "Mind", mind: "Body", influence: "<i>Luck", face: "<b>" };
  useTerms(termsOf({ terms, details: { body: { hint: "For deeds." } } }));
  expect(
    Object.fromEntries(Object.entries(translations).filter(([key, text]) => text !== TEXTS.en[key])),
  ).toEqual({
    "SPARK.Attribute.body": "Mind",
    "SPARK.Attribute.mind": "Body",
    "SPARK.Common.InfluenceName": "<i>Luck",
    "TYPES.Actor.face": "‹b›",
  });
  expect(t("Attribute.body")).toBe("Mind");
  expect(t("AttributeHint.body")).toBe("For deeds.");
  expect(t("Summary.Refreshed", { name: "Body $&" })).toMatch(/^Body \$& gets .* 1 <i>Luck\.$/);
  useTerms(publishedTerms());
  expect(translations).toEqual(TEXTS.en);
});

test("a user whose language Spark lacks reads the game's terms in English", async () => {
  const { t, useTerms } = await client("de");
  useTerms(termsOf({ terms: { faction: "Order" } }));
  expect(t("Moment.Revealed.faction")).toBe("An Order comes to light");
});

test("a language that has texts and no grammar gets the game's nouns, and nothing else changes", async () => {
  const { t, useTerms, translations } = await client("de");
  translations["SPARK.Terms.Form.Name.faction"] = "Fraktion";
  translations["SPARK.Moment.Revealed.faction"] = "Eine Fraktion tritt hervor";
  useTerms(termsOf({ terms: { faction: "Gilde" } }));
  expect(t("Moment.Revealed.faction")).toBe("Eine Gilde tritt hervor");
});

test.each([
  ["en", 0, "other"],
  ["en", 1, "one"],
  ["fr", 0, "one"],
  ["fr", 2, "other"],
  ["fr", 1_000_000, "other"],
])("in %s, a count of %i takes the form “%s”", async (code, count, form) => {
  const { t } = await client(code);
  expect(t("Moment.Refresh.Note", { count })).toBe(TEXTS[code][`SPARK.Moment.Refresh.Note.${form}`]);
});
