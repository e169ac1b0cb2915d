/** What the rules of the GM's prep are given, and what they ask for in return. */
import { commandsOf } from "../command";
import { Refusal } from "../refusal";
import type { SourceFaction } from "../setup/source";
import type { Episode, StarterNpc } from "../setup/starter";
import type { Caller, TableChange, TableSituation } from "../table/move";
import { play, type TableCommand } from "../table/play";
import type { TableTie } from "../table/state";
import type { CardAim, Ownership, Prep } from "./state";

export interface PrepActor {
  actor: string;
  ownership: Ownership;
  /** The level that revealing it gives to a player who had none. */
  shownAt: number;
}

export interface PrepFaction {
  id: string;
  name: string;
  mandate: string;
  /** Its sample Agendas. */
  agendas: string[];
  /** Its Face, and any actor of a module that stands for it. */
  actors: PrepActor[];
  isHidden: boolean;
}

export interface PrepNpc extends PrepActor {
  name: string;
  /** The UUID of the compendium's actor that it is a copy of, or blank. */
  copyOf: string;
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
  /** That setting's starter, and the episodes after it. */
  readyEpisodes: Episode[];
  /** The starter's NPCs came with the table. */
  isQuickStart: boolean;
  /** Each wording that a Belief of the Setting or of a PC has, or has had. */
  wordings: (CardAim & { wording: string })[];
}

export type Revealed =
  | { kind: "npc"; actor: string; name: string }
  | { kind: "faction"; id: string; name: string; mandate: string }
  | { kind: "tie"; tie: TableTie };

/** Something that must happen outside the Setting's own data. */
export type PrepChange =
  | { type: "ownership"; actor: string; ownership: Ownership }
  | { type: "editFaction"; id: string; system: { hidden?: boolean; agendas?: string[] } }
  | { type: "hiddenNpc"; id: string; npc: StarterNpc }
  /** Adds to the GM's notes on an NPC. */
  | { type: "secret"; actor: string; secret: string }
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

/** Tells the players what has been revealed. */
export function announce({ changes, newId }: PrepMove, what: Revealed): void {
  changes.push({ type: "revealed", id: newId(), what });
}
