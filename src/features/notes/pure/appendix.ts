/** The end of an export: a block of JSON, for the parts of a setting that prose can't hold exactly. */
import { parseJson, refusal } from "../../../campaign/files/pure/json";
import { placesIn, type SettingFile } from "../../../campaign/files/pure/setting-format";

const [START, END] = ["\n```spark\n", "\n```"];

const IN_PROSE = [
  ...["title", "genre", "introduction", "beliefs", "factions", "ties", "talents"],
  ...["npcs", "places", "secrets", "leftovers", "id"],
];

/** Changes each picture of a Faction, a Face, an NPC or a place. `owner` says whose it is. */
function withPictures(file: SettingFile, change: (owner: string, path: string) => string): SettingFile {
  return {
    ...file,
    factions: file.factions.map(({ face, ...faction }) => ({
      ...faction,
      image: change(`Faction: ${faction.name}`, faction.image),
      face: { ...face, image: change(`Face: ${faction.name}`, face.image) },
    })),
    npcs: file.npcs?.map((npc) => ({ ...npc, image: change(`NPC: ${npc.name}`, npc.image) })),
    places: placesIn(file).map((it) => ({ ...it, picture: change(`Place: ${it.name}`, it.picture) })),
  };
}

export function appendixOf(file: SettingFile): string {
  const pictures = new Map<string, string>();
  withPictures(file, (owner, path) => {
    pictures.set(owner, path);
    return path;
  });
  const rest = Object.entries(file).filter(([field]) => !IN_PROSE.includes(field));
  const data = { ...Object.fromEntries(rest), pictures: Object.fromEntries(pictures) };
  return START + JSON.stringify(data, (_key, value: unknown) => (value === "" ? undefined : value), 2) + END;
}

export function splitAppendix(text: string): { prose: string; appendix?: object } {
  const start = text.lastIndexOf(START);
  const end = start < 0 ? -1 : text.indexOf(END, start + 1);
  if (end < 0) return { prose: text };
  const appendix = parseJson(text.slice(start + START.length, end));
  if (typeof appendix !== "object" || !appendix) throw refusal("NotSetting");
  return { prose: text.slice(0, start) + text.slice(end + END.length), appendix };
}

/** The result has yet to be checked. */
export function withAppendix(file: SettingFile, appendix: object): object {
  const { pictures, ...rest } = appendix as { pictures?: Partial<Record<string, string>> | null };
  return { ...withPictures(file, (owner) => pictures?.[owner] ?? ""), ...rest };
}
