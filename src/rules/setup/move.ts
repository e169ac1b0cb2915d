/** What the rules of casting and of the opening are given, and what they ask for in return. */
import { commandsOf } from "../command";
import type { Named, PerAttribute, Scope } from "../person";
import type { TableState } from "../table/state";
import type { Character } from "./character";
import type { SetupState } from "./state";

export interface Pc extends Named {
  retired: boolean;
  /** Whether it takes the place of a retired PC. */
  isReplacement: boolean;
  character: Character;
}

/** A PC that its player made alone, while no GM was connected. */
export interface MadePc {
  name: string;
  img?: string;
  pronouns: string;
  concept: string;
  prelude: string;
  levels: PerAttribute<number>;
  beliefs: string[];
  talents: { name: string; scope: Scope; description: string }[];
  history: { question: string; answer: string; about: string; aboutName: string }[];
}

/** A Setting and the world around it. Whatever doesn't exist is undefined. */
export interface CastingSituation {
  setup: SetupState;
  table: TableState;
  /** An actor of any type. */
  actor: (uuid: string) => Named | undefined;
  pc: (uuid: string) => Pc | undefined;
  /** Whether a player owns that actor. */
  isPlayed: (uuid: string) => boolean;
  /** In one room a player needs no login, so a seated PC that no user owns is played all the same. */
  isInOneRoom: boolean;
}

export interface CastingCaller {
  isGM: boolean;
  plays: (actor: string) => boolean;
  newId: () => string;
  /** What a new PC of the sender's is called until they name it. */
  standIn: string;
  /** The ready PCs of the published setting, under the UUIDs that they have once they are in the world. */
  readyPcs: Named[];
}

/** What must happen to the PC that a command is about. Its owner is the sender. */
export type CastingChange =
  | { type: "create"; id: string; name: string }
  | { type: "bring"; id: string; pc: MadePc; influence: number }
  /** Brings a ready PC into the world from its compendium, as a PC or as a Major NPC. */
  | { type: "import" | "joinAsNpc"; id: string }
  | { type: "own" | "disown" | "delete"; actor: string }
  | { type: "removeNpc"; npc: string }
  | { type: "earn"; actor: string; influence: number };

export interface CastingOutcome extends Pick<CastingSituation, "setup" | "table"> {
  changes: CastingChange[];
  /** The UUID of the PC that the sender now plays, if the command gave them one. */
  result?: string;
}

/** One command being played. Its `setup` and `table` are copies, which the rules change in place. */
export type CastingMove = CastingSituation & CastingCaller & CastingOutcome;

interface Traits {
  gmOnly?: true;
  /** Its rule reads `readyPcs`. They come from a compendium, so they aren't fetched for other commands. */
  needsReadyPcs?: true;
}

export const command = commandsOf<CastingMove, Traits>();
