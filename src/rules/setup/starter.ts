/** Episodes that are ready to run: the starter, and those after it. Factions and PCs are named by key: a compendium's id, or a file's name. */
import type { Tie } from "../tie";

/** The largest table that a starter has a cast for. */
export const STARTER_PLAYERS = 6;

/** Its text is plain, except where a field says HTML. */
export interface Starter {
  title: string;
  /** The wordings of the three Setting Beliefs in play. */
  beliefs: string[];
  focus: StarterAgenda;
  /** What the other Factions open with. One that has no line here takes its first sample Agenda. */
  agendas: StarterAgenda[];
  /** To read aloud: what the PCs converge on. */
  catalyst: string;
  /** One for each number of players. A setting file may have none. */
  tables: StarterTable[];
  preludes: Prelude[];
  npcs: StarterNpc[];
  /** The first is written to open the episode. The others come in any order, or never. */
  frames: Frame[];
  /** For the GM's eyes only, as HTML. */
  gmPage: string;
  /** Only a published setting has these. */
  packed?: StarterDocuments;
}

export interface StarterAgenda {
  faction: string;
  text: string;
}

export interface StarterTable {
  players: number;
  /** The ready PCs to seat. A setting file has none. */
  cast: string[];
  /** The focus Faction comes first. */
  factions: string[];
  ties: Tie[];
}

/** Where a PC's prelude starts, and a question for its player. */
export interface Prelude {
  pc: string;
  cue: string;
}

export interface StarterNpc {
  /** The compendium's Major NPC, which is then imported whole. */
  packed?: { id: string; uuid: string };
  name: string;
  img?: string;
  pronouns?: string;
  strengths: string[];
  /** What anyone may know, as HTML. */
  description: string;
  /** For the GM's eyes only. */
  secret?: string;
}

/** An offer for one scene's Framing. */
export interface Frame {
  title: string;
  platform: string;
  tilt: string;
  question: string;
  aims: Aim[];
  /** The Faces and Major NPCs who are there. */
  cast: CastMember[];
  /** The name of one of the setting's places, or blank. */
  place: string;
  /** For the GM's eyes only. */
  note: string;
}

export interface CastMember {
  name: string;
  /** The compendium's actor, whose name a module may have translated. */
  uuid?: string;
}

/** An episode after the starter. All of it is for the GM's eyes only. */
export interface Episode {
  /** The starter is 1. */
  number: number;
  title: string;
  /** As HTML. */
  gmPage: string;
  /** The likely endings of the episode before. The GM picks one. */
  endings: LikelyEnding[];
  /** Those who first appear in it. */
  npcs: StarterNpc[];
  frames: Frame[];
  /** One of the setting's Mysteries, and an answer to it. */
  mystery?: { question: string; answer: string };
  /** How a Setting Belief might change. `belief` is its wording. */
  evolution?: { belief: string; into: string; why: string };
  /** How the season might end, or blank. */
  finale: string;
}

/** How the last episode may have ended, and the Agenda card that follows from that. */
export interface LikelyEnding extends Pick<Starter, "focus" | "agendas" | "catalyst"> {
  title: string;
}

/** A Belief that a frame puts under pressure. */
export interface Aim {
  /** The ready PC who holds it, or blank for the Setting. */
  pc: string;
  belief: string;
  /** The id of a compendium's Belief, which its copy keeps when it is reworded. */
  id?: string;
}

/** The UUIDs of what a starter has in the compendiums. */
export interface StarterDocuments {
  /** The journal that holds the GM's page, the preludes and the frames. */
  journal: string;
  landing?: string;
  map?: string;
  /** The journals that the map's Notes open. A Note holds bare ids, so an import must keep them. */
  noted: string[];
}

/** The table for this many players. A larger group gets the largest, and fills the other chairs itself. */
export function starterTable({ tables }: Starter, players: number): StarterTable | undefined {
  return tables
    .filter((table) => table.players <= players)
    .sort((a, b) => a.players - b.players)
    .at(-1);
}

/** The Agenda that a Faction opens an episode with, if it names one. */
export function starterAgenda(
  { focus, agendas }: Pick<Starter, "focus" | "agendas">,
  faction: string,
): string | undefined {
  return [focus, ...agendas].find((agenda) => agenda.faction === faction)?.text;
}
