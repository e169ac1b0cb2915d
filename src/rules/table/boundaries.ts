/** What the table agrees to play with (E11). Anyone may narrow it, and nothing says who did. */
import { sameText } from "../../util/text";
import { Refusal } from "../refusal";
import { command } from "./move";
import { requireGM } from "./people";
import { GAMES } from "./state";
import { LIMITS } from "../limits";
import { entriesIn, tidy } from "../setup/text";

/** The length of each list: topics, lines and veils. */
export const MOST_TOPICS = 30;

/** The list with this topic on it, or off it. */
function withTopic(list: string[], topic: string, on: boolean): string[] {
  const others = list.filter((each) => !sameText(each, topic));
  if (!on) return others;
  if (others.length >= MOST_TOPICS) throw new Refusal("Table.Refusal.TooManyTopics", { most: MOST_TOPICS });
  return [...others, topic];
}

/** Each line of a pasted list is a topic of its own. One that is taken off is named as it was stored. */
const topicsIn = (text: string, on: boolean): string[] =>
  on ? entriesIn(text).map((topic) => tidy(topic, LIMITS.name)) : [text];

export const BOUNDARIES = {
  setGame: command({
    gmOnly: true,
    fields: (is) => ({ game: is.oneOf(GAMES) }),
    play(move, { game }) {
      move.table.boundaries.game = game;
    },
  }),

  /** The GM records a topic that all have opted into, unless it has a line or a veil. Anyone can take one away. */
  setTopic: command({
    fields: (is) => ({ topic: is.filled(is.text), welcome: is.flag }),
    play(move, { topic: text, welcome }) {
      if (welcome) requireGM(move);
      const { boundaries } = move.table;
      for (const topic of topicsIn(text, welcome)) {
        if (welcome && [...boundaries.lines, ...boundaries.veils].some((each) => sameText(each, topic))) {
          throw new Refusal("Table.Refusal.TopicIsLimited", { topic });
        }
        boundaries.topics = withTopic(boundaries.topics, topic, welcome);
      }
    },
  }),

  /** Anyone draws a line or a veil, or lifts one. A topic that gets one is no longer welcome. */
  setLimit: command({
    fields: (is) => ({ kind: is.oneOf(["line", "veil"]), topic: is.filled(is.text), on: is.flag }),
    play({ table: { boundaries } }, { kind, topic: text, on }) {
      const list = kind === "line" ? "lines" : "veils";
      for (const topic of topicsIn(text, on)) {
        boundaries[list] = withTopic(boundaries[list], topic, on);
        if (on) boundaries.topics = withTopic(boundaries.topics, topic, false);
      }
    },
  }),
};
