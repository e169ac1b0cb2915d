/** Reads compendiums. Their documents refer to each other by id, as a module may translate any name. */
import { sparkFlags, type PackFlags } from "../../data/flags";
import { Refusal } from "../../rules/refusal";
import { withDeadline } from "../../util/deadline";
import type { SettingLook } from "../../rules/setup/source";

/** How long the server may take to send a compendium, in milliseconds. */
const READ_DEADLINE = 25_000;

export const packFlags: (document: object) => PackFlags = sparkFlags;

/** All that these compendiums hold. A request that a disconnection cuts off would otherwise never settle. */
export async function packedDocuments(
  packs: foundry.documents.collections.CompendiumCollection.Any[],
): Promise<foundry.abstract.Document.Any[]> {
  const reading = Promise.all(packs.map((pack) => pack.getDocuments()));
  return (await withDeadline(reading, READ_DEADLINE, () => new Refusal("Sharing.Refusal.PacksLate"))).flat();
}

/** The wording of the Belief that a compendium's Faction stems from, as this user reads it. */
export async function packedBelief(faction: Item.Implementation): Promise<string | undefined> {
  const { belief } = packFlags(faction);
  return faction.pack && belief ? (await fromUuid<Item.Implementation>(belief))?.name : undefined;
}

/** What the manifest says of a published setting. This reads no compendium. */
export function manifestFlags(id: string): PackFlags | undefined {
  const flags = game.packs.contents.map(({ metadata }) => packFlags(metadata));
  return flags.find(({ setting, title }) => setting === id && title);
}

/** A published setting's picture and accent. */
export function packedLook(id: string): SettingLook | undefined {
  const found = manifestFlags(id);
  return found && { picture: found.picture ?? "", accent: found.accent ?? "" };
}
