import { Refusal } from "../refusal";
import { nextId } from "./start";
import type { Line, SetupState } from "./state";
import { chosenBeliefs, requireEntry, SETTING_BELIEFS } from "./steps";
import { newEntries, requireNew, tidy } from "./text";

export const LISTS = ["media", "inspirations", "facts", "beliefs"] as const;
export type List = (typeof LISTS)[number];

const MAX_LINES = 60;

const wordsOf = (lines: Line[], except = ""): string[] =>
  lines.filter(({ id }) => id !== except).map(({ text }) => text);

/** Adds a line to a list. A Fact comes `from` two different inspirations (S2). */
function addLine(worksheet: SetupState, list: List, text: string, by: string, from: string[]): void {
  if (worksheet[list].length >= MAX_LINES) throw new Refusal("Setup.Refusal.ListFull", { max: MAX_LINES });
  const line = { text: tidy(text), by, id: nextId(worksheet) };
  if (list === "facts") {
    if (from.length !== 2 || from[0] === from[1]) throw new Refusal("Setup.Refusal.TwoInspirations");
    worksheet.facts.push({ ...line, from: from.map((id) => requireEntry(worksheet.inspirations, id).id) });
  } else if (list === "beliefs") worksheet.beliefs.push({ ...line, chosen: false });
  else worksheet[list].push(line);
}

export function addLines(worksheet: SetupState, list: List, text: string, by: string, from: string[]): void {
  for (const line of newEntries(text, wordsOf(worksheet[list]))) addLine(worksheet, list, line, by, from);
}

export function editLine(worksheet: SetupState, list: List, id: string, text: string): void {
  requireEntry<Line>(worksheet[list], id).text = requireNew(text, wordsOf(worksheet[list], id));
}

/** Removes a line, unless a Fact comes from it or it is a chosen Belief. */
export function removeLine(worksheet: SetupState, list: List, id: string): void {
  const lines: Line[] = worksheet[list];
  const line = requireEntry(lines, id);
  const fact = worksheet.facts.find(({ from }) => from.includes(id));
  if (fact) throw new Refusal("Setup.Refusal.InspirationUsed", { fact: fact.text });
  if (chosenBeliefs(worksheet).some((belief) => belief.id === id))
    throw new Refusal("Setup.Refusal.BeliefChosen");
  lines.splice(lines.indexOf(line), 1);
}

/**
 * Chooses a Belief, or drops it. Dropping one also drops a source's Factions that stem from it. A Faction that
 * the group wrote stays, and needs another Belief.
 */
export function chooseBelief(worksheet: SetupState, id: string, chosen: boolean): void {
  const belief = requireEntry(worksheet.beliefs, id);
  if (chosen && !belief.chosen && chosenBeliefs(worksheet).length >= SETTING_BELIEFS) {
    throw new Refusal("Setup.Refusal.ThreeBeliefs");
  }
  belief.chosen = chosen;
  if (chosen || worksheet.way === "custom") return;
  for (const faction of worksheet.factions) if (faction.belief === id) faction.chosen = false;
}
