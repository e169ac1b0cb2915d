/** The GM's prep, in the Setting's `system.prep`. No rule of the Table reads it, and no player's screen shows it. */
import { shortHash } from "../../util/ids";
import { PARTS, type AgendaLine, type TableTie } from "../table/state";

/** The texts of a scene card. Its place is a name, and its note is never shown to the players. */
export const CARD_TEXTS = ["title", ...PARTS, "place", "note"] as const;
export type CardText = (typeof CARD_TEXTS)[number];

/** A Belief that a card puts under pressure, by its holder's UUID and its item's id. */
export interface CardAim {
  actor: string;
  belief: string;
}

/** A scene that the GM has in mind. */
export interface SceneCard extends Record<CardText, string> {
  id: string;
  aims: CardAim[];
  /** The UUIDs of Faces and Major NPCs. */
  cast: string[];
  /** The number of the ready-made episode that it came with, or 0 for the GM's own. */
  episode: number;
  /** The key of the fact that it was made from, or blank. */
  fact: string;
  isUsed: boolean;
}

export interface HiddenTie extends TableTie {
  /** False for a tie that only waits for a hidden Faction, and comes back with it. */
  isSecret: boolean;
  /** Its index among the Table's ties, to which it returns. */
  index: number;
}

/** The line that a Faction had on the Agenda card when it was hidden. */
export interface HiddenLine extends Omit<AgendaLine, "claimer" | "blocker"> {
  /** The episode of that card. */
  episode: number;
  index: number;
}

/** Foundry's levels of ownership, by user id. The level under `default` is for everyone else. */
export type Ownership = Record<string, number>;

/** Who could see an actor before it was hidden. */
export interface HiddenActor {
  actor: string;
  /** The id of the Faction with which it was hidden, or blank. */
  faction: string;
  ownership: Ownership;
}

/** What is hidden is kept here, apart from the Table's state, so that no screen of the Table can show it. */
export interface Prep {
  notes: string;
  /** Drafts for the next Agenda card, by the Faction's item id. */
  agendas: { faction: string; text: string }[];
  /** The Faction whose draft becomes the focus, or blank. */
  focus: string;
  cards: SceneCard[];
  /** The ready-made episodes that the GM has added, each with the index of the ending that she picked. */
  episodes: { number: number; ending: number }[];
  /** The keys of the facts that she has taken off the page. */
  dismissed: string[];
  ties: HiddenTie[];
  lines: HiddenLine[];
  actors: HiddenActor[];
}

/** How the prep remembers a fact that was dismissed, or made into a card. */
export const factKey = ({ about, text }: { about: string; text: string }): string =>
  shortHash(`${about} ${text}`);
