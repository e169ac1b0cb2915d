import type { Changes } from "../../../../src/referee/world";
import type { SideIndex } from "../../shared/rules/command";
import type { Named, Turns } from "../../shared/rules/table";

export const SKILLS = ["force", "resources", "knowledge", "influence"] as const;
export const TRACKS = ["order", "treasury"] as const;
/** Where the GM has stress go. With "any", the winner's skill decides. */
export const TRACK_RULINGS = ["any", ...TRACKS] as const;
export const SIZES = ["association", "guild", "corporation"] as const;
export const ASPECT_KINDS = ["strength", "weakness", "opportunity", "other"] as const;
export const SEVERITIES = ["mild", "moderate", "severe"] as const;
export const PHASES = ["opening", "dispute", "rolling", "bidding", "aiming", "consequence", "ended"] as const;
export const ENDINGS = ["calledOff", "takenOut", "conceded"] as const;
/** The boxes of a stress track. */
export const BOXES = 5;

export type Skill = (typeof SKILLS)[number];
export type Track = (typeof TRACKS)[number];
export type Severity = (typeof SEVERITIES)[number];

export interface Organisation extends Turns {
  size: (typeof SIZES)[number];
  skills: Record<Skill, number>;
  aspects: { kind: (typeof ASPECT_KINDS)[number]; text: string }[];
  beads: number;
  stress: Record<Track, number>;
  consequences: { severity: Severity; aspect: string; losses: Record<Skill, number> }[];
  takenOut: boolean;
  /** The UUID of the Faction that it was made from, or blank. */
  faction: string;
}

export interface Side extends Named {
  skill: Skill;
  rating: number;
  /** The die that adds and the die that subtracts, once they are rolled. */
  dice: number[];
  /** What Beads have added or taken away. */
  edge: number;
  /** The Aspects that it has used or asked for since the last exchange. */
  invoked: string[];
  stands: boolean;
  /** Those taken in this conflict. */
  consequences: number;
}

/** A conflict between two organisations. Side 0 declared it. */
export interface Clash extends Turns {
  phase: (typeof PHASES)[number];
  exchange: number;
  first: SideIndex;
  /** What the declarer sets out to do. */
  intent: string;
  timeScale: string;
  track: (typeof TRACK_RULINGS)[number];
  sides: [Side, Side];
  /** A Bead that waits for the rival's consent. */
  offer: { side: SideIndex; aspect: string } | null;
  /** The Aspect on which a Bead has just been declined, or blank. */
  declined: string;
  /** Offered by the side that would give way. It stays once it is agreed. */
  concession: { side: SideIndex; terms: string } | null;
  /** One for each finished exchange. A draw has no stress. */
  hits: { side: SideIndex; stress: number; track: Track; overflow: number }[];
  /** Of the last exchange, and at the end, of the conflict. */
  loser: SideIndex;
  ending: (typeof ENDINGS)[number];
  /** The tie that the outcome was written as, or blank. */
  tie: string;
}

export function startingBeads({ skills }: Pick<Organisation, "skills">): number {
  const highest = Math.max(...SKILLS.map((skill) => skills[skill]));
  return highest <= 3 ? 3 : highest <= 6 ? 4 : 5;
}

/** Beads follow an edit of the skills, unless someone has spent, gained or set them. */
export function followSkills(
  before: Organisation,
  edit: { skills?: Partial<Organisation["skills"]>; beads?: number },
): Changes {
  const isUntouched = edit.beads === undefined && before.beads === startingBeads(before);
  if (!edit.skills || !isUntouched) return {};
  return { beads: startingBeads({ skills: { ...before.skills, ...edit.skills } }) };
}
