import { MAX_LEVEL } from "../dice";
import { LIMITS } from "../limits";
import { BELIEFS_PER_PERSON, levelsAssigned, type Attribute, type Budget, type Person } from "../person";
import { Refusal } from "../refusal";
import { requireOn } from "../terms";
import { blocks, gap, miscount, type Gap } from "./steps";
import { requireNew } from "./text";

export const CHARACTER_STEPS = [
  "focus",
  "concept",
  "beliefs",
  "attributes",
  "talents",
  "history",
  "prelude",
] as const;
export type CharacterStep = (typeof CHARACTER_STEPS)[number];

const MAX_HISTORY_INFLUENCE = 6;
const ADVISED_ANSWERS = 4;

/** What character creation needs to know of a PC (S7). */
export interface Character extends Pick<Person, "attributes"> {
  /** Blank until the player has given one. */
  name: string;
  concept: string;
  beliefs: string[];
  talents: string[];
  answers: number;
  prelude: string;
  /** One who replaces a retired PC has that one's (A5). */
  budget: Budget;
}

/** Each history question that was answered earns 1 Influence, up to a limit (S7). */
export function historyInfluence(answers: number): number {
  return Math.min(answers, MAX_HISTORY_INFLUENCE);
}

/** What a step lacks. The focus Agenda is the group's, so it is passed in. */
export function characterGaps(pc: Character, step: CharacterStep, needsFocus = false): Gap[] {
  switch (step) {
    case "focus":
      return gap(needsFocus, "Focus");
    case "concept":
      return [...gap(!pc.name, "Name"), ...gap(!pc.concept, "Concept")];
    case "beliefs":
      return miscount("Beliefs", pc.beliefs.length, BELIEFS_PER_PERSON);
    case "attributes":
      return miscount("Levels", levelsAssigned(pc), pc.budget.levels);
    case "talents":
      return miscount("Talents", pc.talents.length, pc.budget.talents);
    case "history":
      return gap(pc.answers < ADVISED_ANSWERS, "History", { have: pc.answers, need: ADVISED_ANSWERS }, true);
    case "prelude":
      return gap(!pc.prelude, "Prelude", {}, true);
  }
}

/** Where to take up a half-made character: the first required step that is unfinished, or else an optional one. */
export function resumeAt(pc: Character, needsFocus: boolean): CharacterStep {
  const gaps = (step: CharacterStep): Gap[] => characterGaps(pc, step, needsFocus);
  const blocked = CHARACTER_STEPS.find((step) => blocks(gaps(step)));
  return blocked ?? (pc.prelude || gaps("history").length === 0 ? "prelude" : "history");
}

/** Refuses, with the first thing that is missing, unless the character is legal. */
export function checkComplete(pc: Character, needsFocus: boolean): void {
  const gaps = CHARACTER_STEPS.flatMap((step) => characterGaps(pc, step, needsFocus));
  const missing = gaps.find(({ optional }) => !optional);
  if (missing) throw new Refusal(missing.key, missing.data);
}

/** Lowering is always allowed, so that a PC who was edited past its budget can be put right. */
export function checkLevel(pc: Character, attribute: Attribute, level: number): void {
  if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL)
    throw new Refusal("Setup.Refusal.NoSuchDie");
  requireOn(pc, attribute);
  const added = level - pc.attributes[attribute].level;
  const left = Math.max(0, pc.budget.levels - levelsAssigned(pc));
  if (added > left) throw new Refusal("Setup.Refusal.NoLevels", { left });
}

/** The wording to store for one more Belief. */
export function newBelief(pc: Character, text: string): string {
  const wording = requireNew(text, pc.beliefs);
  if (pc.beliefs.length >= BELIEFS_PER_PERSON) throw new Refusal("Setup.Refusal.ThreeBeliefs");
  return wording;
}

/** The name to store for one more Talent. */
export function newTalent(pc: Character, text: string): string {
  const name = requireNew(text, pc.talents, LIMITS.name);
  const need = pc.budget.talents;
  if (pc.talents.length >= need) throw new Refusal("Setup.Refusal.EnoughTalents", { need });
  return name;
}
