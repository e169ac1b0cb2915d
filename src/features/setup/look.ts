/** The worksheet's backdrop and emblems: those that the GM chose, or else those that suit its words. */
import { sendTable } from "../../campaign/table/commands";
import { backdropAt, suggestLook } from "../../data/backdrops";
import { emblemsFor } from "../../data/emblems";
import { defaultPortrait } from "../../data/portrait";
import type { SettingData } from "../../data/stored";
import { world } from "../../foundry/world";
import type { Stored } from "../../referee/world";
import type { SettingLook, SettingSource } from "../../rules/setup/source";
import type { FactionDraft } from "../../rules/setup/state";
import { chosenFactions } from "../../rules/setup/steps";
import { plainText } from "../../util/html";

type Setting = Stored<SettingData>;

export interface WorldLook extends SettingLook {
  emblem: string;
  /** By each chosen Faction's id. */
  emblems: Map<string, string>;
}

export function wordsOf({ system: { setup, description } }: Setting): string {
  const lines = [...setup.facts, ...setup.inspirations].map(({ text }) => text);
  return [setup.title, setup.descriptor, setup.genre, setup.pitch, plainText(description), ...lines].join(
    "\n",
  );
}

export const factionWords = ({ name, mandate }: FactionDraft): string => `${name}\n${mandate}`;

export function worldLook(setting: Setting, source?: SettingSource): WorldLook {
  const { setup, table } = setting.system;
  const factions = chosenFactions(setup);
  const plain = [defaultPortrait("Actor", "setting"), defaultPortrait("Item", "faction")];
  const chosen = (img = ""): string => (plain.includes(img) ? "" : img);
  // The Setting comes last, so that it takes no emblem that a Faction's words ask for.
  const bearers = [
    ...factions.map((faction) => ({
      id: faction.id,
      img: chosen(faction.img),
      words: factionWords(faction),
    })),
    { id: setting._id, img: chosen(setting.img), words: wordsOf(setting) },
  ];
  const paths = emblemsFor(bearers, wordsOf(setting));
  const emblems = new Map(bearers.map(({ id }, index) => [id, paths[index] ?? ""]));
  const given = [{ picture: table.backdrop, accent: table.accent }, source?.look].find(
    (look) => look?.picture,
  );
  const look = given ?? suggestLook(wordsOf(setting));
  // A setting file may give an accent and no picture.
  const { picture, accent } = !given && source?.look?.accent ? { ...look, accent: source.look.accent } : look;
  return { picture, accent, emblem: emblems.get(setting._id) ?? "", emblems };
}

/** Stores what was only suggested so far. */
export async function keepLook(setting: Setting, source?: SettingSource): Promise<void> {
  const { picture, accent, emblem } = worldLook(setting, source);
  if (emblem !== setting.img) await world.update(setting.uuid, { img: emblem });
  // The pictures of places are suggested from a backdrop of the gallery, so the Table keeps a setting file's too.
  if (!setting.system.table.backdrop && backdropAt(picture))
    await sendTable({ type: "setPicture", picture, accent, always: true });
}
