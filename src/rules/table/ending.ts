/** How an evening ends: a one-shot's epilogues, and the round of what people enjoyed and wish for. */
import { named } from "../person";
import { Refusal } from "../refusal";
import { command, type TableMove } from "./move";
import { actingAs, requirePhase } from "./people";
import type { EndingRecord } from "./records";
import { newEnding, type Ending, type EndingTopic, type TableState } from "./state";

export const FEEDBACK_TOPICS = ["enjoyed", "wish"] as const;

/** This episode's ending. An earlier episode's is in the journal. */
export function endingOf({ ending, episode }: TableState): Ending {
  return ending.episode === episode ? ending : newEnding(episode);
}

/** On a campaign's first evening nobody can afford an Inspiration yet, so the round needs no asking for. */
export function isAskingFeedback(table: TableState): boolean {
  return endingOf(table).isAsking || (table.episode === 1 && !table.oneShot);
}

/** What a person has said on a topic in this episode's ending, or blank. */
export function saidBy(table: TableState, actor: string, topic: EndingTopic): string {
  return endingOf(table).lines.find((line) => line.actor === actor && line.topic === topic)?.text ?? "";
}

const kindOf = (topic: EndingTopic): EndingRecord["kind"] => (topic === "epilogue" ? topic : "feedback");

/** The page is written anew for every line, since nobody may remember to close the evening. */
function recordAgain(move: TableMove, kind: EndingRecord["kind"]): void {
  const { episode, pages, lines: all } = move.table.ending;
  const lines = all.filter(({ topic }) => kindOf(topic) === kind);
  if (pages[kind]) move.changes.push({ type: "retract", id: pages[kind], episode });
  pages[kind] = lines.length > 0 ? move.newId() : "";
  if (pages[kind]) move.changes.push({ type: "record", id: pages[kind], record: { kind, episode, lines } });
}

/** Writes a person's line or rewords it. A blank one takes it back. */
function say(move: TableMove, actor: string, topic: EndingTopic, text: string, episode: number): void {
  const person = actingAs(move, actor);
  const ending = move.table.ending.episode === episode ? move.table.ending : newEnding(episode);
  const line = ending.lines.find((each) => each.actor === actor && each.topic === topic);
  if ((line?.text ?? "") === text) return;
  move.table.ending = ending;
  if (line) line.text = text;
  else ending.lines.push({ ...named(person), topic, text });
  ending.lines = ending.lines.filter((each) => each.text);
  recordAgain(move, kindOf(topic));
}

export const ENDING = {
  /** A one-shot has no next episode to prepare for. It can become a campaign at any time. */
  setOneShot: command({
    gmOnly: true,
    fields: (is) => ({ oneShot: is.flag }),
    play(move, { oneShot }) {
      move.table.oneShot = oneShot;
    },
  }),

  /** Says what becomes of a character, or of the world if `actor` is the Setting. */
  epilogue: command({
    fields: (is) => ({ actor: is.reference, text: is.text }),
    play(move, { actor, text }) {
      if (!move.table.oneShot) throw new Refusal("Ending.Refusal.Campaign");
      requirePhase(move, "reflecting");
      say(move, actor, "epilogue", text, move.table.episode);
    },
  }),

  askFeedback: command({
    gmOnly: true,
    fields: () => ({}),
    play(move) {
      requirePhase(move, "reflecting");
      move.table.ending = { ...endingOf(move.table), isAsking: true };
    },
  }),

  feedback: command({
    fields: (is) => ({ actor: is.reference, topic: is.oneOf(FEEDBACK_TOPICS), text: is.text }),
    play(move, { actor, topic, text }) {
      if (!isAskingFeedback(move.table)) throw new Refusal("Ending.Refusal.NotAsked");
      requirePhase(move, "reflecting");
      say(move, actor, topic, text, move.table.episode);
    },
  }),

  /** An epilogue or a wish that was still being typed when the GM moved on from that episode's Reflecting. */
  sayLate: command({
    internal: true,
    fields: (is) => ({
      episode: is.count,
      actor: is.reference,
      topic: is.oneOf(["epilogue", ...FEEDBACK_TOPICS]),
      text: is.text,
    }),
    play(move, { episode, actor, topic, text }) {
      const { table } = move;
      // The Table holds only its latest ending, and an earlier one must not take its place.
      const isHeld = episode >= table.ending.episode && [table.episode, table.episode - 1].includes(episode);
      if (!isHeld) throw new Refusal("Ui.TooLate");
      say(move, actor, topic, text, episode);
    },
  }),
};
