/** A quick start: the worksheet's choices, made for the group. */
import { attributesOn, perAttribute } from "../person";
import { refusalOf } from "../refusal";
import { addTie, pickFaction, tieBetween } from "./factions";
import { gmLevel } from "./lay";
import { keyOf, sourceFaction, type SettingSource, type SourceFaction } from "./source";
import { worksheetFrom } from "./start";
import { starterAgenda, starterTable } from "./starter";
import type { Chair, FactionDraft, SetupState, Worksheet } from "./state";
import {
  chosenBeliefs,
  chosenFactions,
  factionsNeeded,
  hasFace,
  offeredFactions,
  SETTING_BELIEFS,
  uncoveredBeliefs,
} from "./steps";
import { touches, type Tie } from "../tie";
import { sum } from "../../util/values";

export interface QuickStart {
  source: SettingSource;
  players: number;
  gm: Chair;
  /** A Faction's key for each time that a ready PC's history speaks of it. These Factions are preferred. */
  mentions: string[];
}

/** Those of a source's ties that could still be made on this worksheet. */
export function suggestedTies(worksheet: Worksheet, ties: Tie[]): Tie[] {
  const idOf = (key: string): string | undefined =>
    chosenFactions(worksheet).find((it) => keyOf(it) === key)?.id;
  return ties.flatMap((tie) => {
    const [from, to] = [idOf(tie.from), idOf(tie.to)];
    return from && to && from !== to && !tieBetween(worksheet, from, to) ? [{ ...tie, from, to }] : [];
  });
}

/** The ids of the ready PCs to seat: the starter's cast for this many players, or else the first ones. */
export function quickCast({ starter }: SettingSource, readyPcs: string[], players: number): string[] {
  const cast = (starter && starterTable(starter, players)?.cast) ?? [];
  return [...new Set([...cast, ...readyPcs])].filter((id) => readyPcs.includes(id)).slice(0, players);
}

/** Follows the setting's starter as far as that goes. The same input always gives the same table. */
export function quickWorksheet(start: QuickStart): SetupState {
  const { source, players, gm } = start;
  const { starter, levels = perAttribute(() => 1) } = source;
  const worksheet = worksheetFrom("quick", source, players, [gm]);
  chooseBeliefs(worksheet, start);

  const ranked = attributesOn(source.terms?.off ?? []).toSorted((a, b) => levels[b] - levels[a]);
  worksheet.strong = ranked[0] ?? "";
  worksheet.weak = ranked.at(-1) ?? "";

  pickStarterFactions(worksheet, start);
  pickOtherFactions(worksheet, start);
  for (const faction of chosenFactions(worksheet)) {
    const written = starter && starterAgenda(starter, keyOf(faction));
    faction.agenda = written ?? faction.sampleAgendas[0] ?? faction.mandate;
  }
  makeTies(worksheet, start);
  const focus = chosenFactions(worksheet).find((faction) => keyOf(faction) === starter?.focus.faction);
  return { ...worksheet, stage: "building", focus: focus?.id ?? "", catalyst: starter?.catalyst ?? "" };
}

function mentionsOf({ mentions }: QuickStart, faction: FactionDraft): number {
  return mentions.filter((key) => key === keyOf(faction)).length;
}

/** The starter's Beliefs, or else those whose Factions the PCs speak of most, or that have the most. */
function chooseBeliefs(worksheet: Worksheet, start: QuickStart): void {
  const candidates = worksheet.beliefs.map((belief) => {
    const factions = worksheet.factions.filter((faction) => faction.belief === belief.id);
    return {
      belief,
      isStarter: Number(start.source.starter?.beliefs.includes(belief.text) ?? false),
      mentions: sum(factions.map((faction) => mentionsOf(start, faction))),
      factions: factions.length,
    };
  });
  candidates.sort((a, b) => b.isStarter - a.isStarter || b.mentions - a.mentions || b.factions - a.factions);
  for (const { belief } of candidates.slice(0, SETTING_BELIEFS)) belief.chosen = true;
}

function pickStarterFactions(worksheet: Worksheet, { source: { starter }, players }: QuickStart): void {
  if (!starter) return;
  const keys = new Set([starter.focus.faction, ...(starterTable(starter, players)?.factions ?? [])]);
  const wanted = [...keys].flatMap((key) => worksheet.factions.find((it) => keyOf(it) === key) ?? []);
  worksheet.factions = [...new Set([...wanted, ...worksheet.factions])];
  // A setting file's starter may ask for more than the rules allow (S4).
  for (const { id } of wanted) refusalOf(() => pickFaction(worksheet, id, true));
}

