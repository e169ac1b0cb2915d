import { perAttribute, type Attribute, type Named, type PerAttribute, type Scope } from "../person";

export const PHASES = ["declaring", "rolling", "boosting", "paying", "settled", "cancelled"] as const;
export type ConflictPhase = (typeof PHASES)[number];

export interface Talent {
  id: string;
  name: string;
  scope: Scope;
}

/** One declaration, with all that goes into its roll. */
export interface Side extends Named {
  /** What comes true if this side wins. It can add one in each round. */
  declarations: { round: number; text: string }[];
  attribute: Attribute;
  talents: Talent[];
  /** The UUID of the Face or Major NPC who acts. A Minor NPC has only `npcName`. */
  npc: string;
  npcName: string;
  /** The words of the Strengths and the Weakness that apply. */
  strengths: string[];
  weakness: string;
  supporters: Named[];
  /** The GM's own adjustment. */
  correction: { steps: number; bonus: number };
  /** The Attribute's current level and the GM's bonus. Both follow edits to the actor until the round's first die. */
  level: number;
  sparkBonus: number;
  face: number | null;
  /** Whether the face was typed in from a physical die. */
  typed: boolean;
  /** This round's boosts. */
  boosts: { influence: number; harm: number };
  passed: boolean;
}

export interface Amount {
  influence: number;
  harm: PerAttribute<number>;
}

export type Cost = Named & Amount;

/** One boost: who made it, and with Influence or with Harm to which Attribute. */
export interface Bid {
  actor: string;
  with: Attribute | "influence";
}

/** What a roller wants done in their place (C18). */
export interface StandingBid {
  actor: string;
  /** How much Influence it may still spend on boosts. */
  influence: number;
  /** What pays the price: Influence, or Harm to an Attribute. If blank, they pay by hand. */
  pay: Attribute | "influence" | "";
}

export interface Conflict {
  phase: ConflictPhase;
  round: number;
  /** Goes up whenever the dice are picked up again, so that a click on an earlier roll can be refused. */
  turn: number;
  sides: Side[];
  /** Those who said that they stay out of this round (C17). */
  outside: Named[];
  /** The boosts since the last die was rolled, in order. */
  bids: Bid[];
  standing: StandingBid[];
  /** The sides of the round that was just tied. They are kept until the next die, for a boost to be taken back. */
  beforeTie: Side[];
  /** Those who were outscored in an earlier round, conceded, or dropped out of an escalation. */
  beaten: (Named & { declarations: string[] })[];
  /** The declarations whose words changed after they were rolled for. `index` counts that actor's from 0 (E11). */
  reworded: { actor: string; index: number }[];
  /** The score that was tied in each earlier round. */
  ties: number[];
  price: number;
  /** An actor's UUID, or blank. */
  winner: string;
  /** The escrow: what each person has put in for boosts and the price. Once settled, what they were charged. */
  costs: Cost[];
  /** `byHarm` is true if they filled a d4, and false if the GM marked them. */
  takenOut: (Named & { byHarm: boolean })[];
  retired: Named[];
  undone: boolean;
}

export function newConflict(): Conflict {
  const lists = { sides: [], beaten: [], reworded: [], ties: [], costs: [], takenOut: [], retired: [] };
  const start = { round: 1, turn: 1, price: 1, winner: "", undone: false };
  return { phase: "declaring", ...start, ...lists, outside: [], bids: [], standing: [], beforeTie: [] };
}

/** A card tries out each of its buttons on a copy, and this is several times quicker than `structuredClone`. */
export function copyOf(conflict: Conflict): Conflict {
  return JSON.parse(JSON.stringify(conflict)) as Conflict;
}

export function isOpen({ phase }: Pick<Conflict, "phase">): boolean {
  return phase !== "settled" && phase !== "cancelled";
}

export function noAmount(): Amount {
  return { influence: 0, harm: perAttribute(() => 0) };
}

export function sideOf({ sides }: Conflict, actor: string): Side | undefined {
  return sides.find((side) => side.actor === actor);
}

export function standingBidOf({ standing }: Conflict, actor: string): StandingBid | undefined {
  return standing.find((bid) => bid.actor === actor);
}

export function dropStandingBid(conflict: Conflict, actor: string): void {
  conflict.standing = conflict.standing.filter((bid) => bid.actor !== actor);
}

/** The side that someone supports. */
export function supportedBy({ sides }: Conflict, actor: string): Side | undefined {
  return sides.find((side) => side.supporters.some((supporter) => supporter.actor === actor));
}

export function staysOut({ outside }: Conflict, actor: string): boolean {
  return outside.some((each) => each.actor === actor);
}

/** Whether someone has declared, supported or stayed out (C1). */
export function hasSpoken(conflict: Conflict, actor: string): boolean {
  return Boolean(sideOf(conflict, actor) ?? supportedBy(conflict, actor)) || staysOut(conflict, actor);
}

/** The one declaration of a Conflict in which nobody has declared against it. */
export function unopposed({ phase, round, sides }: Conflict): Side | undefined {
  return phase === "declaring" && round === 1 && sides.length === 1 ? sides[0] : undefined;
}

/** Who acts in the story: the NPC, if someone speaks for one. */
export function nameOf({ name, npcName }: Side): string {
  return npcName || name;
}

export function wordsOf(side: Side): string[] {
  return side.declarations.map(({ text }) => text);
}

/** Which of someone's declarations are marked as reworded. */
export function rewordedOf({ reworded }: Conflict, actor: string): number[] {
  return reworded.filter((mark) => mark.actor === actor).map(({ index }) => index);
}

/**
 * Rewords one of someone's declarations, counting from 0, wherever the Conflict holds it. Until its round's
 * first die it is still being made, and gets no mark (E11).
 */
export function setWords(conflict: Conflict, actor: string, index: number, text: string): void {
  const isBeingMade =
    conflict.phase === "declaring" && sideOf(conflict, actor)?.declarations[index]?.round === conflict.round;
  if (!isBeingMade && !rewordedOf(conflict, actor).includes(index)) conflict.reworded.push({ actor, index });
  const beaten = conflict.beaten.find((each) => each.actor === actor);
  if (beaten) beaten.declarations[index] = text;
  for (const side of [...conflict.sides, ...conflict.beforeTie]) {
    const declaration = side.declarations[index];
    if (side.actor === actor && declaration) declaration.text = text;
  }
}

/** The parts of a side that each round starts afresh. */
export function unrolled(): Pick<Side, "face" | "typed" | "boosts" | "passed"> {
  return { face: null, typed: false, boosts: { influence: 0, harm: 0 }, passed: false };
}
