import type { Part } from "../table/state";

/** Which blank box an idea is for. An Agenda's names its Faction, by item id. */
export interface IdeaRequest {
  kind: Part | "agenda" | "npc";
  faction?: string;
}

/** Words for a box, with where they come from. An NPC's are a name and a Strength. */
export interface Idea {
  texts: string[];
  source: string;
  /** The name of the place where a frame's Platform is set. */
  place?: string;
}
