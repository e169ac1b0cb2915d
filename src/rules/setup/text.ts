import { sameText, textKey, trimmed } from "../../util/text";
import { Refusal } from "../refusal";

/** The longest line that anyone can write. It keeps the Setting small, as every edit is sent to everyone. */
export const MAX_TEXT = 300;

/** A line as it is stored: on one line, trimmed, and perhaps blank. */
export function tidy(text: string, max: number = MAX_TEXT): string {
  const line = trimmed(text.replace(/\s+/g, " "));
  if (line.length > max) throw new Refusal("Setup.Refusal.TooLong", { max });
  return line;
}

/** Tidies a line, and refuses one that is blank or among the `others`, so that a double click adds it once. */
export function requireNew(text: string, others: string[] = [], max?: number): string {
  const line = tidy(text, max);
  if (!line) throw new Refusal("Referee.Refusal.Blank");
  if (others.some((other) => sameText(other, line))) throw new Refusal("Setup.Refusal.Repeat", { line });
  return line;
}

/** A bullet or a number before a line of a list. */
const BULLET = /^(?:[-*+–—]\s+|[•◦▪●·]\s*|\d{1,3}[.)]\s+)/;

/** The lines of what was typed or pasted, without their bullets. */
export function entriesIn(text: string): string[] {
  const lines = text.split(/[\r\n\u2028]+/).map((line) => tidy(line, Infinity));
  return lines.map((line) => line.replace(BULLET, "")).filter(Boolean);
}

/** Those of a text's lines that aren't among the `others` yet. It refuses a text that has none. */
export function newEntries(
  text: string,
  others: string[],
  nameOf = (line: string): string => line,
): string[] {
  const lines = entriesIn(text);
  const known = new Set(others.map(textKey));
  const fresh = lines.filter((line) => {
    const key = textKey(nameOf(line));
    return !known.has(key) && known.add(key);
  });
  if (fresh.length > 0) return fresh;
  throw lines[0]
    ? new Refusal("Setup.Refusal.Repeat", { line: nameOf(lines[0]) })
    : new Refusal("Referee.Refusal.Blank");
}
