import { trimmed } from "../../util/blank";
import { Refusal } from "../refusal";
import { sameText } from "../../util/fold";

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
