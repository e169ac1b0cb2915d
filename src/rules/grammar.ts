/** What English and French need, to keep a sentence right when one of its nouns changes. */
import { perTerm, PUBLISHED, type Term, type Terms, type Word } from "./terms";
import { fold } from "../util/text";

/** How an English text writes the Attribute, to tell it from the game. */
export const SPARK_MARK = "<Spark>";

/** A word before a noun: masculine and feminine, then the same two before a vowel. Those left out repeat. */
export type Forms = readonly [string, string?, string?, string?];

export interface Grammar {
  /** How each term is written in the texts. A plural adds an s. */
  published: Record<Term, string>;
  feminine: Term[];
  /** The words that can come between the start of a noun phrase and its noun. */
  leading: Forms[];
  plural(name: string): string;
  startsWithVowel(name: string): boolean;
}

const fixed = (words: string): Forms[] => words.split(" ").map((word) => [word]);

function englishPlural(word: string): string {
  if (/(s|x|z|ch|sh)$/i.test(word)) return `${word}es`;
  return /[^aeiou]y$/i.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

function frenchPlural(word: string): string {
  if (/[sxz]$/i.test(word)) return word;
  if (/(au|eu)$/i.test(word)) return `${word}x`;
  return /al$/i.test(word) ? `${word.slice(0, -1)}ux` : `${word}s`;
}

const ENGLISH: Grammar = {
  published: { ...PUBLISHED.en, spark: SPARK_MARK },
  feminine: [],
  leading: [["a", "a", "an", "an"]],
  // "Houses of Cards", but "Noble Houses".
  plural: (name) => name.replace(/[a-z]+(?= of |$)/i, englishPlural),
  startsWithVowel: (name) => /^(?!uni|u[st][aeiou]|eu|one\b)[aeiou]|^(hono|hour|heir)/.test(fold(name)),
};

const FRENCH: Grammar = {
  published: PUBLISHED.fr,
  feminine: ["spark", "influence", "faction"],
  leading: [
    ["du", "de la", "de l’", "de l’"],
    ["au", "à la", "à l’", "à l’"],
    ["le", "la", "l’", "l’"],
    ["de", "de", "d’", "d’"],
    ["que", "que", "qu’", "qu’"],
    ["ce", "cette", "cet", "cette"],
    ["mon", "ma", "mon", "mon"],
    ["son", "sa", "son", "son"],
    ["nouveau", "nouvelle", "nouvel", "nouvelle"],
    ["un", "une"],
    ["aucun", "aucune"],
    ["quel", "quelle"],
    ["quels", "quelles"],
    ["premier", "première"],
    ["second", "seconde"],
    ["dernier", "dernière"],
    ["seul", "seule"],
    ["seuls", "seules"],
    ["tout", "toute"],
    ["tous", "toutes"],
    ["nouveaux", "nouvelles"],
    ...fixed("les des ces ses vos votre leur leurs autre autres propre propres même mêmes deux"),
  ],
  // "Maisons nobles", but "Chefs de clan".
  plural: (name) =>
    name.replace(/^.+?(?= (?:d[eu]s? |d[’']|à |en )|$)/, (head) =>
      head.replace(/\p{sc=Latin}+/gu, frenchPlural),
    ),
  startsWithVowel: (name) => /^(?!h(ai|am|ar|as|au|er[ao]|on[t]|or[d]))[aeiouh]/.test(fold(name)),
};

export const GRAMMARS: Partial<Record<string, Grammar>> & { en: Grammar } = { en: ENGLISH, fr: FRENCH };

const FEMININE_ENDING = /^\S*(ion|son|té|eur|(?<!ag|[èiu]m|ism|ult|ôn|ôl|dr|tr|pl|air|oir)e)(\s|$)/i;

/**
 * Fills each blank of a renamed term with its regular form in this language. Terms are stored that way, so that they
 * read the same for everyone, and the GM can correct a form that is wrong.
 */
export function wordWithGrammar(word: Word, language: string): Word {
  if (!word.name) return word;
  const grammar = GRAMMARS[language] ?? ENGLISH;
  return {
    ...word,
    plural: word.plural || grammar.plural(word.name),
    gender: word.gender || (FEMININE_ENDING.test(word.name) ? "feminine" : "masculine"),
    onset: word.onset || (grammar.startsWithVowel(word.name) ? "vowel" : "consonant"),
  };
}

export function withGrammar({ words, off }: Terms, language: string): Terms {
  return { words: perTerm((term) => wordWithGrammar(words[term], language)), off };
}
