/** A look for a setting that has none, from its own words. */
import type { SettingFile } from "../../campaign/files/pure/setting-format";
import { suggestLook } from "../../data/backdrops";
import { emblemsFor } from "../../data/emblems";

export function settingWords({ title, genre, introduction, factions }: SettingFile): string {
  return [title, genre, introduction, ...factions.map(({ name }) => name)].join("\n");
}

export function factionWords({ name, mandate, description }: SettingFile["factions"][number]): string {
  return [name, mandate, description].join("\n");
}

/** Fills in only the pictures that are missing. */
export function withLook(given: SettingFile): SettingFile {
  // The setting comes last, so that it takes no emblem that a Faction's words ask for.
  const images = emblemsFor(
    [
      ...given.factions.map((faction) => ({ img: faction.image, words: factionWords(faction) })),
      { img: given.image, words: settingWords(given) },
    ],
    settingWords(given),
  );
  const factions = given.factions.map((faction, index) => ({ ...faction, image: images[index] ?? "" }));
  const file = { ...given, factions, image: images.at(-1) ?? "" };
  if (file.picture) return file;
  const { picture, accent } = suggestLook(settingWords(file));
  return { ...file, picture, accent: file.accent ?? accent };
}
