import type { PerAttribute, Scope } from "../person";
import type { Terms } from "../terms";
import type { Episode, Starter } from "./starter";
import type { FactionDraft } from "./state";
import type { Tie } from "../tie";
import type { SourcePlace } from "../place";

/** A setting that a table can start from: one of the published ones, or one read from a file. */
export interface SettingSource {
  /** Unique among all sources, and stable: a worksheet finds its source again by it. */
  id: string;
  title: string;
  genre: string;
  img?: string;
  /** To read aloud. Like each `description` below, it is HTML that is safe to show. */
  introduction: string;
  /** At least three. */
  beliefs: string[];
  factions: SourceFaction[];
  /** Offered as suggestions. Their ends are Factions' keys: see `keyOf`. */
  ties: Tie[];
  talents: SourceTalent[];
  /** To read before choosing the setting, as HTML. */
  contentNote?: string;
  /** The levels that the setting suggests for the GM. */
  levels?: PerAttribute<number>;
  places?: SourcePlace[];
  mysteries?: Mystery[];
  /** Lists of given names, and the family names. */
  names?: string[][];
  familyNames?: string[];
  /** Its own terms, if it has any. */
  terms?: Terms;
  look?: SettingLook;
  starter?: Starter;
  /** What follows the starter, in order. Only a GM reads them. */
  episodes?: Episode[];
  /** Major NPCs, who join the world however the table starts. */
  npcs?: SourceNpc[];
  /** For the GM's eyes only: her secrets, and whatever in her notes had no other place. */
  secrets?: SourceNote[];
  leftovers?: SourceNote[];
}

export interface SourceNpc {
  name: string;
  img?: string;
  strengths: string[];
  /** What anyone may know, as HTML. */
  description: string;
  /** For the GM's eyes only, as HTML. */
  secret: string;
}

export interface SourceNote {
  /** May be blank. */
  title: string;
  /** As HTML. */
  text: string;
}

/** An open question about the world. */
export interface Mystery {
  question: string;
  /** For the GM's eyes only, as HTML. */
  text: string;
}

/** How a setting dresses the Table. Either may be blank. */
export interface SettingLook {
  /** The address of a wide picture. */
  picture: string;
  /** A colour, as "#rrggbb". */
  accent: string;
}

export interface SourceFaction {
  /** The compendium item, which is then imported whole, with its Face. */
  packed?: { id: string; uuid: string };
  name: string;
  img?: string;
  mandate: string;
  /** The wording of the Belief that it stems from. One that stems from none is always on offer. */
  belief: string;
  description?: string;
  face: { name: string; img?: string; strengths: string[]; weakness: string; description?: string };
  agendas: string[];
}

export interface SourceTalent {
  name: string;
  scope: Scope;
  description?: string;
}

/** How a source refers to a Faction: by its id in a compendium, whose names may be translated, or else by name. */
export function keyOf({ id, uuid, name }: FactionDraft): string {
  return uuid ? id : name;
}

/** As `keyOf`, for the source's own Faction. */
export const sourceKey = ({ packed, name }: SourceFaction): string => packed?.id ?? name;

/** The Faction of a source that a worksheet's Faction started from. */
export function sourceFaction(
  source: SettingSource | undefined,
  draft: FactionDraft,
): SourceFaction | undefined {
  return source?.factions.find((faction) => sourceKey(faction) === keyOf(draft));
}
