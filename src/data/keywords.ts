/** Matches what a group wrote against the keywords of a picture. */
import { fold } from "../util/text";
import { sum } from "../util/values";

/**
 * Folded words, parted by spaces. Each also matches its plural, and one that ends in * matches any word that
 * starts so. Two joined by a hyphen match those words side by side.
 * Both languages are always tried, since a group may not write in the language of its interface.
 */
export interface Keywords {
  en: string;
  fr: string;
}

/** "Generation ship" says more than any one word, wherever it stands. */
const PAIR_WEIGHT = 4;

function fits(word: string, keyword: string): boolean {
  if (keyword.endsWith("*")) return word.startsWith(keyword.slice(0, -1));
  return [keyword, `${keyword}s`, `${keyword}x`].includes(word);
}

/**
 * The names whose keywords the text uses, best first. Early words count for more, because a name or a first
 * sentence says what a thing is, and the rest only mentions other things.
 */
export function rankByKeywords<Name extends string>(catalogue: Record<Name, Keywords>, text: string): Name[] {
  const all: string[] = fold(text).match(/\p{L}+/gu) ?? [];
  const words = [...new Set(all)];
  const pairs = new Set(all.map((word, at) => `${word}-${all[at + 1] ?? ""}`));
  const scoreOf = ({ en, fr }: Keywords): number => {
    const keywords = `${en} ${fr}`.split(" ");
    const weights = [
      ...words.map((word, at) => (keywords.some((each) => fits(word, each)) ? 1 + 4 / (at + 2) : 0)),
      ...keywords.map((each) => (pairs.has(each) ? PAIR_WEIGHT : 0)),
    ];
    return sum(weights);
  };
  return (Object.keys(catalogue) as Name[])
    .map((name) => ({ name, score: scoreOf(catalogue[name]) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ name }) => name);
}
