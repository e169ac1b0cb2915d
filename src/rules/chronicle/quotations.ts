import type { Named } from "../person";
import type { TableRecord } from "../table/records";

/** A line of chat that someone kept. It outlasts its message. `actor` is blank unless a known one spoke. */
export interface Quotation extends Named {
  /** The id of the chat message. */
  message: string;
  text: string;
  /** The ids of the users whose line it is: who said it, and who kept it. */
  users: string[];
}

/**
 * A scene's quotations have a journal page of their own, in `flags[SYSTEM_ID].quotations`. So they can be
 * kept before the scene ends, they outlast an undone Closing, and the Setting holds none of them.
 */
export interface QuotationsRecord {
  kind: "quotations";
  episode: number;
  /** The scene's number. */
  number: number;
  lines: Quotation[];
}

export type ChronicleRecord = TableRecord | QuotationsRecord;

/** For one scene. */
export const MOST_QUOTATIONS = 30;
