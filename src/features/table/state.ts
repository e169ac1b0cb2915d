/** What the Table's window shows that isn't the game: its size, its drawer and its hints. */
import { SYSTEM_ID } from "../../data/id";
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { PHASES, type TablePhase } from "../../rules/table/state";

export type Drawer = "cast" | "words" | "places" | "agenda" | "tie" | "boundaries" | "prep";

/** What one user has opened or picked in their own window. Nobody else sees it. */
export interface WindowState {
  isCompact: boolean;
  isCorrecting: boolean;
  drawer?: Drawer;
  /** What the list of NPCs is narrowed to. */
  search: string;
  /** The Factions that the tie's form shows, by item id. Blank until the user picks one. */
  from: string;
  to: string;
  /** The portrait for a new NPC, or blank for a monogram. */
  portrait: string;
}

export function isCanvasShown(): boolean {
  return systemOf(activeSetting(), "setting")?.table.isCanvasShown ?? false;
}

export const wasCompact = (): boolean => game.settings.get(SYSTEM_ID, "isTableCompact");
export const isFull = (): boolean => game.settings.get(SYSTEM_ID, "isTableFull");

const seenHints = (): string[] => game.settings.get(SYSTEM_ID, "seenHints");

/** Each phase has a hint, which shows until this user has been through that phase once. */
export const showsHint = (phase: TablePhase): boolean => phase !== "setup" && !seenHints().includes(phase);

export async function markHintSeen(phase: TablePhase): Promise<void> {
  if (showsHint(phase)) await game.settings.set(SYSTEM_ID, "seenHints", [...seenHints(), phase]);
}

export async function turnHints(on: boolean): Promise<void> {
  await game.settings.set(SYSTEM_ID, "seenHints", on ? [] : [...PHASES]);
}
