/** The chronicle in words and pictures, for the window and both exports. All of its text is plain text. */
import type { Block, Row } from "../../../rules/chronicle/blocks";
import type { Translate } from "../../../util/translate";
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

/** A block as the book sets it. `img` is blank for a row that has no picture. */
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
}

export interface Book {
  cover: Cover;
  chapters: Chapter[];
  peopleTitle: string;
  people: Person[];
}
