import type { Conflict } from "../rules/conflict/state";
import type { SetupState } from "../rules/setup/state";
import type { TableState } from "../rules/table/state";
import type { MapState } from "../rules/map/state";
import type { Prep } from "../rules/prep/state";
import type { Attribute, Budget, Person, Scope } from "../rules/person";

/** The version of the stored data. Each document carries the one that it was written in. */
export const FORMAT = 3;

/** What the referee keeps on each document that it serves. */
export interface Ledger {
  /** The latest requests that were applied. */
  requests: string[];
  /** A settlement that is under way, as JSON, or blank. */
  pending: string;
}

export interface PersonData extends Person {
  /** The latest charges that were applied, so that none is applied twice. */
  receipts: string[];
}

export interface HistoryAnswer {
  question: string;
  answer: string;
  /** The UUID of the PC or Faction that the answer is about, or blank. */
  about: string;
  aboutName: string;
}

/** For a sub-type with a list that people edit row by row. */
export interface HasRows {
  /**
   * The id of each row, in the list's order. They are kept outside the list, so that macros can read and write it
   * as a plain list.
   */
  rowIds: string[];
}

export interface PcData extends PersonData, HasRows {
  concept: string;
  /** Blank unless someone gave them. */
  pronouns: string;
  history: HistoryAnswer[];
  prelude: string;
  retired: boolean;
  /** A retired PC still has one scene to play. */
  lastScene: boolean;
  /** Marked for Evolution. */
  marked: boolean;
  /** The UUID of the retired PC whose place this one took, or blank. */
  replaces: string;
  budget: Budget;
  /** How many Attributes were on when the budget was given. */
  budgetFor: number;
  notes: string;
}

export interface SettingData extends PersonData, Ledger {
  genre: string;
  description: string;
  notes: string;
  table: TableState;
  setup: SetupState;
  map: MapState;
  prep: Prep;
}

export interface ConflictData extends Conflict, Ledger {
  /** The UUID of the Setting in play, and its count of Closings: together they name the scene. */
  setting: string;
  closings: number;
  /** It was settled between scenes, and its episode is over. */
  recorded: boolean;
}

export interface NpcData extends HasRows {
  /** Blank unless someone gave them. */
  pronouns: string;
  strengths: string[];
  /** Only a Face has one. */
  weakness?: string;
  description: string;
  notes: string;
}

export interface FaceData extends NpcData {
  weakness: string;
}

export interface TalentData {
  scope: Scope;
  description: string;
}

export interface BeliefData {
  token: boolean;
  earlier: { wording: string; episode: number }[];
  description: string;
}

export interface FactionData extends HasRows {
  mandate: string;
  /** The wording of the Setting Belief that it stems from. */
  belief: string;
  /** The UUID of its Face, or blank. */
  face: string;
  faceName: string;
  /** The GM has yet to reveal it, so it is out of play. */
  hidden: boolean;
  /** Shown only to a GM. */
  notes: string;
  agendas: string[];
  description: string;
}

export interface NoticeData {
  /** A `Notice`, as JSON. */
  notice: string;
}

export interface RollData {
  attribute: Attribute;
  die: number;
  talents: { name: string; scope: Scope }[];
  sparkBonus: number;
}
