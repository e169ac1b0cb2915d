/** A look for a setting that has none, from its own words. */
import type { SettingFile } from "../../campaign/files/pure/setting-format";
import { suggestLook } from "../../data/backdrops";
import { emblemPath, suggestEmblems } from "../../data/emblems";

export function settingWords({ title, genre, introduction, factions }: SettingFile): string {
  return [title, genre, introduction, ...factions.map(({ name }) => name)].join("\n");
}

export function factionWords({ name, mandate, description }: SettingFile["factions"][number]): string {
  return [name, mandate, description].join("\n");
}

/** Fills in only the pictures that are missing. */
export function dressed(given: SettingFile): SettingFile {
  const file = { ...given, factions: given.factions.map((faction) => ({ ...faction })) };
  // The setting comes last, so that it takes no emblem that a Faction's words ask for.
  const bearers = [
    ...file.factions.map((faction) => ({ owner: faction, words: factionWords(faction) })),
    { owner: file, words: settingWords(file) },
  ];
  const lacking = bearers.filter(({ owner }) => !owner.image);
  const emblems = suggestEmblems(
    lacking.map(({ words }) => words),
    bearers.map(({ owner }) => owner.image),
  );
  for (const [index, { owner }] of lacking.entries()) owner.image = emblemPath(emblems[index] ?? "star");
  if (file.picture) return file;
  const { picture, accent } = suggestLook(settingWords(file));
  return { ...file, picture, accent: file.accent ?? accent };
}
