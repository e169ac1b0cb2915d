import { recordsOf } from "../../data/records";
import { rowsOf, type Block, type Row } from "../../rules/chronicle/blocks";
import type { Episode } from "../../rules/chronicle/episodes";
import { openingOf, outcomeOf } from "../../rules/chronicle/lengths";
import { passageOf } from "../../rules/chronicle/passages";
import type { Translate } from "../../util/text";

export interface Recap {
  title: string;
  lines: string[];
}

/** A recap is read aloud, so a long episode gives only its last scenes. */
const SCENES = 4;
/** A recap's word limit for each scene, title included. A recap of one scene gets the limit of two. */
const WORDS_A_SCENE = 30;
/** Of those, the most that an episode's own title takes. */
const TITLE_WORDS = 8;

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const lengthOf = (...texts: string[]): number => wordsOf(texts.join(" ")).length;

function cut(text: string, most: number): string {
  const words = wordsOf(text);
  return words.length > most ? `${words.slice(0, most).join(" ")}…` : words.join(" ");
}

/** People often leave the full stop off what they type. */
const ended = (text: string): string => (/[\p{L}\p{N}]\u2069?$/u.test(text) ? `${text}.` : text);

const briefsOf = (rows: Row[]): string[] => rows.flatMap(({ brief }) => (brief ? ended(brief) : []));

/** A scene's Question and its answer. Either may be blank. */
function storyOf(blocks: Block[]): string[] {
  return [openingOf(blocks), outcomeOf(blocks)].map((block) => briefsOf(block?.rows ?? []).join(" "));
}

/** The most words that each text may keep, so that all of them fit. Short ones stay whole. */
function fairShare(texts: string[], room: number): number {
  const lengths = texts.map((text) => lengthOf(text)).sort((a, b) => a - b);
  let left = room;
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return share;
    left -= length;
  }
  return room;
}

function recapOfEpisode(t: Translate, episode: Episode): Recap {
  const { number } = episode;
  const named = cut(episode.title, TITLE_WORDS);
  const title = t(named ? "Chronicle.PreviouslyTitled" : "Chronicle.Previously", { number, title: named });
  const records = recordsOf([episode]);
  const scenes = records
    .filter(({ kind }) => kind === "scene")
    .map((record) => storyOf(passageOf(t, record).blocks))
    .filter((story) => story.some(Boolean))
    .slice(-SCENES);
  const room = WORDS_A_SCENE * Math.max(2, scenes.length) - lengthOf(title);
  const share = fairShare(scenes.flat(), room);
  const lines = scenes.map((story) =>
    story
      .map((text) => cut(text, share))
      .join(" ")
      .trim(),
  );
  // What changed is told whole, or not at all.
  const blocks = records.flatMap((record) => passageOf(t, record).blocks);
  for (const change of briefsOf(rowsOf(blocks, "retired", "after", "succeeded", "foiled", "blocked")))
    if (lengthOf(...lines, change) <= room) lines.push(change);
  return { title, lines };
}

/**
 * The latest episode before `episode` that has anything to tell, in short. It is read aloud, so give it the
 * episodes as everyone may see them.
 */
export function recapOf(t: Translate, episodes: Episode[], episode: number): Recap | undefined {
  for (const earlier of episodes.filter(({ number }) => number < episode).reverse()) {
    const recap = recapOfEpisode(t, earlier);
    if (recap.lines.length > 0) return recap;
  }
  return undefined;
}
