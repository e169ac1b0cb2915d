/**
 * Puts a game's own terms into one of Spark's texts, which are written with the published ones. A text in `lang/`
 * may hold two marks. The build ships each text without them, and a marked copy under `SPARK.Marked`.
 * - `<Spark>` is the Attribute. Without the brackets, the word is the game's name.
 * - `cach[ée|é]` agrees with the term before it, or else the one after it: first as written, then in the other
 *   gender. `[ée|é|faction]` names the term.
 */
import { isolated } from "../util/direction";
import { SPARK_MARK, type Forms, type Grammar } from "./grammar";
import { TERMS, type Term, type Terms, type Word } from "./terms";

const AGREEMENT = /\[(\p{L}*)\|(\p{L}*)(?:\|(\w+))?\]/gu;

export function unmarked(text: string): string {
  return text.replaceAll(SPARK_MARK, "Spark").replace(AGREEMENT, "$1");
}

/** A word with the space after it, which an elided one lacks. */
const spaced = (word: string): string => (word.endsWith("’") ? word : `${word} `);
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function formOf(forms: Forms, isFeminine: boolean, isBeforeVowel: boolean): string {
  const [masculine, feminine = masculine, ...beforeVowel] = forms;
  return (isBeforeVowel ? beforeVowel[Number(isFeminine)] : undefined) ?? (isFeminine ? feminine : masculine);
}

/** Gives a function that rewords a text, marked or not. It goes only by the grammar that `words` hold. */
export function inTerms(grammar: Grammar, words: Terms["words"]): (text: string) => string {
  const forms = grammar.leading.flatMap((each) => each.flatMap((form) => (form ? spaced(form) : [])));
  const longestFirst = forms.toSorted((a, b) => b.length - a.length);
  const article = new RegExp([...longestFirst, ...longestFirst.map(capital)].join("|"), "gu");
  const nouns = Object.values(grammar.published).join("|");
  /** A term, with the words that lead up to it, the bracket of a link, and the s of its plural. */
  const phrase = new RegExp(`(?<!\\p{L})((?:${article.source})*)(\\[?)(${nouns})(s?)(?!\\p{L})`, "gu");

  const termWritten = (noun?: string): Term | undefined =>
    TERMS.find((term) => grammar.published[term] === noun);

  function termNear(text: string, at: number): Term | undefined {
    const phrases = [...text.matchAll(phrase)];
    return termWritten((phrases.findLast(({ index }) => index < at) ?? phrases[0])?.[3]);
  }

  function withAgreement(text: string): string {
    return text.replace(AGREEMENT, (_mark, written: string, other: string, named?: string, at = 0) => {
      const term = TERMS.find((each) => each === named) ?? termNear(text, Number(at));
      if (!term || !words[term].name) return written;
      return (words[term].gender === "feminine") === grammar.feminine.includes(term) ? written : other;
    });
  }

  /** Works back from the noun, since each word's form depends on the sound of the next. */
  function leadingUpTo({ gender, onset }: Word, leading: string): string {
    let result = "";
    let isBeforeVowel = onset === "vowel";
    // A grammar with no leading words has an empty pattern, which matches the empty text.
    for (const written of (leading.match(article) ?? []).filter(Boolean).toReversed()) {
      const word = written.trim().toLowerCase();
      const itsForms = grammar.leading.find((each) => each.includes(word)) ?? [word];
      const form = formOf(itsForms, gender === "feminine", isBeforeVowel);
      result = spaced(written === capital(written) ? capital(form) : form) + result;
      isBeforeVowel = grammar.startsWithVowel(form);
    }
    return result;
  }

  return (text) =>
    withAgreement(text).replace(phrase, (whole, leading: string, link: string, noun: string, s: string) => {
      const term = termWritten(noun);
      if (!term || !words[term].name) return unmarked(whole);
      const name = (s && words[term].plural) || words[term].name;
      // A text may link to the glossary, as "[label](word)". Brackets in a name would break that.
      const safe = text.includes("](") ? name.replaceAll("[", "［").replaceAll("]", "］") : name;
      return leadingUpTo(words[term], leading) + link + isolated(safe);
    });
}
