import { paragraphs } from "../../util/html";
import type { SettingSource, SourceNote } from "../../rules/setup/source";
import { DICE } from "../../rules/dice";
import { perAttribute } from "../../rules/person";
import {
  STARTER_PLAYERS,
  type Episode,
  type Frame,
  type Starter,
  type StarterNpc,
  type StarterTable,
} from "../../rules/setup/starter";
import { SETTING_BELIEFS } from "../../rules/setup/steps";
import type {
  FileEpisode,
  FileNote,
  FileNotes,
  FileStarter,
  FileStory,
  SettingFile,
} from "./pure/setting-format";
import { placesIn } from "./pure/setting-format";
import { termsIn } from "./pure/setting-terms";

/** A title makes the id, so a corrected file takes the place of the old one. */
export function idOf({ id, title }: SettingFile): string {
  return id ?? `file:${title.toLowerCase()}`;
}

function looks({ image, description }: { image?: string; description: string }): {
  img?: string;
  description: string;
} {
  return { ...(image && { img: image }), description: paragraphs(description) };
}

/** Factions join in the order of their Agendas, one for each person (S4). */
function tableFor({ focus, agendas, ties }: FileStarter, players: number): StarterTable {
  const joined = [focus, ...agendas].slice(0, Math.max(SETTING_BELIEFS, players + 1));
  const factions = joined.map(({ faction }) => faction);
  const among = ties.filter(({ from, to }) => factions.includes(from) && factions.includes(to));
  return { players, cast: [], factions, ties: among };
}

function frameOf({ cast = [], place = "", note = "", ...frame }: FileStarter["frames"][number]): Frame {
  return { ...frame, cast: cast.map((name) => ({ name })), place, note };
}

function npcOf({ name, strengths, secret, ...npc }: FileStarter["npcs"][number]): StarterNpc {
  return { name, strengths, secret, ...looks(npc) };
}

function episodeOf({ "gm page": gmPage, npcs, frames, ...episode }: FileEpisode, index: number): Episode {
  return {
    ...episode,
    number: index + 2,
    gmPage: paragraphs(gmPage),
    npcs: npcs.map(npcOf),
    frames: frames.map(frameOf),
  };
}

function starterOf(starter: FileStarter): Starter {
  const { title, beliefs, focus, agendas, catalyst, preludes, frames } = starter;
  // A file holds no PCs to hand the cues to, so the GM gets them.
  const cues = preludes.map(({ pc, cue }) => `${pc}: ${cue}`);
  return {
    title,
    beliefs,
    focus,
    agendas,
    catalyst,
    preludes,
    frames: frames.map(frameOf),
    tables: Array.from({ length: STARTER_PLAYERS }, (_, index) => tableFor(starter, index + 1)),
    npcs: starter.npcs.map(npcOf),
    gmPage: paragraphs([starter["gm page"], ...cues].join("\n")),
  };
}

const levelOf = (die: string): number => DICE.findIndex((faces) => `d${faces}` === die) + 1;

function storyOf(story: FileStory): Partial<SettingSource> {
  const { attributes, picture = "", accent = "", places, mysteries, names, starter } = story;
  return {
    contentNote: paragraphs(story["content note"] ?? ""),
    levels: attributes && perAttribute((attribute) => levelOf(attributes[attribute])),
    look: { picture, accent },
    places: places && placesIn(story),
    mysteries: mysteries?.map(({ question, text }) => ({ question, text: paragraphs(text) })),
    names: names?.length ? [names] : [],
    familyNames: story["family names"] ?? [],
    starter: starter && starterOf(starter),
    episodes: story.episodes?.map(episodeOf),
    terms: termsIn(story),
  };
}

function notesOf({ npcs, secrets, leftovers }: FileNotes): Partial<SettingSource> {
  const noteOf = ({ title, text }: FileNote): SourceNote => ({ title, text: paragraphs(text) });
  return {
    npcs: npcs?.map(({ name, strengths, secret, ...npc }) => ({
      name,
      strengths,
      secret: paragraphs(secret),
      ...looks(npc),
    })),
    secrets: secrets?.map(noteOf),
    leftovers: leftovers?.map(noteOf),
  };
}

/** A file as set-up offers it. Its plain text becomes HTML here and nowhere else. */
export function sourceOf(file: SettingFile): SettingSource {
  const { title, genre, image, beliefs, ties } = file;
  return {
    id: idOf(file),
    title,
    genre,
    beliefs,
    ties,
    ...(image && { img: image }),
    introduction: paragraphs(file.introduction),
    factions: file.factions.map(({ name, mandate, belief, agendas, face, ...faction }) => ({
      name,
      mandate,
      belief,
      agendas,
      ...looks(faction),
      face: { name: face.name, strengths: face.strengths, weakness: face.weakness, ...looks(face) },
    })),
    talents: file.talents.map(({ name, scope, ...talent }) => ({ name, scope, ...looks(talent) })),
    ...storyOf(file),
    ...notesOf(file),
  };
}
