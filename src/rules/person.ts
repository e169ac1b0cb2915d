import { dieAt, MAX_LEVEL } from "./dice";
import { clamp, sum } from "../util/values";

/** An actor's UUID, with the name to show once the actor is gone. */
export interface Named {
  actor: string;
  name: string;
}

/** Copies only the UUID and the name, so that nothing more of a person gets stored. */
export function named({ actor, name }: Named): Named {
  return { actor, name };
}

export const ATTRIBUTES = ["body", "heart", "mind", "spark"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type PerAttribute<T> = Record<Attribute, T>;

export function isAttribute(key: string): key is Attribute {
  return ATTRIBUTES.some((each) => each === key);
}

export interface Track {
  /** It is 0 only as `inPlay` gives an Attribute that is off. */
  level: number;
  harm: number;
}

/** What a PC and the GM's Setting have in common. */
export interface Person {
  attributes: PerAttribute<Track>;
  influence: number;
  takenOut: boolean;
}

/** Amounts to add to a person; negative ones take away. */
export interface Adjustment {
  influence?: number;
  harm?: Partial<PerAttribute<number>>;
  levels?: Partial<PerAttribute<number>>;
}

export const SCOPES = ["broad", "common", "deep"] as const;
export type Scope = (typeof SCOPES)[number];
export const TALENT_BONUS: Record<Scope, number> = { broad: 1, common: 2, deep: 3 };

export const BELIEFS_PER_PERSON = 3;

/** How many levels a PC may add to the d4s, and how many Talents they may have. */
export type Budget = Record<"levels" | "talents", number>;

/** What a new PC has to assign. */
export const STARTING_BUDGET = { levels: 7, talents: 7 } as const;

export function perAttribute<T>(valueOf: (attribute: Attribute) => T): PerAttribute<T> {
  return { body: valueOf("body"), heart: valueOf("heart"), mind: valueOf("mind"), spark: valueOf("spark") };
}

/** The Attributes that a game uses, when these are off (O5). */
export function attributesOn(off: readonly Attribute[]): Attribute[] {
  return ATTRIBUTES.filter((key) => !off.includes(key));
}

/** A person as the rules see them. An Attribute that is off has no dice, so it can't be rolled, harmed or healed. */
export function inPlay(
  { attributes }: Pick<Person, "attributes">,
  off: readonly Attribute[],
): Person["attributes"] {
  return perAttribute((key) => (off.includes(key) ? { level: 0, harm: 0 } : attributes[key]));
}

/** The Attributes that are on, for a person who has passed through `inPlay`. */
export function attributesOf({ attributes }: Pick<Person, "attributes">): Attribute[] {
  return ATTRIBUTES.filter((key) => attributes[key].level > 0);
}

/** The levels that a new PC adds, by the number of Attributes (O5). */
function levelsWith(attributes: number): number {
  if (attributes >= ATTRIBUTES.length) return STARTING_BUDGET.levels;
  return attributes === 3 ? 5 : 4;
}

export function startingLevels(off: readonly Attribute[]): number {
  return levelsWith(attributesOn(off).length);
}

/** The levels that a PC may have. Its budget was given for `budgetFor` Attributes, and what it has earned stays. */
export function levelBudget(
  { budget, budgetFor }: { budget: { levels: number }; budgetFor: number },
  off: readonly Attribute[],
): number {
  return Math.max(0, budget.levels - levelsWith(budgetFor) + startingLevels(off));
}

/** The levels that the GM ranks, highest first: d10, d8, d8 and d6 with four Attributes (S3, O5). */
export function gmLevels(off: readonly Attribute[]): number[] {
  if (off.length === 0) return [4, 3, 3, 2];
  return off.length === 1 ? [4, 3, 2] : [4, 3];
}

/** The level left after Harm. At 0 the d4 is filled. */
export function currentLevel({ level, harm }: Track): number {
  return Math.max(0, level - harm);
}

/** The die left after Harm, or null when the d4 is filled. */
export function currentDie(track: Track): number | null {
  return currentLevel(track) > 0 ? dieAt(currentLevel(track)) : null;
}

/** What the GM adds to every roll: her Spark level, less its Harm under option O1 (C5). */
export function gmBonus(spark: Track, harmLowersIt: boolean): number {
  return harmLowersIt ? currentLevel(spark) : spark.level;
}

/** All of a person's Harm. */
export function harmOf({ attributes }: Pick<Person, "attributes">): number {
  return sum(ATTRIBUTES.map((key) => attributes[key].harm));
}

/** The levels added to the d4s. */
export function levelsAssigned(person: Pick<Person, "attributes">): number {
  return sum(attributesOf(person).map((key) => person.attributes[key].level - 1));
}

/** A person's numbers after a change, each kept within its bounds. */
export function changed(person: Person, change: Adjustment): Pick<Person, "attributes" | "influence"> {
  const attributes = perAttribute((key) => {
    const track = person.attributes[key];
    const level = clamp(track.level + (change.levels?.[key] ?? 0), 1, MAX_LEVEL);
    const more = change.harm?.[key] ?? 0;
    return { level, harm: more ? clamp(track.harm + more, 0, level) : track.harm };
  });
  return { attributes, influence: Math.max(0, person.influence + (change.influence ?? 0)) };
}
