/** The GM's prep, in the Setting's `system.prep`. No rule of the Table reads it, and no player's screen shows it. */
import type { Part, TableTie } from "../table/state";

/** A scene that the GM has in mind. */
export interface SceneCard extends Record<Part, string> {
  id: string;
  isUsed: boolean;
}

export interface HiddenTie extends TableTie {
  /** False for a tie that only waits for a hidden Faction, and comes out with it. */
  isSecret: boolean;
}

export interface Prep {
  notes: string;
  /** Drafts for the next Agenda card, by the Faction's item id. */
  agendas: { faction: string; text: string }[];
  cards: SceneCard[];
  /** Hidden ties are kept apart from the Table's, so that nothing which shows those can show these. */
  ties: HiddenTie[];
}
