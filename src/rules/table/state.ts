/**
 * What the Table stores in the active Setting's `system.table`. None of it grows with the campaign:
 * finished scenes and Agenda cards go to the journal (see records.ts).
 */
import type { Named } from "../person";
import type { Terms } from "../terms";
import type { ConflictRecord } from "../conflict/record";
import type { Tie } from "../tie";
import type { Place } from "../place";

export const PHASES = ["setup", "advancing", "framing", "collaborating", "closing", "reflecting"] as const;
export type TablePhase = (typeof PHASES)[number];

export function isScenePhase(phase: TablePhase): boolean {
  return phase === "framing" || phase === "collaborating" || phase === "closing";
}

/** The parts of a scene, in the order in which they are written. */
export const PARTS = ["platform", "tilt", "question"] as const;
export type Part = (typeof PARTS)[number];

export const GAMES = ["soft", "hard"] as const;
export const CHOICES = ["heal", "talent", "strength", "level"] as const;
export const PICKS = ["block", "claim", "tie", "pass"] as const;
/** What a scene did to a claimed Belief (E12). */
export const VERDICTS = ["confirmed", "refuted"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A PC of the table. The GM's Setting needs no seat: it is always present. */
export interface Seat extends Named {
  present: boolean;
}

/** Someone's roll for the order of play. Later faces broke ties. A latecomer has no faces, nor has a filled d4, whose `die` is 0. */
export interface OrderRoll extends Named {
  die: number;
  faces: number[];
}

/** A part of the scene and its framer. `actor` is blank until someone picks the part. */
export interface Framed extends Named {
  text: string;
}

/** A Belief claimed in Closing. It pays only if nobody objects. */
export interface Claim extends Named {
  belief: string;
  wording: string;
  /** Blank when the claimer didn't say. */
  how: Verdict | "";
  objectors: Named[];
}

/** A settled Conflict that isn't in the journal yet. */
export interface KeptConflict {
  /** The id of its card, which may be gone. */
  message: string;
  /** One that was settled in Advancing or Reflecting makes no scene by itself. */
  inScene: boolean;
  record: ConflictRecord;
}

export interface Scene extends Record<Part, Framed> {
  /** Counts from 1 in each episode. */
  number: number;
  /** Counts through the whole campaign, and is never renumbered. A line of dialogue names its scene by this. */
  serial: number;
  order: OrderRoll[];
  /** Who gave up their pick. */
  passed: string[];
  /** The id of the place where it is set, or blank. */
  place: string;
  /** A picture for this scene alone. Blank stands for its place's, or else the setting's own. */
  picture: string;
  /** The Faces and Major NPCs who were put on stage. */
  stage: { npc: string; name: string }[];
  /** Who plays which Major NPC. */
  cast: (Named & { npc: string })[];
  /** Who has played which at any time in the scene, and so may have spoken as them. */
  played: { actor: string; npc: string }[];
  /** The Question's answer, and who wrote it down (E12). */
  answer: Framed;
  conflicts: KeptConflict[];
  claims: Claim[];
  /** Who has said that they have finished claiming (E12). */
  done: string[];
  /** Harm that people chose to remove, ahead of the scene's end. */
  heals: { actor: string; attribute: string }[];
}

/** A tie between two Factions, by item id. It keeps their names, so that it still reads once one is gone. */
export interface TableTie extends Tie {
  fromName: string;
  toName: string;
  /** How and why it came about, or blank (E12). */
  why: string;
}

/** How the scenes of its own episode can settle an Agenda (E3). */
export const IN_PLAY = ["won", "foiled"] as const;

export interface AgendaLine {
  /** The Faction's item id. */
  faction: string;
  name: string;
  text: string;
  /** The Agenda that the group circled. */
  focus: boolean;
  /** Who claimed this line, and so writes it. */
  claimer: Named | null;
  blocker: Named | null;
  /** The GM's mark, or blank. */
  inPlay: (typeof IN_PLAY)[number] | "";
}

/** Whether an Agenda comes true: it does unless it was blocked, or foiled in play (E3). */
export function succeeded({ blocker, inPlay }: AgendaLine): boolean {
  return !blocker && inPlay !== "foiled";
}

export interface AgendaCard {
  episode: number;
  lines: AgendaLine[];
}

/** What a player did in Advancing. `otherName`, `text` and `mutual` describe a tie. */
export interface AdvancingPick extends Named {
  kind: (typeof PICKS)[number];
  faction: string;
  factionName: string;
  otherName: string;
  text: string;
  mutual: boolean;
  /** How and why, or blank (E12). */
  why: string;
  /** The tie that this one took the place of. */
  replaced: TableTie | null;
}

/** An Inspiration offered by `actor`. An accepted one is kept until the episode ends, to prevent a second. */
export interface Offer extends Named {
  target: string;
  targetName: string;
  accepted: boolean;
  /** The short scene between the two, or blank (E12). */
  story: string;
}

/** A choice that waits for its person, however long they are away. */
export interface Owed extends Named {
  id: string;
  kind: (typeof CHOICES)[number];
}

/** A Faction that stems from a Setting Belief which has evolved. Both are item ids. */
export interface Adrift {
  faction: string;
  belief: string;
  /** The Belief's old wording, which the Faction still has. */
  before: string;
}

/** What a Closing did to one person. */
export interface Payout extends Named {
  influence: number;
  /** The ids of the Beliefs whose token it took, and of those whose token it put back. */
  taken: string[];
  refilled: string[];
  refreshed: boolean;
  /** The Attribute that lost a Harm, or blank. */
  healed: string;
  wasTakenOut: boolean;
  wasLastScene: boolean;
}

/** All that is needed to undo the latest Closing. `id` also names its journal page and chat message. */
export interface LastClosing {
  id: string;
  scene: Scene;
  payouts: Payout[];
  /** Who was there. A Closing of format 1 names nobody. */
  present: string[];
  /** The earlier choices that it left with nothing to heal. */
  lapsed: Owed[];
}

/** While a Closing is undone, what is needed to end its scene again. */
export interface Reopened {
  /** Who was there, and so has a share in it. */
  present: string[];
  /** What the undo couldn't take back, and so isn't given twice: Influence since spent, or a healed die since filled. */
  kept: { actor: string; influence: number; healing: boolean }[];
  /** The scene after it, as far as it had got. */
  next: Scene;
  nextIsUnderWay: boolean;
}

/** What the table plays with (E11). None of it says who asked. */
export interface Boundaries {
  game: (typeof GAMES)[number];
  /** What all have opted into. */
  topics: string[];
  /** What stays out of the game. */
  lines: string[];
  /** What may happen, but only off screen. */
  veils: string[];
}

export const ENDING_TOPICS = ["epilogue", "enjoyed", "wish"] as const;
export type EndingTopic = (typeof ENDING_TOPICS)[number];

/** What was said at the end of one episode. */
export interface Ending {
  episode: number;
  /** Whether the GM has opened the round of what people enjoyed and wish for. */
  isAsking: boolean;
  lines: (Named & { topic: EndingTopic; text: string })[];
  /** The ids of the journal pages that hold the lines, or blank. */
  pages: { epilogue: string; feedback: string };
}

/** A season begins after the one before it. */
export interface StoredSeason {
  /** Blank unless the GM gave it one. */
  name: string;
  /** Its last episode, or 0 while it is under way. */
  last: number;
}

export interface TableState {
  /** The story ends with this episode, on its epilogues. */
  oneShot: boolean;
  ending: Ending;
  episode: number;
  /** Those that the GM has named or ended (S8). */
  seasons: StoredSeason[];
  phase: TablePhase;
  /** Closings so far, in the whole campaign. Undoing one lowers it. */
  closings: number;
  roster: Seat[];
  /** The picture for every scene that has none of its own. Blank stands for the one that the setting came with. */
  backdrop: string;
  /** The colour that goes with it, as "#rrggbb". Blank stands for the one that the setting came with. */
  accent: string;
  places: Place[];
  /** Whether its setting's places were laid. A campaign from before there were places gets them later, once. */
  hasHadPlaces: boolean;
  /** The GM has folded all the Tables away, to show Foundry's canvas. */
  isCanvasShown: boolean;
  scene: Scene;
  ties: TableTie[];
  /** The open card. It belongs to the last episode until Advancing settles it. */
  agenda: AgendaCard;
  /** How far the episode has been renumbered since that card was opened. */
  renumbered: number;
  /** The card that the latest Advancing settled. */
  settledAgenda: AgendaCard | null;
  advancing: { order: OrderRoll[]; picks: AdvancingPick[] };
  offers: Offer[];
  /** The offers that were turned down, until their makers have seen it. */
  declined: Offer[];
  owed: Owed[];
  adrift: Adrift[];
  lastClosing: LastClosing | null;
  reopened: Reopened | null;
  boundaries: Boundaries;
  terms: Terms;
}

/** A scene that nobody has rolled for yet. */
export function newScene(number: number, serial = 0): Scene {
  const part = (): Framed => ({ actor: "", name: "", text: "" });
  const lists = {
    order: [],
    passed: [],
    stage: [],
    cast: [],
    played: [],
    conflicts: [],
    claims: [],
    done: [],
    heals: [],
  };
  return {
    number,
    serial,
    platform: part(),
    tilt: part(),
    question: part(),
    answer: part(),
    place: "",
    picture: "",
    ...lists,
  };
}

export function newEnding(episode: number): Ending {
  return { episode, isAsking: false, lines: [], pages: { epilogue: "", feedback: "" } };
}

/** A line of an Agenda card, for the Faction with this item id. */
export function newAgendaLine(faction: string, name: string, text = ""): AgendaLine {
  return { faction, name, text, focus: false, claimer: null, blocker: null, inPlay: "" };
}

/** The UUIDs of those who framed a part of this scene, and so may not play a Major NPC in it. */
export function framersOf(scene: Scene): string[] {
  return PARTS.map((part) => scene[part].actor).filter(Boolean);
}
