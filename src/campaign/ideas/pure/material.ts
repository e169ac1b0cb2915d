/** What is in play, as one user may know it. Ideas are made from this and nothing else. */
import type { Frame } from "../../../rules/setup/starter";
import type { Part } from "../../../rules/table/state";

export interface HeldBelief {
  holder: string;
  /** It is the Setting's Belief, so an idea must not word its holder as a person. */
  isWorlds: boolean;
  wording: string;
  /** Claiming it would give its holder a Refresh. */
  isLastToken: boolean;
}

export interface FactionInPlay {
  id: string;
  name: string;
  face: string;
  mandate: string;
  /** Its line on the open Agenda card, or blank. */
  agenda: string;
  samples: string[];
}

export interface Material {
  /** What has been written of this scene so far. */
  scene: Record<Part, string>;
  /** The PCs who are present, with the answers of their histories. */
  pcs: { name: string; history: string[] }[];
  beliefs: HeldBelief[];
  factions: FactionInPlay[];
  /** Each as a sentence, with the ids of its two Factions. */
  ties: { from: string; to: string; sentence: string }[];
  npcs: string[];
  frames: Frame[];
  places: string[];
  /** The Facts of a group's own setting. */
  facts: string[];
  mysteries: string[];
  /** Names for a new NPC. */
  names: string[];
  /** What a new NPC could be good at. */
  talents: string[];
  /** Words that earlier scenes were framed with. */
  used: string[];
  /** The names of whatever is hidden from any player. The setting's own words may speak of them. */
  secrets: string[];
}
