/** What the Table's rules are given, and what they ask for in return. */
import { commandsOf } from "../command";
import type { Attribute, Budget, Named, Person, Scope } from "../person";
import type { RefusalData } from "../refusal";
import type { ConflictRecord } from "../conflict/record";
import type { SceneRecord, TableRecord } from "./records";
import type { AgendaCard, AdvancingPick, Payout, OrderRoll, Scene, TableState } from "./state";
import type { RollDie } from "../dice";

export interface Belief {
  id: string;
  wording: string;
  token: boolean;
}

/** A PC or the GM's Setting, with what the Table needs to know of them. */
export interface Participant extends Named, Person {
  beliefs: Belief[];
  /** Their names. */
  talents: string[];
  /** Still being made, and so not in play yet. */
  creating: boolean;
  retired: boolean;
  lastScene: boolean;
  marked: boolean;
}

/** A Face or a Major NPC. */
export interface Npc extends Named {
  isFace: boolean;
  /** Some player may not know of them. */
  isHidden: boolean;
  strengths: string[];
}

/** The world around the table. Whatever was deleted is simply missing. */
export interface Surroundings {
  setting: Participant;
  pcs: Participant[];
  factions: { id: string; name: string }[];
  /** Looks up a Face or a Major NPC. A world may have hundreds, and most commands need none. */
  npc: (actor: string) => Npc | undefined;
  majorNpcs: () => Npc[];
  /** A picture that suits a new place of this name, or blank. */
  pictureFor: (place: string) => string;
  /** Each Faction, with the wording of the Belief that it stems from. */
  stems: { faction: string; belief: string }[];
  /** The Setting is still a worksheet. */
  isUnbuilt: boolean;
  /** The GM is leading the group through the opening. */
  isInOpening: boolean;
  conflictOpen: boolean;
  /** The Conflicts settled since the last Closing. */
  conflicts: ConflictRecord[];
  /** The world's settings that the Table goes by (O3, O4). */
  options: { refillEachEpisode: boolean; inspirationCost: number };
}

/** Who sent the command, and where dice and new ids come from. */
export interface Caller {
  isGM: boolean;
  plays: (actor: string) => boolean;
  /** Their own PC. It tells a GM who plays one from a GM who plays the Setting. */
  character?: string;
  roll: RollDie;
  /** Returns the id for something that the move creates. */
  newId: () => string;
}

/** A change to a PC or the Setting. Its numbers are added to theirs, and its flags replace theirs. */
export interface PersonChange {
  type: "person";
  actor: string;
  influence?: number;
  harm?: Partial<Record<Attribute, number>>;
  raise?: Attribute;
  flags?: Partial<Pick<Participant, "takenOut" | "lastScene" | "marked">>;
}

/** Something to tell the chat. */
export type Notice =
  | { kind: "rolled"; phase: "advancing" | "framing"; order: OrderRoll[] }
  | { kind: "framed"; episode: number; scene: Scene }
  | { kind: "closed"; record: SceneRecord; payouts: Payout[] }
  | { kind: "advanced"; card: AgendaCard; picks: AdvancingPick[] }
  | { kind: "changed"; record: Extract<TableRecord, { kind: "belief" }> };

/** Something that must happen outside the Table's own state. The referee turns each into writes. */
export type TableChange =
  | PersonChange
  | { type: "token"; actor: string; belief: string; token: boolean }
  | { type: "rewrite"; actor: string; belief: string; wording: string; episode: number }
  | { type: "talent"; id: string; actor: string; name: string; scope: Scope }
  | { type: "strength"; npc: string; text: string }
  | { type: "npc"; id: string; name: string; strength: string; img: string }
  /** Deletes the Major NPC who stood in for a PC. */
  | { type: "removeNpc"; npc: string }
  | { type: "replacement"; id: string; of: string; name: string; influence: number; budget: Budget }
  | { type: "stem"; faction: string; belief: string }
  /** A scene that the chat was told of has other words. */
  | { type: "reword"; episode: number; before: Scene; after: Scene }
  /** The Conflict on this card is in the journal, and can't be undone any more. */
  | { type: "recorded"; message: string }
  /** `serial` names the scene whose dialogue it holds. */
  | { type: "record"; id: string; record: TableRecord; serial?: number }
  | { type: "notice"; id: string; notice: Notice }
  /** Takes back the record and the notice that share this id. */
  | { type: "retract"; id: string; episode: number };

/** The table and its world: enough to answer any question about play. */
export interface TableSituation extends Surroundings {
  table: TableState;
}

/** A sentence on something that a command removes or skips. `key` names a text under `SPARK.`. */
export interface Consequence {
  key: string;
  data?: RefusalData;
}

/** One command being played. Its `table` is a copy, which the rules change in place. */
export interface TableMove extends TableSituation, Caller {
  changes: TableChange[];
  consequences: Consequence[];
}

export interface Traits {
  gmOnly?: true;
  /** It would mean something else in the next scene, so it is refused once the scene that the sender saw has closed. */
  sceneBound?: true;
  /** Only Spark's own code sends it, so `docs/api.md` leaves it out. */
  internal?: true;
}

/** Declares a command of the Table. */
export const command = commandsOf<TableMove, Traits>();

/** The notice that something which was hidden has come to light. */
export interface Revelation {
  kind: "revealed";
  subject: "npc" | "faction" | "tie";
  /** The UUIDs of what is pictured: an NPC, a Faction, or the two Factions of a tie. */
  about: string[];
  /** A name, or a tie's whole sentence. */
  name: string;
  /** A line more, such as a mandate, or blank. */
  text: string;
}
