/**
 * The campaign's history. Each episode has one JournalEntry, flagged `flags[SYSTEM_ID].episode` with an
 * `EpisodeFlag`. Each of its pages holds readable HTML, and a `TableRecord` in `flags[SYSTEM_ID].record`.
 * Pages are in the order of their `sort`. Records are never migrated, so an optional field may be missing.
 */
import type { ConflictRecord } from "../conflict/record";
import type { SpokenLine } from "../dialogue/lines";
import type { Named } from "../person";
import type { AdvancingPick, AgendaLine, Ending, Framed, Part, Verdict } from "./state";

export interface EpisodeFlag {
  /** The Setting's UUID. */
  setting: string;
  number: number;
}

export interface SceneRecord extends Record<Part, Framed> {
  kind: "scene";
  episode: number;
  number: number;
  answer?: Framed;
  /** The name of the place where it was set. */
  place?: string;
  /** The scene's picture, or its place's. */
  picture?: string;
  /** The Faces and Major NPCs who were on stage. */
  stage?: { npc: string; name: string }[];
  dialogue?: SpokenLine[];
  conflicts: ConflictRecord[];
  /** The Beliefs that paid a token. `belief` is the item's id. */
  claims: (Named & { belief: string; wording: string; how?: Verdict })[];
  /** The claims that paid nothing, because of an objection or for want of a token. */
  unpaid?: SceneRecord["claims"];
  refreshed: Named[];
  /** PCs whose last scene this was. */
  retired: Named[];
  /** Everyone present, after the Closing. */
  influence: (Named & { influence: number })[];
}

/** What was said and settled before an episode's first scene, or after its last. */
export interface InterludeRecord {
  kind: "interlude";
  episode: number;
  dialogue?: SpokenLine[];
  conflicts: ConflictRecord[];
  /** The number of a scene that hasn't ended. Until it does, this holds those of its lines that have left the chat. */
  soFar?: number;
}

type Later = "mutual" | "why" | "replaced";
export type PickRecord = Omit<AdvancingPick, Later> & Partial<Pick<AdvancingPick, Later>>;

/** The card of `episode`, recorded in that episode's entry when the next Advancing settles it. */
export interface AgendaRecord {
  kind: "agenda";
  episode: number;
  /** `succeeded` says how each came out. The GM's `vignette` tells how one succeeded (E3). */
  lines: (AgendaLine & { vignette?: string })[];
  picks: PickRecord[];
}

/** A Belief rewritten by Inspiration, or a Setting Belief replaced by Evolution. */
export interface BeliefRecord extends Named {
  kind: "belief";
  episode: number;
  belief: string;
  before: string;
  after: string;
  /** Null for an Evolution. */
  inspirer: Named | null;
  /** The Influence that the inspirer paid. */
  cost: number;
  /** The short scene of an Inspiration. */
  story?: string;
}

/** A one-shot's epilogues, or what people enjoyed and wish for. An episode has one of each at most. */
export interface EndingRecord extends Pick<Ending, "episode" | "lines"> {
  kind: "epilogue" | "feedback";
}

export type TableRecord = EndingRecord | SceneRecord | InterludeRecord | AgendaRecord | BeliefRecord;
