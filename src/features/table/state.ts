import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";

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
