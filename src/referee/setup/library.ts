import type { PcData } from "../../data/stored";
import type { SettingSource } from "../../rules/setup/source";
import type { Chair } from "../../rules/setup/state";
import type { Stored } from "../world";
import type { Tie } from "../../rules/tie";

/** A setting, with what only the published ones have. */
export interface ReadySetting extends SettingSource {
  /** The data from which each ready PC is created. */
  readyPcs: Omit<Stored<PcData>, "uuid">[];
  /** By each ready PC's id, the ids of the Factions that its history speaks of. */
  mentions?: Record<string, string[]>;
  names: string[][];
  familyNames: string[];
  /** The UUID of its guide, or blank. */
  guide: string;
}

export interface Samples {
  beliefs: string[];
  genres: string[];
  history: string[];
  ties: Pick<Tie, "text" | "mutual">[];
}

/** What setting up needs from outside the world's documents. */
export interface Library {
  readySetting: (id: string) => Promise<ReadySetting | undefined>;
  samples: () => Promise<Samples>;
  /** A user's name. */
  nameOf: (user: string) => string;
  /** Whether a player owns that actor. */
  isPlayed: (actor: string) => boolean;
  isInOneRoom: () => boolean;
  connectedPlayers: () => Chair[];
}
