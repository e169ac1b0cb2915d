/** Corrections, episode titles, seasons and quotations. None of it changes what anyone has, or may do, in play. */
import { commandsOf, playRule, type CommandOf } from "../command";
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import { tieOf } from "../table/advancing";
import type { SceneRecord } from "../table/records";
import { VERDICTS, type Claim, type TableState, type TableTie } from "../table/state";
import { linesOf, mayBeBlank, mayCorrect, writeAt, type Corrector, type Line } from "./lines";
import { MOST_QUOTATIONS, type ChronicleRecord, type Quotation, type QuotationsRecord } from "./quotations";
import { endSeason, nameSeason, reopenSeason } from "./seasons";

/** A record with the journal page that holds it. */
export interface Filed<Record = ChronicleRecord> {
  uuid: string;
  record: Record;
}

export type SceneNumber = Pick<QuotationsRecord, "episode" | "number">;

/** A line of chat that everyone may read. */
export interface Said {
  quotation: Quotation;
  /** The scene that was under way then, if it has ended. */
  scene?: SceneNumber;
}

export interface ChronicleSituation {
  table: TableState;
  /** A page of this campaign that the sender may read. */
  recordAt: (uuid: string) => ChronicleRecord | undefined;
  /** Nothing for a whisper, a blind message, a roll or a card. */
  said: (message: string) => Said | undefined;
  /** Every page of this campaign that holds a record. */
  pages: () => Filed[];
}

export type ChronicleChange =
  | { type: "rewrite"; uuid: string; before: ChronicleRecord; after: ChronicleRecord }
  | { type: "quotations"; record: QuotationsRecord }
  | { type: "retell"; about: string; pages: Filed[] }
  | { type: "title"; episode: number; text: string };

/** One command being played. Its `table` is a copy, which the rules change in place. */
interface ChronicleMove extends ChronicleSituation {
  sender: Corrector;
  changes: ChronicleChange[];
}

interface Traits {
  /** Only Spark's own code sends it, so `docs/api.md` leaves it out. */
  internal?: true;
}

const command = commandsOf<ChronicleMove, Traits>();

/** What the Table still holds of a record, in the record's own shape. It would bring the old words back. */
function copyOf(table: TableState, { uuid, record }: Filed): object | undefined {
  const { lastClosing, ending, settledAgenda } = table;
  if (record.kind === "scene" && lastClosing && uuid.endsWith(`.${lastClosing.id}`)) {
    const { scene } = lastClosing;
    const held = ({ actor, belief }: SceneRecord["claims"][number]): Claim | undefined =>
      scene.claims.find((claim) => claim.actor === actor && claim.belief === belief);
    const conflicts = scene.conflicts.map((kept) => kept.record);
    return { ...scene, conflicts, claims: record.claims.map(held), unpaid: record.unpaid?.map(held) };
  }
  if (record.kind === "agenda" && settledAgenda?.episode === record.episode) return settledAgenda;
  if ((record.kind === "epilogue" || record.kind === "feedback") && ending.episode === record.episode) {
    const lines = record.lines.map(({ actor, topic }) =>
      ending.lines.find((line) => line.actor === actor && line.topic === topic),
    );
    return { lines };
  }
  return undefined;
}

/** The map shows how and why a tie was made, so it follows a correction of that. */
function tieExplainedBy(table: TableState, record: ChronicleRecord, { path }: Line): TableTie | undefined {
  const pick = record.kind === "agenda" && record.picks.find((_pick, index) => path === `picks.${index}.why`);
  return pick ? tieOf(table, pick) : undefined;
}

/** What a correction sets, by path: the words, and the mark or the author that goes with them. */
function valuesFor(
  record: ChronicleRecord,
  line: Line,
  text: string,
  sender: Corrector,
): Record<string, unknown> {
  const words = { [line.path]: text };
  if (line.kind === "declaration" && "conflicts" in record) {
    const [conflict = 0, side = 0, index = 0] = line.path.match(/\d+/g)?.map(Number) ?? [];
    const marks = record.conflicts[conflict]?.sides[side]?.reworded ?? [];
    return { ...words, [`conflicts.${conflict}.sides.${side}.reworded`]: [...new Set([...marks, index])] };
  }
  if (line.kind !== "answer" || line.text || record.kind !== "scene") return words;
  // A missing answer is credited to the Question's author, or else to the sender's character.
  const author = [record.question, ...record.influence].find(({ actor }) => actor && sender.owns(actor));
  return author ? { ...words, "answer.actor": author.actor, "answer.name": author.name } : words;
}

function requireWording(line: Line, text: string): void {
  if (text === "" && !mayBeBlank(line)) throw new Refusal("Referee.Refusal.Blank");
  if (line.kind === "how" && !["", ...VERDICTS].includes(text))
    throw new Refusal("Referee.Refusal.Malformed", { field: "text" });
}

/** An episode's last words still belong to its last scene. */
function sceneUnderWay({ episode, phase, scene }: TableState): SceneNumber {
  return { episode, number: phase === "reflecting" ? Math.max(1, scene.number - 1) : scene.number };
}

const quotationsIn = (move: ChronicleMove): Filed<QuotationsRecord>[] =>
  move.pages().flatMap(({ uuid, record }) => (record.kind === "quotations" ? { uuid, record } : []));

const holding = (move: ChronicleMove, message: string): Filed<QuotationsRecord> | undefined =>
  quotationsIn(move).find(({ record }) => record.lines.some((line) => line.message === message));

function asGM({ sender, table }: ChronicleMove): TableState {
  if (!sender.isGM) throw new Refusal("Season.Refusal.GMOnly");
  return table;
}

