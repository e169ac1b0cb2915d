/** A game's own words, and the Attributes that it does without (O5). Stored keys and commands never change. */
import { sameText, trimmed } from "../util/text";
import { ATTRIBUTES, attributesOf, type Attribute, type Person } from "./person";
import { Refusal } from "./refusal";

export const TERMS = [...ATTRIBUTES, "influence", "faction", "face"] as const;
export type Term = (typeof TERMS)[number];

export const GENDERS = ["masculine", "feminine"] as const;
export const ONSETS = ["consonant", "vowel"] as const;

/** The icons that a term can have. Each term's own has its name. */
export const TERM_ICONS = [
  ...TERMS,
  ...(["smoke", "sun", "moon", "drop", "leaf", "peak", "sword", "key", "coin", "tower"] as const),
  ...(["crown", "eye", "book", "talent", "setting", "people"] as const),
];
export type TermIcon = (typeof TERM_ICONS)[number];

const TERM_LIMITS = { name: 30, plural: 40, hint: 200 } as const;

/** What a sentence or a screen needs to know besides a term's name. A blank one is as published. */
export interface Details {
  plural: string;
  gender: (typeof GENDERS)[number] | "";
  /** The sound that it starts with, which decides between "a" and "an". */
  onset: (typeof ONSETS)[number] | "";
  icon: TermIcon | "";
  /** What an Attribute is for. */
  hint: string;
}

export interface Word extends Details {
  /** Blank while it has its published name, which each user reads in their own language. */
  name: string;
}

export interface Terms {
  words: Record<Term, Word>;
  off: Attribute[];
}

/** What `setTerms` is given. All that it leaves out stays as it is. */
export interface TermsChange {
  terms?: Partial<Record<Term, string>>;
  details?: Partial<Record<Term, Partial<Details>>>;
  off?: Attribute[];
}

/** The published names, in the languages that Spark comes in. */
export const PUBLISHED = {
  en: {
    body: "Body",
    heart: "Heart",
    mind: "Mind",
    spark: "Spark",
    influence: "Influence",
    faction: "Faction",
    face: "Face",
  },
  fr: {
    body: "Corps",
    heart: "Cœur",
    mind: "Esprit",
    spark: "Étincelle",
    influence: "Influence",
    faction: "Faction",
    face: "Visage",
  },
} satisfies Record<string, Record<Term, string>>;

export function perTerm<T>(valueOf: (term: Term) => T): Record<Term, T> {
  return Object.fromEntries(TERMS.map((term) => [term, valueOf(term)])) as Record<Term, T>;
}

export const blankWord = (): Word => ({ name: "", plural: "", gender: "", onset: "", icon: "", hint: "" });

export function publishedTerms(): Terms {
  return { words: perTerm(blankWord), off: [] };
}

export function isPublished({ words, off }: Terms): boolean {
  return off.length === 0 && TERMS.every((term) => Object.values(words[term]).every((value) => value === ""));
}

export function requireOn(person: Pick<Person, "attributes">, attribute: Attribute): void {
  if (!attributesOf(person).includes(attribute)) throw new Refusal("Terms.Refusal.Off");
}

/** One line of text within its limit. Foundry would read braces in a sentence as a blank to fill. */
function checked(text: string, field: keyof typeof TERM_LIMITS): string {
  const line = trimmed(text.replace(/\s+/g, " "));
  const most = TERM_LIMITS[field];
  if (Array.from(line).length > most) throw new Refusal("Terms.Refusal.TooLong", { text: line, most });
  if (/[{}]/.test(line)) throw new Refusal("Terms.Refusal.Braces");
  return line;
}

function changedWord(term: Term, old: Word, given: string | undefined, details: Partial<Details> = {}): Word {
  const typed = given === undefined ? old.name : checked(given, "name");
  if (given !== undefined && !typed) throw new Refusal("Terms.Refusal.Blank", { most: TERM_LIMITS.name });
  const name = typed === PUBLISHED.en[term] ? "" : typed;
  // The grammar and the meaning of one name are no use for another.
  const kept = name === old.name ? old : { ...blankWord(), icon: old.icon };
  return {
    name,
    plural: checked(details.plural ?? kept.plural, "plural"),
    gender: details.gender ?? kept.gender,
    onset: details.onset ?? kept.onset,
    icon: details.icon ?? kept.icon,
    hint: checked(details.hint ?? kept.hint, "hint"),
  };
}

/** No two terms may read alike, in either language. */
function requireDistinct(words: Terms["words"]): void {
  for (const published of Object.values(PUBLISHED)) {
    const names = TERMS.map((term) => words[term].name || published[term]);
    const twice = names.find((name, index) => names.findIndex((other) => sameText(other, name)) !== index);
    if (twice) throw new Refusal("Terms.Refusal.Twice", { text: twice });
  }
}

function checkedOff(given: Attribute[]): Attribute[] {
  const off = ATTRIBUTES.filter((attribute) => given.includes(attribute));
  if (off.includes("spark")) throw new Refusal("Terms.Refusal.SparkStays");
  if (off.length > ATTRIBUTES.length - 2) throw new Refusal("Terms.Refusal.TooFew");
  return off;
}

/** The terms after a change, or a `Refusal`. */
export function changedTerms(before: Terms, { terms, details, off = before.off }: TermsChange): Terms {
  const words = perTerm((term) => changedWord(term, before.words[term], terms?.[term], details?.[term]));
  requireDistinct(words);
  return { words, off: checkedOff(off) };
}

/** The change that turns any terms into these. */
export function changeTo({ words, off }: Terms): Required<TermsChange> {
  return {
    terms: perTerm((term) => words[term].name || PUBLISHED.en[term]),
    details: perTerm((term) => {
      const { name: _name, ...details } = words[term];
      return details;
    }),
    off,
  };
}
