/** The settings that a table can start from, published or imported, as the campaign in play would get them. */
import { campaignActors } from "../../foundry/campaign";
import { idOfCopy } from "./copies";
import { packFlags } from "./packed";
import { actorAt } from "../../foundry/lookup";
import { allPlayers, isPlayed } from "../../foundry/players";
import { playStyle } from "../../foundry/settings";
import type { Library, ReadySetting } from "../../referee/setup/library";
import { npcIdFor } from "../../rules/table/stage";
import { importedSettings } from "./imported";
import { withIds } from "../../util/ids";
import { generalSamples, generalTalents, loadPublished } from "./published";

/** A setting's Talents, and then those for any setting that it doesn't have. */
export async function talentsFor(source?: ReadySetting): Promise<ReadySetting["talents"]> {
  const all = [...(source?.talents ?? []), ...(await generalTalents())];
  return all.filter(({ name }, index) => all.findIndex((talent) => talent.name === name) === index);
}

/** Gives a published setting's ready PCs and NPCs the ids that they have in the campaign in play. */
function forThisCampaign(source?: ReadySetting): ReadySetting | undefined {
  const isAnothers = (id: string): boolean =>
    game.actors.has(id) && !campaignActors().some((it) => it.id === id);
  const ids = new Map<string, string>();
  for (const { _id, _stats } of source?.readyPcs ?? []) {
    ids.set(
      _id,
      idOfCopy(_stats?.compendiumSource ?? _id, (id) => isAnothers(npcIdFor(id))),
    );
  }
  for (const { packed } of source?.starter?.npcs ?? []) if (packed) ids.set(packed.id, idOfCopy(packed.uuid));
  const isSame = [...ids].every(([packed, own]) => packed === own);
  return isSame ? source : withIds(source, (id) => ids.get(id) ?? id);
}

const imageIn = (entry?: { _id: string; img?: unknown }): string | undefined =>
  typeof entry?.img === "string" ? entry.img : undefined;

/** The settings to choose from. This reads only the manifest and the packs' indexes. */
export function catalogue(): {
  id: string;
  title: string;
  pitch: string;
  img?: string;
  isImported: boolean;
}[] {
  const packed = game.packs.contents.flatMap(({ metadata, index }) => {
    const { setting: id, title, pitch = "" } = packFlags(metadata);
    const setting = index.find((entry) => "type" in entry && entry.type === "setting");
    return id && title ? [{ id, title, pitch, img: imageIn(setting), isImported: false }] : [];
  });
  return [
    ...packed,
    ...importedSettings().map(({ id, title, genre, img }) => ({
      id,
      title,
      pitch: genre,
      img,
      isImported: true,
    })),
  ];
}

export const library: Library = {
  readySetting(id) {
    const imported = importedSettings().find((source) => source.id === id);
    if (imported)
      return Promise.resolve({ names: [], familyNames: [], ...imported, readyPcs: [], guide: "" });
    return catalogue().some((entry) => entry.id === id)
      ? loadPublished(id).then(forThisCampaign)
      : Promise.resolve(undefined);
  },

  samples: generalSamples,
  nameOf: (user) => game.users.get(user)?.name ?? "",
  isPlayed: (actor) => isPlayed(actorAt(actor)),
  isInOneRoom: () => playStyle() === "room",
  connectedPlayers: () =>
    allPlayers()
      .filter(({ active }) => active)
      .map(({ id, name }) => ({ user: id, name })),
};
