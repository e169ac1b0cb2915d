/** What an export takes from the setting that a table was made from: the starter, the places and the like. */
import type { SettingData } from "../../data/stored";
import { hiddenNames } from "../../foundry/hidden";
import { actorAt } from "../../foundry/lookup";
import type { ReadySetting } from "../../referee/setup/library";
import { itemsOf, type Stored } from "../../referee/world";
import { dieAt } from "../../rules/dice";
import { perAttribute } from "../../rules/person";
import {
  starterTable,
  type Episode,
  type LikelyEnding,
  type Starter,
  type StarterAgenda,
} from "../../rules/setup/starter";
import { plainText } from "../../util/html";
import { importedFile } from "../../campaign/packs/imported";
import {
  isLocalImage,
  type FileEpisode,
  type FileStarter,
  type FileStory,
} from "../../campaign/files/pure/setting-format";
import { episodeAt, starterAt, type FileTable } from "./pure/starter-at";
import { fileTermsOf } from "../../campaign/files/pure/setting-terms";
import { library } from "../../campaign/packs/library";
import { placesWithout } from "../../rules/place";

type Setting = Stored<SettingData>;

/** Gives the name for a compendium's id. A Faction goes by its name at this table, if it is there. */
type NameOf = (id: string) => string;

function fileStory(
  { gmPage, npcs, frames }: Starter | Episode,
  nameOf: NameOf,
): Pick<FileStarter, "npcs" | "frames" | "gm page"> {
  return {
    npcs: npcs.map(({ name, img = "", strengths, description, secret }) => ({
      name,
      image: img,
      strengths,
      description: plainText(description),
      secret,
    })),
    frames: frames.map((frame) => ({
      ...frame,
      aims: frame.aims.map(({ pc, belief }) => ({ belief, pc: nameOf(pc) })),
      cast: frame.cast.map(({ name }) => name),
    })),
    "gm page": plainText(gmPage),
  };
}

function fileCard(
  { focus, agendas }: Starter | LikelyEnding,
  nameOf: NameOf,
): Pick<FileStarter, "focus" | "agendas"> {
  const agendaOf = ({ faction, text }: StarterAgenda): StarterAgenda => ({ faction: nameOf(faction), text });
  return { focus: agendaOf(focus), agendas: agendas.map(agendaOf) };
}

function publishedEpisode(episode: Episode, nameOf: NameOf): FileEpisode {
  const { title, mystery, evolution, finale } = episode;
  const endings = episode.endings.map((ending) => ({ ...ending, ...fileCard(ending, nameOf) }));
  return { title, endings, mystery, evolution, finale, ...fileStory(episode, nameOf) };
}

function publishedStarter(starter: Starter, nameOf: NameOf): FileStarter {
  const ties = starter.tables.at(-1)?.ties ?? [];
  return {
    title: starter.title,
    beliefs: starter.beliefs,
    ...fileCard(starter, nameOf),
    ties: ties.map((tie) => ({ ...tie, from: nameOf(tie.from), to: nameOf(tie.to) })),
    catalyst: starter.catalyst,
    preludes: starter.preludes.map(({ pc, cue }) => ({ pc: nameOf(pc), cue })),
    ...fileStory(starter, nameOf),
  };
}

function publishedStory(setting: Setting, source: ReadySetting): FileStory {
  const named = [...itemsOf(setting, "faction"), ...source.readyPcs];
  const nameOf = (id: string): string => named.find(({ _id }) => _id === id)?.name ?? "";
  return {
    "content note": plainText(source.contentNote ?? ""),
    ...source.look,
    places: source.places,
    mysteries: source.mysteries?.map(({ question, text }) => ({ question, text: plainText(text) })),
    names: source.names.flat(),
    "family names": source.familyNames,
    starter: source.starter && publishedStarter(source.starter, nameOf),
    episodes: source.episodes?.map((episode) => publishedEpisode(episode, nameOf)),
  };
}

async function sourceStory(setting: Setting): Promise<FileStory> {
  const id = setting.system.setup.source;
  const file = importedFile(id);
  if (file) {
    const { picture, accent, places, mysteries, names, starter, episodes } = file;
    const [note, family] = [file["content note"], file["family names"]];
    return {
      "content note": note,
      picture,
      accent,
      places,
      mysteries,
      names,
      "family names": family,
      starter,
      episodes,
    };
  }
  const source = await library.readySetting(id);
  return source ? publishedStory(setting, source) : {};
}

/** Whether a starter's words would tell of a Faction or an NPC that the GM has since hidden. */
function tellsOfHidden(setting: Setting, starter: FileStarter): boolean {
  if (itemsOf(setting, "faction").some(({ system }) => system.hidden)) return true;
  const words = JSON.stringify(starter);
  return [...hiddenNames("everyone", actorAt(setting.uuid))].some((name) => words.includes(name));
}

/**
 * What the players know of a starter. They know nothing of one that the table didn't begin with, nor of its plans
 * for the Factions that joined later.
 */
async function playersPartOf(
  setting: Setting,
  starter: FileStarter,
  file: FileTable,
): Promise<FileStarter | undefined> {
  const { way, source, chairs } = setting.system.setup;
  const whole = (await library.readySetting(source))?.starter;
  if (way !== "quick" || !whole) return undefined;
  // A published starter lists its Factions by id, and a file's by name.
  const first = starterTable(whole, chairs.length - 1)?.factions ?? [];
  const names = first.map((key) => setting.items.find(({ _id }) => _id === key)?.name ?? key);
  const factions = file.factions.filter(({ name }) => names.includes(name));
  const frames = starter.frames.map((frame) => ({ ...frame, note: undefined }));
  const npcs = starter.npcs.map((npc) => ({ ...npc, secret: undefined }));
  return starterAt({ ...starter, frames, npcs, "gm page": "" }, { ...file, factions });
}

/** The table's backdrop and places replace those that it began with. A Scene or a Playlist stays in its world. */
function ownLookAndPlaces(setting: Setting, secrets: boolean): FileStory {
  const { backdrop, accent, places, hasHadPlaces } = setting.system.table;
  const hidden = secrets ? [] : hiddenNames("everyone", actorAt(setting.uuid));
  const kept = placesWithout(places, hidden).map(({ name, line, picture }) => ({
    name,
    line,
    picture: isLocalImage(picture) ? picture : "",
  }));
  return {
    ...(isLocalImage(backdrop) && { picture: backdrop }),
    ...(accent && { accent }),
    ...((hasHadPlaces || places.length > 0) && { places: kept }),
  };
}

export async function gatherStory(setting: Setting, file: FileTable, secrets: boolean): Promise<FileStory> {
  const { starter, mysteries, episodes = [], ...story } = await sourceStory(setting);
  const kept = starter && (secrets ? starterAt(starter, file) : await playersPartOf(setting, starter, file));
  return {
    ...story,
    ...ownLookAndPlaces(setting, secrets),
    ...fileTermsOf(setting.system.table.terms),
    attributes: perAttribute((attribute) => `d${dieAt(setting.system.attributes[attribute].level)}`),
    mysteries: secrets ? mysteries : undefined,
    episodes:
      secrets && episodes.length > 0 ? episodes.map((episode) => episodeAt(episode, file)) : undefined,
    starter: kept && !tellsOfHidden(setting, kept) ? kept : undefined,
  };
}