function hasTieInto(worksheet: Worksheet, source: SettingSource, faction: FactionDraft): boolean {
  const [key, picked] = [keyOf(faction), chosenFactions(worksheet).map(keyOf)];
  return source.ties.some(
    ({ from, to }) => (from === key && picked.includes(to)) || (to === key && picked.includes(from)),
  );
}

function pickOtherFactions(worksheet: Worksheet, start: QuickStart): void {
  const score = (faction: FactionDraft): number =>
    mentionsOf(start, faction) + (hasTieInto(worksheet, start.source, faction) ? 2 : 0);
  for (let picks = factionsNeeded(worksheet) - chosenFactions(worksheet).length; picks > 0; picks--) {
    const uncovered = uncoveredBeliefs(worksheet).map(({ id }) => id);
    const [best] = offeredFactions(worksheet)
      .filter(({ chosen, belief }) => !chosen && (picks > uncovered.length || uncovered.includes(belief)))
      .sort((a, b) => score(b) - score(a));
    if (best) pickFaction(worksheet, best.id, true);
  }
}

function standsAlone({ ties }: Worksheet, id: string): boolean {
  return !ties.some((tie) => touches(tie, id));
}

/** The setting's own ties. None is made up, since it could contradict what the GM knows of her world. */
function makeTies(worksheet: Worksheet, { source, players }: QuickStart): void {
  const written = (source.starter && starterTable(source.starter, players)?.ties) ?? [];
  for (const tie of suggestedTies(worksheet, written)) refusalOf(() => addTie(worksheet, tie));
  for (const tie of suggestedTies(worksheet, source.ties)) {
    const isWanted =
      written.length === 0 || standsAlone(worksheet, tie.from) || standsAlone(worksheet, tie.to);
    if (isWanted) refusalOf(() => addTie(worksheet, tie));
  }
}

/** Notes seldom have Beliefs. A quick start that nobody is asked about takes samples for those that are missing. */
export function withEnoughBeliefs<Source extends SettingSource>(source: Source, samples: string[]): Source {
  const missing = Math.max(0, SETTING_BELIEFS - source.beliefs.length);
  const borrowed = samples.filter((sample) => !source.beliefs.includes(sample)).slice(0, missing);
  return { ...source, beliefs: [...source.beliefs, ...borrowed] };
}

/** The group's own worksheet, with all that a GM's notes say already written on it. */
export function worksheetToFinish(source: SettingSource, players: number, seated: Chair[]): SetupState {
  const worksheet = worksheetFrom("custom", source, players, seated);
  for (const belief of worksheet.beliefs) belief.chosen = source.beliefs.length <= SETTING_BELIEFS;
  worksheet.factions = worksheet.factions
    .slice(0, factionsNeeded(worksheet))
    .map((faction) => ({ ...faction, chosen: true, agenda: faction.sampleAgendas[0] ?? "" }));
  worksheet.ties = suggestedTies(worksheet, source.ties);
  return worksheet;
}

/** What a source has that a table didn't take. */
export function unusedOf(
  source: SettingSource,
  worksheet: Worksheet,
): { beliefs: string[]; factions: SourceFaction[]; ties: Tie[] } {
  const beliefs = chosenBeliefs(worksheet).map(({ text }) => text);
  const taken = chosenFactions(worksheet).map((faction) => sourceFaction(source, faction));
  const factions = source.factions.filter((faction) => !taken.includes(faction));
  return {
    beliefs: source.beliefs.filter((belief) => !beliefs.includes(belief)),
    factions,
    ties: source.ties.filter((tie) => factions.some(({ name }) => touches(tie, name))),
  };
}

/** What a quick start has to make up, because its setting doesn't say. */
export interface Inventions {
  /** The GM's d10 and d6 Attributes, unless the setting ranks them as the rules do (S3). */
  ranks?: { strong: string; weak: string };
  /** The names of the Factions whose Face is unfinished, and of those whose mandate serves as their Agenda. */
  faces: string[];
  agendas: string[];
}

export function inventionsFor(source: SettingSource, players: number): Inventions {
  const own = quickWorksheet({ source, players, gm: { user: "", name: "" }, mentions: [] });
  const namesOf = (lacks: (faction: FactionDraft) => boolean): string[] =>
    chosenFactions(own)
      .filter(lacks)
      .map(({ name }) => name);
  const off = source.terms?.off ?? [];
  const keepsLevels = attributesOn(off).every((key) => source.levels?.[key] === gmLevel(own, key, off));
  return {
    ranks: keepsLevels ? undefined : { strong: own.strong, weak: own.weak },
    faces: namesOf((faction) => !hasFace(faction)),
    agendas: namesOf(({ agenda, mandate }) => agenda === mandate),
  };
}
