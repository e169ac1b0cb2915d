import { Refusal } from "../refusal";
import type { SettingSource } from "./source";
import { newSetup, type Chair, type FactionDraft, type SetupState, type Way } from "./state";
import { SETTING_BELIEFS } from "./steps";
import { placesFrom } from "../place";

/** Three Beliefs leave nine Factions to pick from: one for each of eight players, and one for the GM. */
export const MAX_PLAYERS = 8;

export function checkPlayers(players: unknown, max = MAX_PLAYERS): asserts players is number {
  if (typeof players !== "number" || !Number.isInteger(players) || players < 1 || players > max) {
    throw new Refusal("Setup.Refusal.Players", { max });
  }
}

/** The GM's chair and one for each player, with those who are seated keeping their order. */
export function setChairs(worksheet: SetupState, players: number): void {
  checkPlayers(players);
  const seated = worksheet.chairs.filter((chair, index) => index === 0 || chair.user);
  worksheet.chairs = Array.from(
    { length: players + 1 },
    (_, index) => seated[index] ?? { user: "", name: "" },
  );
  worksheet.acted = [];
}

/** Hands out the next id. A document built from the worksheet takes it too, so a second build makes no duplicate. */
export function nextId(worksheet: SetupState): string {
  worksheet.serial += 1;
  return `sparkSetup${String(worksheet.serial).padStart(6, "0")}`;
}

export function newFaction(id: string, name: string): FactionDraft {
  const face = { faceName: "", firstStrength: "", secondStrength: "", weakness: "" };
  const aims = { mandate: "", belief: "", sampleAgendas: [], agenda: "" };
  return { id, uuid: "", chosen: true, name, img: "", ...aims, ...face };
}

/** A blank worksheet. `seated` starts with the GM. */
export function blankWorksheet(players: number, seated: Chair[]): SetupState {
  const worksheet: SetupState = { ...newSetup(), stage: "worksheet", chairs: seated };
  setChairs(worksheet, players);
  return worksheet;
}

/** A worksheet that holds a source's Beliefs and Factions, with nothing picked unless there is no choice. */
export function worksheetFrom(way: Way, source: SettingSource, players: number, seated: Chair[]): SetupState {
  const { id, title, genre } = source;
  const worksheet: SetupState = { ...blankWorksheet(players, seated), way, source: id, title, genre };
  const chosen = source.beliefs.length === SETTING_BELIEFS;
  worksheet.beliefs = source.beliefs.map((text) => ({ id: nextId(worksheet), text, by: "", chosen }));
  worksheet.factions = source.factions.map(({ packed, name, img, mandate, belief, face, agendas }) => ({
    ...newFaction(packed?.id ?? nextId(worksheet), name),
    uuid: packed?.uuid ?? "",
    chosen: false,
    img: img ?? "",
    mandate,
    belief: worksheet.beliefs.find(({ text }) => text === belief)?.id ?? "",
    faceName: face.name,
    firstStrength: face.strengths[0] ?? "",
    secondStrength: face.strengths[1] ?? "",
    weakness: face.weakness,
    sampleAgendas: agendas,
  }));
  worksheet.places = placesFrom(source.places);
  return worksheet;
}
