/** Reads compendiums. What their documents say of each other is by id, as a module may translate any name. */
import { SYSTEM_ID } from "../../data/id";
import type { PackFlags } from "../../data/pack-flags";
import { Refusal } from "../../rules/refusal";
import { withDeadline } from "../../util/deadline";

/** How long the server may take to send a compendium, in milliseconds. */
const READ_DEADLINE = 25_000;

export function packFlags({ flags }: { flags?: unknown }): PackFlags {
  return (flags as Record<string, PackFlags | undefined> | undefined)?.[SYSTEM_ID] ?? {};
}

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
