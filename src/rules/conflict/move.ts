/** What the Conflict's rules are given, and what they ask for in return. */
import { commandsOf } from "../command";
import type { RollDie } from "../dice";
import type { Adjustment, Named, Person } from "../person";
import { Refusal, type RefusalData } from "../refusal";
import { sideOf, type Conflict, type ConflictPhase, type Side, type Talent } from "./state";

/** A PC or the GM's Setting, with what a Conflict needs to know of them. */
export interface Participant extends Person, Named {
  isSetting: boolean;
  talents: Talent[];
  /** Has retired, even if this is still their last scene. */
  retired: boolean;
  /** Retired, and past their last scene. */
  departed: boolean;
  /** Framed a part of this scene, and so may not play a Major NPC. */
  framed: boolean;
}

export interface Npc extends Named {
  isFace: boolean;
  strengths: string[];
  weakness: string;
}

/** The world around a Conflict. Whatever was deleted is undefined. */
export interface Surroundings {
  person: (actor: string) => Participant | undefined;
  npc: (actor: string) => Npc | undefined;
  /** Whether the scene of this Conflict has had its Closing. */
  sceneClosed: boolean;
  /** The world's settings that a Conflict goes by (O1, O2). */
  options: { harmLowersGmBonus: boolean; physicalDice: boolean };
}

/** Who sent the command, and where dice come from. */
export interface Caller {
  isGM: boolean;
  plays: (actor: string) => boolean;
  roll: RollDie;
}

/** What a Conflict does to a person. Its numbers are added to theirs, and its flags replace theirs. */
export interface Charge extends Adjustment {
  actor: string;
  flags?: { takenOut?: boolean; retired?: boolean; lastScene?: boolean };
}

/** A Conflict and its world: enough to answer any question about it. */
export interface ConflictSituation extends Surroundings {
  conflict: Conflict;
}

/** One command being played. Its `conflict` is a copy, which the rules change in place. */
export interface ConflictMove extends ConflictSituation, Caller {
  charges: Charge[];
}

export interface Traits {
  gmOnly?: true;
  /** It still holds when the dice have been picked up again since the sender saw the card. */
  anyTurn?: true;
  /** It is played on the card as stored, without first moving the Conflict on, so that nothing can prevent it. */
  asStored?: true;
  /** Only Spark's own code sends it, so `docs/api.md` leaves it out. */
  internal?: true;
}

/** Declares a command of the Conflict. */
export const command = commandsOf<ConflictMove, Traits>();

export function refusal(key: string, data?: RefusalData): Refusal {
  return new Refusal(`Conflict.Refusal.${key}`, data);
}

/** The person for whom the sender acts. The GM may act for anyone. */
export function actingAs(move: ConflictMove, actor: string): Participant {
  const person = move.person(actor);
  if (!person) throw refusal("NoSuchPerson");
  if (!move.isGM && !move.plays(actor)) throw refusal("NotYours", { name: person.name });
  return person;
}

export function requireSide(move: ConflictMove, { actor, name }: Named): Side {
  const side = sideOf(move.conflict, actor);
  if (!side) throw refusal("NotDeclared", { name });
  return side;
}

export function requirePhase({ conflict }: ConflictSituation, ...phases: ConflictPhase[]): void {
  if (!phases.includes(conflict.phase)) throw refusal(`Phase.${conflict.phase}`);
}

export function requireUnrolled(side: Side): void {
  if (side.face !== null) throw refusal("AlreadyRolled", { name: side.name });
}

/** A round's first die fixes every side: its words, Attribute, Talents and support (C1). */
export function requireNoDice(situation: ConflictSituation): void {
  if (situation.conflict.phase === "rolling") throw refusal("DiceAreOut");
  requirePhase(situation, "declaring");
}
