import { recordsOf } from "../../data/episodes";
import { rowsOf, type Block, type Row } from "../../rules/chronicle/blocks";
import { passageOf } from "../../rules/chronicle/passages";
import type { Episode } from "../../rules/chronicle/episodes";
import type { Translate } from "../../util/translate";

export interface Recap {
  title: string;
  lines: string[];
}

/** A recap is read aloud, so a long episode gives only its last scenes. */
const SCENES = 5;

/** People often leave the full stop off what they type. */
const ended = (text: string): string => (/[\p{L}\p{N}]\u2069?$/u.test(text) ? `${text}.` : text);

const briefsOf = (rows: Row[]): string[] => rows.flatMap(({ brief }) => (brief ? ended(brief) : []));

/** Where it was, what upset it, what was at stake, and how that came out. */
function storyOf(blocks: Block[]): string {
  const frame = rowsOf(blocks, "platform", "tilt", "question", "answer");
  return briefsOf([...frame, ...rowsOf(blocks, "conflict")]).join(" ");
}

/** Each person's last word on a Belief of theirs. */
function verdictsIn(blocks: Block[]): string {
  const verdicts = rowsOf(blocks, "claims").filter(({ brief }) => brief);
  return briefsOf([...new Map(verdicts.map((row) => [row.who?.actor, row])).values()]).join(" ");
}

/**
 * What happened in the latest episode before `episode` that has anything to tell. It is read aloud, so give it
 * the episodes as everyone may see them.
 */
export function recapOf(t: Translate, episodes: Episode[], episode: number): Recap | undefined {
  for (const earlier of episodes.filter(({ number }) => number < episode).reverse()) {
    const passages = recordsOf([earlier]).map((record) => passageOf(t, record).blocks);
    const all = passages.flat();
    const lines = [
      ...passages.map(storyOf).filter(Boolean).slice(-SCENES),
      verdictsIn(all),
      ...briefsOf(rowsOf(all, "retired", "after", "succeeded", "foiled", "blocked")),
    ].filter(Boolean);
    const { number, title } = earlier;
    if (lines.length > 0)
      return {
        title: t(title ? "Chronicle.PreviouslyTitled" : "Chronicle.Previously", { number, title }),
        lines,
      };
  }
  return undefined;
}
