/** What the rules of the GM's prep are given, and what they ask for in return. */
import { commandsOf } from "../command";
import type { Named } from "../named";
import { Refusal } from "../refusal";
import type { SourceFaction } from "../setup/source";
import type { Caller, TableChange, TableSituation } from "../table/move";
import { play, type TableCommand } from "../table/play";
import type { TableTie } from "../table/state";
import type { Prep } from "./state";

export interface PrepFaction {
  id: string;
  name: string;
  mandate: string;
  /** The UUID of its Face, or blank. */
  face: string;
  isHidden: boolean;
}

export interface PrepNpc extends Named {
  isFace: boolean;
  isHidden: boolean;
}

/** The Table's situation, and what it leaves out. */
export interface PrepSituation extends TableSituation {
  prep: Prep;
  allFactions: PrepFaction[];
  allNpcs: PrepNpc[];
  /** The Factions of the published or imported setting that the campaign began with. */
  sourceFactions: SourceFaction[];
}

export type Revealed =
  | { kind: "npc"; actor: string; name: string }
  | { kind: "faction"; id: string; name: string; mandate: string }
  | { kind: "tie"; tie: TableTie };

/** Something that must happen outside the Setting's own data. */
export type PrepChange =
  | { type: "setNpcHidden"; actor: string; isHidden: boolean }
  | { type: "setFactionHidden"; id: string; isHidden: boolean }
  | { type: "hiddenNpc"; id: string; name: string; strength: string }
  | { type: "faction"; id: string; faceId: string; faction: SourceFaction; isHidden: boolean }
  | { type: "revealed"; id: string; what: Revealed };

/** One command being played. Its `table` and `prep` are copies, which the rules change in place. */
export interface PrepMove extends PrepSituation, Caller {
  tableChanges: TableChange[];
  changes: PrepChange[];
}

/** Declares a command of the prep. Only a GM may send one. */
export const command = commandsOf<PrepMove>();

/** Plays one of the Table's commands as part of this move. */
export function playAtTable(move: PrepMove, given: TableCommand): void {
  const { table, changes } = play(move, move, given);
  move.table = table;
  move.tableChanges.push(...changes);
}

export function requireAnyFaction({ allFactions }: PrepSituation, id: string): PrepFaction {
  const faction = allFactions.find((each) => each.id === id);
  if (!faction) throw new Refusal("Table.Refusal.NoSuchFaction");
  return faction;
}

/** Has the table told of something that has come to light. */
export function announce({ changes, newId }: PrepMove, what: Revealed): void {
  changes.push({ type: "revealed", id: newId(), what });
}
