import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import { newFaction, nextId } from "./start";
import type { FactionDraft, SetupState, Worksheet } from "./state";
import {
  chosenBeliefs,
  chosenFactions,
  FACE_FIELDS,
  factionsNeeded,
  hasFace,
  offeredFactions,
  requireEntry,
  uncoveredBeliefs,
} from "./steps";
import { newEntries, requireNew, tidy } from "./text";
import { joins, touches, type Tie } from "../tie";
import { requirePicture } from "../table/stage";

export const FACTION_FIELDS = ["name", "mandate", "belief", ...FACE_FIELDS, "agenda", "img"] as const;
export type FactionField = (typeof FACTION_FIELDS)[number];

/** The most characters in a field. They are what a sheet and a setting file take too. */
export function limitOf(field: FactionField): number {
  return ["mandate", "agenda", "img"].includes(field) ? LIMITS.text : LIMITS.name;
}

function checkRoom(worksheet: Worksheet): void {
  const need = factionsNeeded(worksheet);
  if (chosenFactions(worksheet).length >= need) throw new Refusal("Setup.Refusal.EnoughFactions", { need });
}

const namesOf = (worksheet: Worksheet, except = ""): string[] =>
  worksheet.factions.filter(({ id }) => id !== except).map(({ name }) => name);

/** Picks one of a source's Factions, keeping enough picks back to give each Belief one (S4). */
export function pickFaction(worksheet: Worksheet, id: string, chosen: boolean): void {
  const faction = requireEntry(offeredFactions(worksheet), id);
  if (chosen && !faction.chosen) {
    checkRoom(worksheet);
    const picksLeft = factionsNeeded(worksheet) - chosenFactions(worksheet).length - 1;
    const uncovered = uncoveredBeliefs(worksheet).filter((belief) => belief.id !== faction.belief);
    if (uncovered[0] && uncovered.length > picksLeft) {
      throw new Refusal("Setup.Refusal.CoverBelief", { belief: uncovered[0].text });
    }
  }
  faction.chosen = chosen;
}

/** Adds a Faction for each line of the text. What follows a colon or a dash is its mandate. */
export function addFactions(worksheet: SetupState, text: string): void {
  const nameOf = (line: string): string => line.replace(/(?<=\S)(\s?: | [-–—] ).*/, "");
  for (const line of newEntries(text, namesOf(worksheet), nameOf)) {
    const name = tidy(nameOf(line), limitOf("name"));
    const mandate = tidy(line.slice(name.length).replace(/^\s?[-–—:]/, ""), limitOf("mandate"));
    checkRoom(worksheet);
    worksheet.factions.push({ ...newFaction(nextId(worksheet), name), mandate });
  }
}

export function removeFaction(worksheet: Worksheet, id: string): void {
  worksheet.factions.splice(worksheet.factions.indexOf(requireEntry(worksheet.factions, id)), 1);
  worksheet.ties = worksheet.ties.filter((tie) => !touches(tie, id));
}

/** Writes one field of a Faction. Returns whether that filled in its mandate, its Face or its Agenda. */
export function editFaction(worksheet: Worksheet, id: string, field: FactionField, text: string): boolean {
  const faction = requireEntry(chosenFactions(worksheet), id);
  if (faction.uuid && field !== "agenda") throw new Refusal("Setup.Refusal.WrongWay");
  if (field === "belief" && text && !chosenBeliefs(worksheet).some((belief) => belief.id === text)) {
    throw new Refusal("Setup.Refusal.Gone");
  }
  if (field === "img") requirePicture(text);
  const before = partsDone(faction);
  const max = limitOf(field);
  faction[field] = field === "name" ? requireNew(text, namesOf(worksheet, id), max) : tidy(text, max);
  return partsDone(faction) > before;
}

function partsDone(faction: FactionDraft): number {
  return [faction.mandate, hasFace(faction), faction.agenda].filter(Boolean).length;
}

/** The tie between two Factions, whichever way it points. */
export function tieBetween(worksheet: Worksheet, from: string, to: string): Tie | undefined {
  return worksheet.ties.find((tie) => joins(tie, { from, to }));
}

/** Ties a pair that has no tie yet (S5). Its words may be longer than a line, since a setting file's can be. */
export function addTie(worksheet: Worksheet, { from, to, text, mutual }: Tie): void {
  if (!from || !to || from === to) throw new Refusal("Setup.Refusal.TwoFactions");
  const factions = chosenFactions(worksheet);
  const names = { from: requireEntry(factions, from).name, to: requireEntry(factions, to).name };
  if (tieBetween(worksheet, from, to)) throw new Refusal("Setup.Refusal.OneTie", names);
  worksheet.ties.push({ from, to, text: requireNew(text, [], LIMITS.text), mutual });
}

export function removeTie(worksheet: Worksheet, from: string, to: string): void {
  const tie = tieBetween(worksheet, from, to);
  worksheet.ties = worksheet.ties.filter((other) => other !== tie);
}
