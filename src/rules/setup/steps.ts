import { Refusal, type RefusalData } from "../refusal";
import type { Candidate, FactionDraft, Worksheet } from "./state";
import type { Tie } from "../tie";

const PUBLISHED_STEPS = [
  "introduction",
  "pickBeliefs",
  "attributes",
  "pickFactions",
  "meetFaces",
  "ties",
  "agendas",
] as const;

const CUSTOM_STEPS = [
  "boundaries",
  "media",
  "inspirations",
  "genre",
  "facts",
  "title",
  "beliefs",
  "attributes",
  "factions",
  "faces",
  "ties",
  "agendas",
  "entries",
] as const;

export type Step = (typeof PUBLISHED_STEPS)[number] | (typeof CUSTOM_STEPS)[number];

export const SETTING_BELIEFS = 3;
const FACTS_EACH = 2;

/** Something that a step still lacks. `key` is under `SPARK.`. The group may leave an `optional` one open. */
export interface Gap {
  key: string;
  data: RefusalData;
  optional: boolean;
}

/** A gap of this name, if `lacking`. */
export function gap(lacking: boolean, name: string, data: Gap["data"] = {}, optional = false): Gap[] {
  return lacking ? [{ key: `Setup.Gap.${name}`, data, optional }] : [];
}

/** A gap for having another number of things than the rules ask for. */
export function miscount(name: string, have: number, need: number): Gap[] {
  return gap(have !== need, name, { have, need });
}

export function blocks(gaps: Gap[]): boolean {
  return gaps.some(({ optional }) => !optional);
}

/** The steps of the group's own setting (S2), or of a published one (S1). */
export function stepsOf(worksheet: Worksheet): readonly Step[] {
  return worksheet.way === "custom" ? CUSTOM_STEPS : PUBLISHED_STEPS;
}

export function currentStep(worksheet: Worksheet): Step {
  return stepsOf(worksheet)[worksheet.step] ?? "agendas";
}

export function chosenBeliefs(worksheet: Worksheet): Candidate[] {
  return worksheet.beliefs.filter(({ chosen }) => chosen);
}

export function chosenFactions(worksheet: Worksheet): FactionDraft[] {
  return worksheet.factions.filter(({ chosen }) => chosen);
}

/** The ties whose Factions are both picked. */
export function standingTies(worksheet: Worksheet): Tie[] {
  const ids = chosenFactions(worksheet).map(({ id }) => id);
  return worksheet.ties.filter(({ from, to }) => ids.includes(from) && ids.includes(to));
}

/** A source's Factions that go with the chosen Beliefs. */
export function offeredFactions(worksheet: Worksheet): FactionDraft[] {
  const beliefs = chosenBeliefs(worksheet).map(({ id }) => id);
  return worksheet.factions.filter(({ belief }) => !belief || beliefs.includes(belief));
}

/** One Faction for each person (S4). If a setting file has too few for a large table, they take them all. */
export function factionsNeeded(worksheet: Worksheet): number {
  const people = worksheet.chairs.length;
  if (worksheet.way === "custom") return people;
  return Math.min(Math.max(people, SETTING_BELIEFS), offeredFactions(worksheet).length);
}

/** The chosen Beliefs that have Factions on offer, none of them picked. */
export function uncoveredBeliefs(worksheet: Worksheet): Candidate[] {
  return chosenBeliefs(worksheet).filter(({ id }) => {
    const factions = worksheet.factions.filter(({ belief }) => belief === id);
    return factions.length > 0 && !factions.some(({ chosen }) => chosen);
  });
}

const isChosen = (worksheet: Worksheet, belief: string): boolean =>
  chosenBeliefs(worksheet).some(({ id }) => id === belief);

const advise = (name: string, have: number, need: number): Gap[] =>
  gap(have < need, name, { have, need }, true);

const beliefGaps = (worksheet: Worksheet): Gap[] =>
  miscount("SettingBeliefs", chosenBeliefs(worksheet).length, SETTING_BELIEFS);

const factionCount = (worksheet: Worksheet): Gap[] =>
  miscount("Factions", chosenFactions(worksheet).length, factionsNeeded(worksheet));

function factionsLacking(worksheet: Worksheet, name: string, has: (faction: FactionDraft) => unknown): Gap[] {
  const names = chosenFactions(worksheet).flatMap((faction) => (has(faction) ? [] : [faction.name]));
  return gap(names.length > 0, name, { names: names.join(", ") });
}

export const FACE_FIELDS = ["faceName", "firstStrength", "secondStrength", "weakness"] as const;

export const hasFace = (faction: FactionDraft): boolean => FACE_FIELDS.every((field) => faction[field]);

const faceGaps = (worksheet: Worksheet): Gap[] => factionsLacking(worksheet, "Face", hasFace);

// What the rules require blocks the finish. Brainstorming is only advised, so a group that knows its world can skip it.
const GAPS: Record<Step, (worksheet: Worksheet) => Gap[]> = {
  introduction: () => [],
  boundaries: () => [],
  entries: () => [],
  media: (worksheet) => advise("Media", worksheet.media.length, worksheet.chairs.length),
  inspirations: (worksheet) => advise("Inspirations", worksheet.inspirations.length, worksheet.chairs.length),
  genre: (worksheet) => [
    ...gap(!worksheet.genre, "Genre"),
    ...gap(!worksheet.descriptor, "Descriptor", {}, true),
  ],
  facts: (worksheet) => advise("Facts", worksheet.facts.length, worksheet.chairs.length * FACTS_EACH),
  title: (worksheet) => gap(!worksheet.title, "Title"),
  beliefs: beliefGaps,
  pickBeliefs: beliefGaps,
  attributes: (worksheet) => [...gap(!worksheet.strong, "Strong"), ...gap(!worksheet.weak, "Weak")],
  factions: (worksheet) => [
    ...factionCount(worksheet),
    ...factionsLacking(worksheet, "Mandate", ({ mandate, belief }) => mandate && isChosen(worksheet, belief)),
  ],
  pickFactions: (worksheet) => [
    ...factionCount(worksheet),
    ...uncoveredBeliefs(worksheet).flatMap(({ text }) => gap(true, "Uncovered", { belief: text })),
  ],
  faces: faceGaps,
  meetFaces: faceGaps,
  ties: (worksheet) => {
    const factions = chosenFactions(worksheet).length;
    return advise(
      "Ties",
      standingTies(worksheet).length,
      Math.min(worksheet.chairs.length, (factions * (factions - 1)) / 2),
    );
  },
  agendas: (worksheet) => factionsLacking(worksheet, "Agenda", ({ agenda }) => agenda),
};

export function gapsOf(worksheet: Worksheet, step: Step): Gap[] {
  return GAPS[step](worksheet);
}

/** All that has to be mended before the worksheet can be finished, in the order of its steps. */
export function blockingGaps(worksheet: Worksheet): Gap[] {
  return stepsOf(worksheet).flatMap((step) => gapsOf(worksheet, step).filter(({ optional }) => !optional));
}

/** A line or a Faction of the worksheet. Someone else may have removed it meanwhile. */
export function requireEntry<Entry extends { id: string }>(entries: Entry[], id: string): Entry {
  const entry = entries.find((each) => each.id === id);
  if (!entry) throw new Refusal("Setup.Refusal.Gone");
  return entry;
}
