/** A campaign is a Setting, and the actors whose `campaign` flag names it. */
import { sparkFlags } from "../data/flags";
import { SYSTEM_ID } from "../data/id";
import type { SubType, Systems } from "../data/system";
import type { Effect } from "./desk";
import type { Stored, WorldView } from "./world";

/** The UUID of the Setting that an actor was placed with, or blank. Takes a live actor, or a stored copy. */
export function campaignOf(actor: { flags?: object }): string {
  const { campaign } = sparkFlags(actor);
  return typeof campaign === "string" ? campaign : "";
}

/** An actor that was never placed, or whose Setting is gone, is in every campaign. */
export function isInCampaign(
  actor: { flags?: object },
  setting: string,
  exists: (uuid: string) => unknown,
): boolean {
  const campaign = campaignOf(actor);
  return campaign === "" || campaign === setting || !exists(campaign);
}

/** One campaign's actors of a sub-type. */
export function castOf<Type extends SubType>(
  world: WorldView,
  setting: { uuid: string },
  type: Type,
  where?: (system: Systems[Type]) => boolean,
): Stored<Systems[Type]>[] {
  const exists = (uuid: string): unknown => world.get(uuid);
  return world.list("Actor", type, where).filter((actor) => isInCampaign(actor, setting.uuid, exists));
}

/** An actor that a Setting's desk makes is of that campaign, even when another is in play by then. */
export function placedWith(setting: string, effect: Effect): Effect {
  if (effect.kind !== "create" || effect.documentName !== "Actor") return effect;
  const flags: Stored["flags"] = { ...(effect.data.flags as object) };
  flags[SYSTEM_ID] = { ...flags[SYSTEM_ID], campaign: setting };
  return { ...effect, data: { ...effect.data, flags } };
}
