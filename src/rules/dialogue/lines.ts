/** What was said and done in a scene. A line is a chat message until its scene ends, and then part of the record. */
import type { ConflictRecord } from "../conflict/record";
import type { Named } from "../person";
import type { Scene, TableState } from "../table/state";

export type Voice = "speech" | "action" | "narration";

/** `actor` is blank unless a character whom the author could play spoke. The narrator has no name. */
export interface SpokenLine extends Named {
  /** The id of the chat message, which may be gone. */
  message: string;
  voice: Voice;
  /** Plain text, a paragraph to a line. */
  text: string;
  /** The id of the user who wrote it. */
  user: string;
  /** When the server stored it, in milliseconds. */
  time: number;
}

/** The box takes no more lines in one scene. The record keeps all, also those that came another way. */
export const MOST_LINES = 5000;

/** Foundry's `/me` puts the speaker's name at the start of the message. */
export const startsWithName = ({ name, text }: Pick<SpokenLine, "name" | "text">): boolean =>
  text.startsWith(name) && !/^[\p{L}\p{N}]/u.test(text.slice(name.length));

/** Both lists as one, in the server's order. A line that is in both is taken from `newer`. */
export function mergedLines(older: SpokenLine[], newer: SpokenLine[]): SpokenLine[] {
  const lines = new Map([...older, ...newer].map((line) => [line.message, line]));
  return [...lines.values()].sort((a, b) => a.time - b.time);
}

/** The runs of lines, with each Conflict between the lines that were said before and after it was settled. */
export function interleaved<Line extends { time: number }>(
  lines: Line[],
  conflicts: ConflictRecord[],
): (Line[] | ConflictRecord)[] {
  const told: (Line[] | ConflictRecord)[] = [];
  let rest = lines;
  for (const conflict of conflicts.toSorted((a, b) => (a.after ?? 0) - (b.after ?? 0))) {
    const { after = -Infinity } = conflict;
    told.push(
      rest.filter(({ time }) => time <= after),
      conflict,
    );
    rest = rest.filter(({ time }) => time > after);
  }
  return [...told, rest].filter((each) => !Array.isArray(each) || each.length > 0);
}

/** A record's dialogue, for the kinds that can have one. */
export function dialogueIn(record: { kind: string; dialogue?: SpokenLine[] }): SpokenLine[] {
  return record.dialogue ?? [];
}

/** The scenes whose lines are in no final record: this one, and the next if a Closing was undone. */
export function openScenes({ scene, reopened }: TableState): Scene[] {
  return reopened ? [scene, reopened.next] : [scene];
}
