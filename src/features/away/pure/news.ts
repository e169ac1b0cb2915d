/** Works out what is new to someone, from a small note of what they had seen. */
import { shortHash } from "../../../util/ids";

/** Something that a user can see at the table. Its `key` changes when it does, and is the same in any language. */
export interface Fact {
  key: unknown[];
  icon: string;
  text: string;
  /** How many records came before it. Without this, it follows them all. */
  after?: number;
}

/** How a held move is told. */
export interface MoveLine {
  id: string;
  what: string;
  words: string[];
}

/** What a user can see of one campaign. */
export interface Snapshot {
  setting: string;
  /** The chronicle's records, oldest first. One that isn't worth telling is blank. */
  records: (() => string)[];
  facts: Fact[];
  /** What others have said in this scene, oldest first, by the server's time. */
  said: { time: number; text: string }[];
  held: (MoveLine & { isWaiting: boolean })[];
}

/** What is kept of a snapshot. */
export interface Seen {
  /** When, by this user's own clock. */
  at: number;
  setting: string;
  records: number;
  facts: string[];
  /** The time of the last line that was said. An older note has none. */
  said?: number;
  waiting: MoveLine[];
}

export interface News {
  /** This user's own held moves that were applied. */
  played: MoveLine[];
  lines: Pick<Fact, "icon" | "text">[];
  /** How many lines were left out. */
  more: number;
}

const MOST_RECORDS = 6;
const MOST_FACTS = 12;
const MOST_SAID = 8;

/** Keeps the note small, and free of anyone's words. */
const fingerprint = ({ key }: Fact): string => shortHash(JSON.stringify(key));

export function noteOf({ setting, records, facts, said, held }: Snapshot, at: number): Seen {
  const waiting = held.filter(({ isWaiting }) => isWaiting).map(({ id, what }) => ({ id, what, words: [] }));
  return {
    at,
    setting,
    records: records.length,
    facts: facts.map(fingerprint),
    said: said.at(-1)?.time,
    waiting,
  };
}

/** The latest of some stored notes. One that can't be read counts as none. */
export function latestNote(stored: unknown[]): Seen | undefined {
  const notes = stored.flatMap((json): Seen[] => {
    try {
      const note = JSON.parse(String(json)) as Seen;
      return [note.facts, note.waiting].every(Array.isArray) ? [note] : [];
    } catch {
      return [];
    }
  });
  return notes.toSorted((a, b) => b.at - a.at)[0];
}

/** Of another campaign than the one they last saw, only their own moves are news. */
export function newsSince(seen: Seen, now: Snapshot): News {
  const played = seen.waiting.filter(({ id }) => !now.held.some((move) => move.id === id));
  if (seen.setting !== now.setting) return { played, lines: [], more: 0 };
  const records = now.records
    .slice(seen.records)
    .map((tell, index) => ({ icon: "book", text: tell(), place: seen.records + index }))
    .filter(({ text }) => text);
  const known = new Set(seen.facts);
  const facts = now.facts.filter((fact) => !known.has(fingerprint(fact)));
  const said = now.said.filter(({ time }) => time > (seen.said ?? 0));
  const placed = facts.map(({ icon, text, after }) => ({ icon, text, place: after ?? now.records.length }));
  // A fact goes before the record that has the same place.
  const events = [...placed.slice(0, MOST_FACTS), ...records.slice(-MOST_RECORDS)];
  const lines = [
    ...events.toSorted((a, b) => a.place - b.place).map(({ icon, text }) => ({ icon, text })),
    ...said.slice(-MOST_SAID).map(({ text }) => ({ icon: "speak", text })),
  ];
  return { played, lines, more: records.length + facts.length + said.length - lines.length };
}
