import type { SideIndex } from "../../shared/rules/command";
import type { Named, Turns } from "../../shared/rules/table";

export const DICE = [4, 6, 8, 10, 12, 20] as const;
export const STARTING_DICE = [8, 6, 6, 4] as const;
export const STARTING_GRIT = 3;
export const MAX_GRIT = 5;
/** "free" is the game's option A, and "paid" its option B. */
export const EXPLOSIONS = ["none", "free", "paid"] as const;

export type Explosion = (typeof EXPLOSIONS)[number];

export interface Adventurer extends Turns {
  sparks: { name: string; die: number }[];
  grit: number;
  /** Earned by finishing an adventure, and not yet spent. */
  advances: number;
}

/** An adventurer; or with no `actor`, Fate or a threat. */
export interface Side extends Named {
  sparks: string[];
  die: number;
  bonus: number;
  /** 0 until it is rolled. */
  face: number;
  /** The second die of an explosion, or 0. */
  extra: number;
  /** Whether this side has bought its one reroll. */
  rerolled: boolean;
  stands: boolean;
  /** A threat's own Grit. */
  grit: number;
}

export interface Contest extends Turns {
  explosion: Explosion;
  sides: [Side, Side];
}

/** One roll of an adventurer, side 0, against Fate. */
export interface FateRoll extends Contest {
  /** The adventurer's turn. Their next move closes the card. */
  actorTurn: number;
  /** The Grit that a Disaster has cost, which a better result gives back. */
  charged: number;
}

/** An extended conflict, or a quick one. */
export interface Struggle extends Contest {
  /** One roll decides it, and only a Disaster costs Grit. */
  isQuick: boolean;
  /** The Grit that each side lost in each finished round. */
  rounds: { losses: number[] }[];
  isOver: boolean;
  /** The sides that ran out of Grit, gave up, or lost a quick conflict. */
  out: SideIndex[];
}
