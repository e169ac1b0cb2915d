/** The GM's prep, in the Setting's `system.prep`. No rule of the Table reads it, and no player's screen shows it. */
import type { AgendaLine, Part, TableTie } from "../table/state";

/** A scene that the GM has in mind. */
export interface SceneCard extends Record<Part, string> {
  id: string;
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
  cards: SceneCard[];
  ties: HiddenTie[];
  lines: HiddenLine[];
  actors: HiddenActor[];
}
