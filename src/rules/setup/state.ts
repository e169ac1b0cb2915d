/** What setting up stores in a Setting's `system.setup`. Both guided ways fill in the same worksheet. */
import type { Tie } from "../tie";
import type { Place } from "../place";

export type Way = "quick" | "published" | "custom";

/**
 * A Setting is written on the `worksheet`, which is sealed while its documents are `building`. Then come
 * the `characters`, until the first scene. A Setting that was made by hand is `done` from the start.
 */
export type Stage = "worksheet" | "building" | "characters" | "done";

/** What a group goes through together once its Setting is built, in order. */
export const OPENING_PAGES = ["introduction", "boundaries", "cast", "catalyst", "preludes", "scene"] as const;
export type OpeningPage = (typeof OPENING_PAGES)[number];

/** A place in the order of turns. The first is the GM's; `user` is blank until someone sits down. */
export interface Chair {
  user: string;
  name: string;
}

/** A line of the worksheet, with the name of whoever wrote it. */
export interface Line {
  id: string;
  text: string;
  by: string;
}

/** `from` holds the ids of the two inspirations that the Fact expresses. */
export interface Fact extends Line {
  from: string[];
}

export interface Candidate extends Line {
  chosen: boolean;
}

/** A Faction with its Face. Its `id` becomes the id of the Faction item. */
export interface FactionDraft {
  id: string;
  /** The compendium document that it copies, or blank. */
  uuid: string;
  chosen: boolean;
  name: string;
  img: string;
  mandate: string;
  /** The id of the Belief that it stems from, or blank. */
  belief: string;
  faceName: string;
  firstStrength: string;
  secondStrength: string;
  weakness: string;
  sampleAgendas: string[];
  agenda: string;
}

/** A Major NPC that the group made up. */
export interface NpcDraft {
  id: string;
  name: string;
  line: string;
  strength: string;
}

export interface Worksheet {
  way: Way;
  stage: Stage;
  /** The id of the `SettingSource` that it started from, or blank. */
  source: string;
  /** The step that the group is on, counting from 0. */
  step: number;
  /** How many ids have been handed out. */
  serial: number;
  chairs: Chair[];
  /** The chairs that have had their turn, this time around the table. */
  acted: number[];
  media: Line[];
  inspirations: Line[];
  facts: Fact[];
  genre: string;
  descriptor: string;
  title: string;
  /** The world in a few sentences, to read aloud. */
  pitch: string;
  beliefs: Candidate[];
  /** The GM's d10 and d6 Attributes, or blank. */
  strong: string;
  weak: string;
  factions: FactionDraft[];
  /** A tie is kept while one of its Factions is given up, and stands again once that is picked. */
  ties: Tie[];
  npcs: NpcDraft[];
  places: Place[];
  /** The id of the Faction whose Agenda a quick start circles, or blank. */
  focus: string;
}

export interface SetupState extends Worksheet {
  /** The UUIDs of the finished PCs that a player may take. */
  ready: string[];
  /** The UUIDs of the PCs that are still being created. */
  creating: string[];
  catalyst: string;
  /** The title of the starter that a quick start plays. The first episode has it until the GM gives another. */
  starterTitle: string;
  /** The page of the opening that the GM has turned to. Blank once it is over, or if it was skipped. */
  opening: OpeningPage | "";
  /** The UUIDs of the PCs who have been introduced in the opening. */
  introduced: string[];
}

/** Whether the worksheet has been turned into documents, so that the Setting can be played. */
export function isBuilt({ stage }: Pick<Worksheet, "stage">): boolean {
  return stage === "characters" || stage === "done";
}

/** The state of a Setting that nobody is setting up. */
export function newSetup(): SetupState {
  return {
    way: "custom",
    stage: "done",
    source: "",
    step: 0,
    serial: 0,
    chairs: [],
    acted: [],
    media: [],
    inspirations: [],
    facts: [],
    genre: "",
    descriptor: "",
    title: "",
    pitch: "",
    beliefs: [],
    strong: "",
    weak: "",
    factions: [],
    ties: [],
    npcs: [],
    places: [],
    focus: "",
    ready: [],
    creating: [],
    catalyst: "",
    starterTitle: "",
    opening: "",
    introduced: [],
  };
}
