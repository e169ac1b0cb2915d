import { diff3Merge } from "node-diff3";

/**
 * Joins two people's edits of one text, paragraph by paragraph. What either of them wrote is kept,
 * so a paragraph that both changed appears twice: theirs, then mine.
 */
export function mergeParagraphs(base: string[], theirs: string[], mine: string[]): string[] {
  return diff3Merge(theirs, base, mine).flatMap(({ ok = [], conflict }) => {
    if (!conflict) return ok;
    const { a, o, b } = conflict;
    const isKept = (each: string): boolean => !o.includes(each) || (a.includes(each) && b.includes(each));
    return [...a, ...b.filter((each) => !a.includes(each))].filter(isKept);
  });
}
