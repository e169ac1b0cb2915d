/** Notes as a tree of plain words, which is what every later step reads. */
import { Refusal } from "../../../rules/refusal";

export interface Block {
  /** An `aside` is a task or a line of code, which describes nothing. A `secret` holds the GM's own. */
  form: "heading" | "line" | "item" | "aside" | "secret";
  text: string;
  /** The same words, cut where bold starts and ends. Every second part is bold. */
  parts: string[];
  /** A heading's level. */
  rank: number;
  /** Whether it is a later line of a paragraph. */
  follows: boolean;
  children: Block[];
}

export function blockOf(form: Block["form"], text: string, children: Block[] = []): Block {
  return { form, text, parts: [text], rank: Infinity, follows: false, children };
}

/** The bold words that a block starts with. */
export function leadOf({ parts: [before = "", lead = ""] }: Block): string {
  return /[\p{L}\p{N}]/u.test(before) ? "" : lead.trim();
}

/** Every line of some blocks, in order. */
export function linesOf(blocks: Block[]): string[] {
  return blocks.flatMap(({ text, children }) => [text, ...linesOf(children)]).filter(Boolean);
}

/** The most levels of lists, headings or folders. */
const MOST_LEVELS = 32;

export function checkDepth(depth: number): void {
  if (depth > MOST_LEVELS) throw new Refusal("Notes.Refusal.TooDeep", { limit: MOST_LEVELS });
}
