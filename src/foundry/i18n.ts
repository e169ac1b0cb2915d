import { GRAMMARS, SPARK_MARK, type Grammar } from "../rules/grammar";
import { ATTRIBUTES } from "../rules/person";
import type { RefusalData } from "../rules/refusal";
import { perTerm, type Terms } from "../rules/terms";
import { inTerms, unmarked } from "../rules/wording";
import { isolated } from "../util/direction";
import { withoutAngles } from "../util/html";
import { memoize } from "../util/memoize";

/** The terms' own keys. Foundry and modules read these themselves, so they are patched in Foundry's dictionary. */
const TERM_KEYS = [
  ...ATTRIBUTES.map((attribute) => `SPARK.Attribute.${attribute}`),
  "SPARK.Common.InfluenceName",
  "SPARK.Common.Factions",
  "TYPES.Item.faction",
  "TYPES.Actor.face",
];

/** What those keys said before they were patched. */
const unpatched = new Map<string, string>();

/** Gives a text by its whole key. Undefined until a game has terms of its own. */
let inOwnTerms: ((key: string) => string) | undefined;

const wholeKey = (key: string): string => (/^[A-Z]{3,}\./.test(key) ? key : `SPARK.${key}`);

/** A text in the published terms, whatever the game's own are. */
export function publishedText(key: string): string {
  return unpatched.get(wholeKey(key)) ?? game.i18n.localize(wholeKey(key));
}

/**
 * A text with its grammar marks (see rules/wording.ts). If a translation module has replaced the text, the marked
 * copy is out of date, and the plain one is used.
 */
function markedText(key: string): string {
  const plain = publishedText(key);
  const markedKey = key.replace(/^SPARK/, "$&.Marked");
  const marked = game.i18n.has(markedKey) ? game.i18n.localize(markedKey) : plain;
  return unmarked(marked) === plain ? marked : plain;
}

/** The grammar of the user's language. In one that a module adds, only the nouns change. */
function ownGrammar(): Grammar {
  const names = perTerm((term) => publishedText(`Terms.Form.Name.${term}`));
  const published = { ...names, spark: names.spark === "Spark" ? SPARK_MARK : names.spark };
  return GRAMMARS[game.i18n.lang] ?? { ...GRAMMARS.en, published, leading: [] };
}

/** Gives a function from a text's key to its wording in these terms. */
export function textsIn({ words }: Terms): (key: string) => string {
  const [own, english] = [inTerms(ownGrammar(), words), inTerms(GRAMMARS.en, words)];
  const hints = new Map<string, string>();
  for (const attribute of ATTRIBUTES.filter((each) => words[each].hint)) {
    for (const key of ["AttributeHint", "AttributeUse"])
      hints.set(`SPARK.${key}.${attribute}`, words[attribute].hint);
    hints.set(`SPARK.Glossary.${attribute}.Means`, words[attribute].hint);
  }
  return memoize((given) => {
    const key = wholeKey(given);
    // Foundry gives the English of a text that the user's language lacks.
    const reword = game.i18n.has(key, false) ? own : english;
    return hints.get(key) ?? reword(markedText(key));
  });
}

/** Makes `t` use these terms from now on. */
export function useTerms(terms: Terms): void {
  inOwnTerms = textsIn(terms);
  for (const key of TERM_KEYS) {
    unpatched.set(key, publishedText(key));
    const name = inOwnTerms(key);
    // Foundry may print the name of a document's type as HTML.
    const safe = key.startsWith("TYPES.") ? withoutAngles(name) : name;
    foundry.utils.setProperty(game.i18n.translations, key, safe);
  }
}

let plurals: Intl.PluralRules | undefined;

/** A text that depends on its `count` has the form `other`, and one for each plural category that differs. */
function pluralKey(key: string, count: unknown): string {
  if (typeof count !== "number" || !game.i18n.has(`${key}.other`)) return key;
  plurals ??= new Intl.PluralRules(game.i18n.lang);
  const form = `${key}.${plurals.select(count)}`;
  return game.i18n.has(form) ? form : `${key}.other`;
}

/**
 * Translates a key into plain text, not HTML, in the game's own terms. A key with no prefix in capitals is under
 * `SPARK.`.
 */
export function t(key: string, data?: RefusalData): string {
  const whole = pluralKey(wholeKey(key), data?.count);
  // The form that edits the terms must keep showing the published names.
  const isReworded = /^SPARK\.(?!Terms\.Form\.)/.test(whole) || TERM_KEYS.includes(whole);
  const own = isReworded ? inOwnTerms?.(whole) : undefined;
  if (!data) return own ?? game.i18n.localize(whole);
  const texts: Record<string, string> = {};
  for (const name in data) texts[name] = isolated(String(data[name]));
  if (own === undefined) return game.i18n.format(whole, texts);
  return own.replace(/\{(\w+)\}/g, (blank, name: string) => texts[name] ?? blank);
}

// These are slow to make, and Foundry reloads to change its language.
const listFormats: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

/** "Ando, Gisaku and Shimura", in the user's language. A disjunction has "or". */
export function listed(names: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return (listFormats[type] ??= new Intl.ListFormat(game.i18n.lang, { type })).format(names.map(isolated));
}

/** "+2" or "−1". */
export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value)}`;
}

/** "d8+3", in the user's language. */
export function throwName(die: number, bonus = 0): string {
  return t("Ui.Die", { faces: die }) + (bonus ? signed(bonus) : "");
}
