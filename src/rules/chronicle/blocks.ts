/** A record in words. The journal, the chat, the recap, the chronicle and its files all draw these. All is plain text. */
import type { Voice } from "../dialogue/lines";
import type { Named } from "../person";
import type { EndingTopic, Part } from "../table/state";

/** One sentence or speech. It reads as `lead`, then `text`, then `note`. */
export interface Row {
  /** Such as "Ando won:". */
  lead?: string;
  text: string;
  /** A remark on the text, such as that it was reworded. */
  note?: string;
  /** Whose words or deed it is. For a Faction, `actor` is its id. */
  who?: Named;
  /** How a line of dialogue was said. A vignette is narration too. */
  voice?: Voice;
  /** It prevailed, or it came to nothing. */
  tone?: "strong" | "faint";
  /** What a recap says of it. A row without this is left out of one. */
  brief?: string;
}

/** What a block is about. A shorter telling chooses its blocks by this. */
export type Topic =
  | (Part | "unframed" | "dialogue" | "quotations" | "conflict" | "costs" | "answer")
  | ("claims" | "unpaid" | "refreshed" | "retired" | "gains" | "order")
  | ("succeeded" | "foiled" | "blocked" | "picks")
  | ("story" | "before" | "after" | EndingTopic | "note");

export interface Block {
  topic: Topic;
  /** How a book sets it. There, only a list and an answer show their label. */
  style: "prose" | "headline" | "dialogue" | "quotations" | "list" | "answer" | "aside";
  label: string;
  rows: Row[];
}

/** What one record, or one notice, tells. None of its blocks is empty. */
export interface Passage {
  title: string;
  /** The path of a scene's picture. */
  picture?: string;
  /** The name of the place where a scene was set. */
  place?: string;
  /** Who is pictured at its head: a scene's NPCs, or the people of an Inspiration. */
  cast?: Named[];
  blocks: Block[];
}

/** A list of one block, or of none if no row has any text. */
export function block(topic: Topic, style: Block["style"], label: string, rows: Row[]): Block[] {
  const written = rows.filter(({ text }) => text);
  return written.length > 0 ? [{ topic, style, label, rows: written }] : [];
}

export function sentenceOf({ lead, text, note }: Row): string {
  return [lead, text, note && `(${note})`].filter(Boolean).join(" ");
}

export function rowsOf(blocks: Block[], ...topics: Topic[]): Row[] {
  return blocks
    .filter(({ topic }) => topics.length === 0 || topics.includes(topic))
    .flatMap(({ rows }) => rows);
}
