/** The chronicle in words and pictures, for the window and both exports. All of its text is plain text. */
import type { Block, Row } from "../../../rules/chronicle/blocks";
import type { Translate } from "../../../util/text";
import type { Plot } from "./plot";

/** A portrait or an emblem, with whose it is. */
export interface Figure {
  name: string;
  img: string;
}

/** What it takes to make the book for one audience, in their language. */
export interface Reader {
  t: Translate;
  listed: (names: string[]) => string;
  /** One day, or a span of them. */
  dates: (first: number, last: number) => string;
  /** The picture of an actor, by UUID, or of a Faction, by id. Blank if it is gone or hidden. */
  portrait: (reference: string) => string;
  /** How the book refers to a picture with this path. */
  picture: (path: string, name: string) => string;
}

/** A block as the book sets it. `img` is blank for a row that has no picture, or whose speaker goes on. */
export interface SetBlock extends Block {
  rows: (Row & { img: string })[];
}

/** One page of the journal: its passage, with pictures. */
export interface Article {
  kind: string;
  /** Of its journal page, or blank. */
  uuid: string;
  title: string;
  /** A scene's Question. */
  headline: string;
  picture: string;
  place: string;
  /** The NPCs in a scene, as portraits and as a sentence. */
  figures: Figure[];
  cast: string;
  blocks: SetBlock[];
  isHidden: boolean;
}

export interface Chapter<Shown = Article> {
  number: number;
  /** Of its journal entry, or blank. */
  uuid: string;
  /** "Episode 3", the title that the GM gave it if any, and both together. */
  label: string;
  title: string;
  fullTitle: string;
  dates: string;
  /** The PCs who were there. */
  figures: Figure[];
  passages: Shown[];
  /** The season that begins with it. */
  opens?: { title: string; span: string };
  /** On the season that ends with it. */
  lookBack?: LookBack;
}

export interface LookBack {
  season: string;
  title: string;
  peopleTitle: string;
  people: Person[];
  parts: { title: string; blocks: SetBlock[] }[];
}

export interface Person extends Figure {
  /** For each Belief, its wordings from first to last. */
  beliefs: { text: string; remark: string }[][];
  /** Their Influence in words, which also stands in for the plot. */
  influence: string;
  plot?: Plot;
}

export interface Cover {
  title: string;
  genre: string;
  picture: string;
  /** The one season that a book holds, and the days on which what it holds was played. */
  season?: string;
  dates?: string;
}

/** What a reader must know before the story. */
export interface Front {
  /** The setting's introduction: its first paragraph, and the rest. */
  lead: string;
  premise: string[];
  cast: (Figure & { concept: string })[];
}

export interface Book {
  cover: Cover;
  front: Front;
  hasPlots: boolean;
  chapters: Chapter[];
  peopleTitle: string;
  people: Person[];
}
