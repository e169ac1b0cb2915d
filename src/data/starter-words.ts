/** A compendium's episode mixes ids with words. Its words are also stored as one list, for a module to translate. */
import type { Frame } from "../rules/setup/starter";
import type { PackedEpisode, PackedStarter } from "./flags";

type Packed = PackedStarter | PackedEpisode;
type Reword = (text: string) => string;

/** A copy of a group of texts, with those of these keys replaced. Blank ones stay blank. */
function withWords<Key extends string, Group extends Partial<Record<Key, string>>>(
  group: Group,
  keys: Key[],
  reword: Reword,
): Group {
  const changed = keys.flatMap((key) => {
    const text = group[key];
    return text ? [[key, reword(text)] as const] : [];
  });
  return { ...group, ...Object.fromEntries(changed) };
}

const rewordedFrame = (frame: Frame, reword: Reword): Frame => ({
  ...withWords(frame, ["title", "platform", "tilt", "question", "place", "note"], reword),
  cast: frame.cast.map((member) => (member.uuid ? member : withWords(member, ["name"], reword))),
});

function rewordedCard<Card extends Pick<PackedStarter, "catalyst" | "focus" | "agendas">>(
  card: Card,
  reword: Reword,
): Card {
  return {
    ...card,
    catalyst: reword(card.catalyst),
    focus: withWords(card.focus, ["text"], reword),
    agendas: card.agendas.map((agenda) => withWords(agenda, ["text"], reword)),
  };
}

function rewordedStarter(starter: PackedStarter, reword: Reword): PackedStarter {
  return {
    ...rewordedCard(starter, reword),
    tables: starter.tables.map((table) => ({
      ...table,
      ties: table.ties.map((tie) => withWords(tie, ["text"], reword)),
    })),
    preludes: starter.preludes.map((prelude) => withWords(prelude, ["cue"], reword)),
    frames: starter.frames.map((frame) => rewordedFrame(frame, reword)),
    npcs: starter.npcs.map((npc) => withWords(npc, ["secret"], reword)),
  };
}

function rewordedEpisode(episode: PackedEpisode, reword: Reword): PackedEpisode {
  const { endings, npcs, frames, mystery, evolution } = episode;
  return {
    ...withWords(episode, ["finale"], reword),
    endings: endings.map((ending) => rewordedCard(withWords(ending, ["title"], reword), reword)),
    npcs: npcs.map((npc) => ({
      ...withWords(npc, ["name", "pronouns", "description", "secret"], reword),
      strengths: npc.strengths.map((strength) => reword(strength)),
    })),
    frames: frames.map((frame) => rewordedFrame(frame, reword)),
    mystery: mystery && withWords(mystery, ["answer"], reword),
    evolution: evolution && withWords(evolution, ["into", "why"], reword),
  };
}

/** The episode with each of its texts replaced, always in the same order. */
function reworded(packed: Packed, reword: Reword): Packed {
  return "endings" in packed ? rewordedEpisode(packed, reword) : rewordedStarter(packed, reword);
}

/** An episode's texts, each listed once, for translators. */
export function wordsOf(packed: Packed): string[] {
  const words = new Set<string>();
  reworded(packed, (text) => {
    words.add(text);
    return text;
  });
  return [...words];
}

/**
 * The episode with its translated `words`. A list of another length is ignored: it was made for another release,
 * and its texts would land in the wrong places.
 */
export function inWords<Kind extends Packed>(packed: Kind, words: string[] = []): Kind {
  const own = wordsOf(packed);
  if (words.length !== own.length) return packed;
  return reworded(packed, (text) => words[own.indexOf(text)] ?? text) as Kind;
}