/** Every command of the chronicle, by its `type`. */
export const CHRONICLE_COMMANDS = {
  /** Rewords lines of one page. With `was`, a line that someone has changed meanwhile is refused. */
  correct: command({
    fields: (is) => ({
      page: is.reference,
      lines: is.listOf(is.group({ path: is.reference, text: is.text, was: is.optional(is.notes) })),
    }),
    play(move, { page: uuid, lines }) {
      const record = move.recordAt(uuid);
      if (!record) throw new Refusal("Chronicle.Refusal.Gone");
      let after = record;
      for (const { path, text, was } of lines) {
        const line = linesOf(after).find((each) => each.path === path);
        if (!line) throw new Refusal("Chronicle.Refusal.Gone");
        if (!mayCorrect(line, move.sender)) throw new Refusal("Chronicle.Refusal.NotYours");
        if (text === line.text) continue;
        if (was !== undefined && was.trim() !== line.text) throw new Refusal("Chronicle.Refusal.Changed");
        requireWording(line, text);
        const tie = tieExplainedBy(move.table, after, line);
        if (tie) tie.why = text;
        after = structuredClone(after);
        if (after.kind === "scene" && line.kind === "answer") after.answer ??= { ...after.question };
        for (const [at, value] of Object.entries(valuesFor(after, line, text, move.sender))) {
          writeAt(after, at, value);
          // Only the record has a vignette.
          if (line.kind !== "vignette") writeAt(copyOf(move.table, { uuid, record }) ?? {}, at, value);
        }
      }
      if (after === record) return;
      if ("dialogue" in after) after.dialogue = after.dialogue?.filter(({ text }) => text);
      move.changes.push({ type: "rewrite", uuid, before: record, after });
    },
  }),

  /** Sent when the GM has hidden or revealed an NPC, by UUID, or a Faction, by id. Their pages then follow. */
  retell: command({
    internal: true,
    fields: (is) => ({ about: is.reference }),
    play(move, { about }) {
      if (!move.sender.isGM) throw new Refusal("Table.Refusal.GMOnly");
      move.changes.push({ type: "retell", about, pages: move.pages() });
    },
  }),

  /** A blank text takes the title off. */
  title: command({
    fields: (is) => ({ episode: is.between(0, 99_999), text: is.name }),
    play(move, { episode, text }) {
      if (!move.sender.isGM) throw new Refusal("Chronicle.Refusal.GMTitles");
      move.changes.push({ type: "title", episode, text });
    },
  }),

  /** A blank text takes the name off. */
  nameSeason: command({
    fields: (is) => ({ season: is.count, text: is.name }),
    play: (move, { season, text }) => nameSeason(asGM(move), season, text),
  }),

  /** With no `episode`, it ends with the latest that has had a scene. */
  endSeason: command({
    fields: (is) => ({ season: is.count, episode: is.optional(is.count) }),
    play: (move, { season, episode }) => endSeason(asGM(move), season, episode),
  }),

  reopenSeason: command({
    fields: (is) => ({ season: is.count }),
    play: (move, { season }) => reopenSeason(asGM(move), season),
  }),

  /** Keeps a line of chat, by its message's id, as a quotation of the scene in which it was said. */
  quote: command({
    fields: (is) => ({ message: is.reference }),
    play(move, { message }) {
      const said = move.said(message);
      if (!said) throw new Refusal("Chronicle.Refusal.NotPublic");
      if (holding(move, message)) throw new Refusal("Chronicle.Refusal.Kept");
      const { text, users } = said.quotation;
      if (text.length > LIMITS.text) throw new Refusal("Chronicle.Refusal.TooLong", { limit: LIMITS.text });
      const { episode, number } = said.scene ?? sceneUnderWay(move.table);
      const quotation = { ...said.quotation, users: [...new Set([...users, move.sender.id])] };
      const page = quotationsIn(move).find(
        ({ record }) => record.episode === episode && record.number === number,
      );
      const lines = [...(page?.record.lines ?? []), quotation];
      if (lines.length > MOST_QUOTATIONS)
        throw new Refusal("Chronicle.Refusal.Full", { limit: MOST_QUOTATIONS });
      const record = { kind: "quotations", episode, number, lines } as const;
      move.changes.push(
        page
          ? { type: "rewrite", uuid: page.uuid, before: page.record, after: record }
          : { type: "quotations", record },
      );
    },
  }),

  unquote: command({
    fields: (is) => ({ message: is.reference }),
    play(move, { message }) {
      const page = holding(move, message);
      const index = page?.record.lines.findIndex((line) => line.message === message) ?? -1;
      const line = page && linesOf(page.record)[index];
      if (!line) throw new Refusal("Chronicle.Refusal.Gone");
      if (!mayCorrect(line, move.sender)) throw new Refusal("Chronicle.Refusal.NotYours");
      const record = { ...page.record, lines: page.record.lines.toSpliced(index, 1) };
      move.changes.push({ type: "rewrite", uuid: page.uuid, before: page.record, after: record });
    },
  }),
};

export type ChronicleCommand = CommandOf<typeof CHRONICLE_COMMANDS>;

/** Plays one command, or throws a `Refusal`. */
export function playChronicle(
  situation: ChronicleSituation,
  sender: Corrector,
  given: ChronicleCommand,
): Pick<ChronicleMove, "table" | "changes"> {
  const move: ChronicleMove = { ...situation, table: structuredClone(situation.table), sender, changes: [] };
  playRule(CHRONICLE_COMMANDS[given.type], move, given);
  return move;
}
