/** Finds the two Factions that a line ties together. */
import type { Tie } from "../../../rules/tie";
import { fold, textKey } from "../../../util/text";
import { clean } from "./phrases";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const LETTER = /[\p{L}\p{N}]/u;
const ARTICLE = /^(the|les?|la|l)$/;
const BOTH = /^(and|et|&|\/|\+|,|vs\.?|<-+>|↔|[-–—])$/i;
const ONE_WAY = /^(-+>|→|=>)$/;

interface Mention {
  name: string;
  start: number;
  end: number;
}

const withoutMarks = (text: string): string =>
  text
    .trim()
    .replace(/^[-–—:,] ?/, "")
    .replace(/\.$/, "");

export class FactionNames {
  readonly #exact: Map<string, string>;
  /** By their folded words, without an article. */
  readonly #names = new Map<string, string>();
  /** By their last word, as in "the Wardens" for the Dike Wardens. Blank where two share it. */
  readonly #shortNames = new Map<string, string>();
  #longest = 0;

  constructor(names: string[]) {
    this.#exact = new Map(names.map((name) => [textKey(name), name]));
    for (const name of names) {
      const words = fold(name).match(WORD) ?? [];
      const own = words.length > 1 && ARTICLE.test(words[0] ?? "") ? words.slice(1) : words;
      this.#names.set(own.join(" "), name);
      const last = own.at(-1) ?? "";
      this.#shortNames.set(last, this.#shortNames.has(last) ? "" : name);
      this.#longest = Math.min(12, Math.max(this.#longest, own.length));
    }
  }

  /** The Factions that a text names, in any letter case, with or without their articles. */
  mentionsIn(text: string): Mention[] {
    const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
      key: fold(word),
      hasCapital: /^\p{Lu}/u.test(word),
      start: index,
      end: index + word.length,
    }));
    const mentions: Mention[] = [];
    for (let at = 0; at < words.length; at++) {
      for (let length = this.#longest; length > 0; length--) {
        const run = words.slice(at, at + length);
        const key = run.map((word) => word.key).join(" ");
        const name = this.#names.get(key) ?? (run[0]?.hasCapital ? this.#shortNames.get(key) : undefined);
        if (!name) continue;
        const first = ARTICLE.test(words[at - 1]?.key ?? "") ? words[at - 1] : run[0];
        mentions.push({ name, start: first?.start ?? 0, end: run.at(-1)?.end ?? 0 });
        at += run.length - 1;
        break;
      }
    }
    return mentions;
  }

  /** A tie whose two Factions are in bold, as an export writes it. Its words are taken as they are. */
  boldTie(parts: string[]): Tie | undefined {
    const [before, one = "", between = "", other = "", after] = parts.map(clean);
    const [from, to] = [this.#exact.get(textKey(one)), this.#exact.get(textKey(other))];
    if (parts.length !== 5 || before || !from || !to) return undefined;
    if (!after) return between ? { from, text: between, to, mutual: false } : undefined;
    return /^(and|et)$/.test(between) ? { from, text: after, to, mutual: true } : undefined;
  }

  /** The tie that a sentence of prose states, if it says nothing else. "A - rivals of B" is an entry for A. */
  tieStatedIn(sentence: string): Tie | undefined {
    const { tie, isWhole } = this.tieIn(sentence) ?? {};
    return isWhole && tie?.from !== tie?.to && !/[,:(]| [-–—] /.test(sentence) ? tie : undefined;
  }

  /**
   * "A spies on B", "A and B are at war" or "A → B: spies on". In a Faction's own entry, it is the `subject`.
   * `isWhole` is false if the line says more than the tie does.
   */
  tieIn(line: string, subject?: string): { tie: Tie; isWhole: boolean } | undefined {
    const mentions = this.mentionsIn(line);
    const implied = mentions.length === 1 && subject ? this.#exact.get(textKey(subject)) : undefined;
    const [from, to] = implied ? [{ name: implied, start: 0, end: 0 }, ...mentions] : mentions;
    if (!from || !to || LETTER.test(line.slice(0, from.start))) return undefined;
    const between = line.slice(from.end, Math.max(from.end, to.start)).trim();
    const after = withoutMarks(line.slice(to.end));
    const isAfter = !between || BOTH.test(between) || ONE_WAY.test(between);
    const text = isAfter ? after : withoutMarks(between).replace(/^[-–]+ ?| ?(-+>|→)$/g, "");
    const tie = { from: from.name, text, to: to.name, mutual: isAfter && !ONE_WAY.test(between) };
    return text ? { tie, isWhole: isAfter || !LETTER.test(after) } : undefined;
  }
}
