import type { Tie } from "../tie";

/** A node's id is a Faction's item id, or the UUID of a PC or a Major NPC. */
export interface Position {
  id: string;
  x: number;
  y: number;
}

/** The Setting's `system.map`. Ties between Factions belong to the Table, and are not kept here. */
export interface MapState {
  /** Where people have put things. The rest lays itself out. */
  places: Position[];
  /** Made by hand, each with a PC or a Major NPC at one end or both. */
  links: Tie[];
}

/** How far from the centre a node can be put. */
export const REACH = 5000;
export const MAX_LINKS = 200;
/** A larger map is too tangled to read, and is shown as its list. A campaign has about a tenth of this. */
export const MOST_DRAWN = { cards: 150, lines: 250 };
