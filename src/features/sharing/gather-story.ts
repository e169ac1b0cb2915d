/** What an export takes from the setting that a table was made from: the starter, the places and the like. */
import type { SettingData } from "../../data/stored";
import { hiddenNames } from "../../foundry/hidden";
import { actorAt } from "../../foundry/world";
import type { ReadySetting } from "../../referee/setup/library";
import { itemsOf, type Stored } from "../../referee/world";
import { dieAt } from "../../rules/dice";
import { perAttribute } from "../../rules/person";
import { starterTable, type Starter, type StarterAgenda } from "../../rules/setup/starter";
import { plainText } from "../../util/html";
import { importedFile } from "../../campaign/packs/imported";
import { isLocalImage, type FileStarter, type FileStory } from "../../campaign/files/pure/setting-format";
import { starterAt, type FileTable } from "./pure/starter-at";
import { fileTermsOf } from "../../campaign/files/pure/setting-terms";
import { library } from "../../campaign/packs/library";
import { placeAsText } from "../../rules/place";

type Setting = Stored<SettingData>;

/** A compendium's starter, with names for its ids. A Faction goes by its name at this table, if it is there. */
function publishedStarter(setting: Setting, source: ReadySetting, starter: Starter): FileStarter {
  const named = [...itemsOf(setting, "faction"), ...source.readyPcs];
  const nameOf = (id: string): string => named.find(({ _id }) => _id === id)?.name ?? "";
  const agendaOf = ({ faction, text }: StarterAgenda): StarterAgenda => ({ faction: nameOf(faction), text });
  const ties = starter.tables.at(-1)?.ties ?? [];
  return {
    title: starter.title,
    beliefs: starter.beliefs,
    focus: agendaOf(starter.focus),
    agendas: starter.agendas.map(agendaOf),
    ties: ties.map((tie) => ({ ...tie, from: nameOf(tie.from), to: nameOf(tie.to) })),
    catalyst: starter.catalyst,
    preludes: starter.preludes.map(({ pc, cue }) => ({ pc: nameOf(pc), cue })),
    npcs: starter.npcs.map(({ name, img = "", strengths, description }) => ({
      name,
      image: img,
      strengths,
      description: plainText(description),
    })),
    frames: starter.frames.map((frame) => ({
      ...frame,
      aims: frame.aims.map(({ pc, belief }) => ({ belief, pc: nameOf(pc) })),
      cast: frame.cast.map(({ name }) => name),
    })),
    "gm page": plainText(starter.gmPage),
  };
}

function publishedStory(setting: Setting, source: ReadySetting): FileStory {
  return {
    "content note": plainText(source.contentNote ?? ""),
    ...source.look,
    places: source.places,
    mysteries: source.mysteries?.map(({ question, text }) => ({ question, text: plainText(text) })),
    names: source.names.flat(),
    "family names": source.familyNames,
    starter: source.starter && publishedStarter(setting, source, source.starter),
  };
}

async function sourceStory(setting: Setting): Promise<FileStory> {
  const id = setting.system.setup.source;
  const file = importedFile(id);
  if (file) {
    const { picture, accent, places, mysteries, names, starter } = file;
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
  return starterAt({ ...starter, frames, "gm page": "" }, { ...file, factions });
}

/** The table's backdrop and places replace those that it began with. A Scene or a Playlist stays in its world. */
function ownLookAndPlaces(setting: Setting, secrets: boolean): FileStory {
  const { backdrop, accent, places, hasHadPlaces } = setting.system.table;
  const hidden = secrets ? [] : [...hiddenNames("everyone", actorAt(setting.uuid))];
  const kept = places
    .filter((place) => !hidden.some((name) => placeAsText(place).includes(name)))
    .map(({ name, line, picture }) => ({ name, line, picture: isLocalImage(picture) ? picture : "" }));
  return {
    ...(isLocalImage(backdrop) && { picture: backdrop }),
    ...(accent && { accent }),
    ...((hasHadPlaces || places.length > 0) && { places: kept }),
  };
}

export async function gatherStory(setting: Setting, file: FileTable, secrets: boolean): Promise<FileStory> {
  const { starter, mysteries, ...story } = await sourceStory(setting);
  const kept = starter && (secrets ? starterAt(starter, file) : await playersPartOf(setting, starter, file));
  return {
    ...story,
    ...ownLookAndPlaces(setting, secrets),
    ...fileTermsOf(setting.system.table.terms),
    attributes: perAttribute((attribute) => `d${dieAt(setting.system.attributes[attribute].level)}`),
    mysteries: secrets ? mysteries : undefined,
    starter: kept && !tellsOfHidden(setting, kept) ? kept : undefined,
  };
}
