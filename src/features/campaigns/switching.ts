import { systemOf } from "../../data/system";
import { awaitNewSetting, isBeingRestored, makeActive } from "../../foundry/active-setting";
import { campaignActors } from "../../foundry/campaign";
import { openMessage } from "../../campaign/table/conflicts";
import { guardWrite } from "../../foundry/sync/connection";
import { actorAt } from "../../foundry/lookup";
import { Refusal } from "../../rules/refusal";
import { organise } from "./organise";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** This GM has asked for a new campaign, so set-up opens on its first page. */
      "spark-rpg.campaignSetAside": () => void;
    }
  }
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Refusal("Table.Refusal.GMOnly");
}

export function requireSetting(uuid: string): Actor.Implementation {
  const setting = actorAt(uuid);
  if (setting?.type !== "setting") throw new Refusal("Campaigns.Refusal.NoSuchCampaign");
  if (isBeingRestored(setting)) throw new Refusal("Campaigns.Refusal.CutOff");
  return setting;
}

/** A Conflict is played out in the scene where it began. */
export function requireNoConflict(): void {
  if (openMessage()) throw new Refusal("Campaigns.Refusal.ConflictOpen");
}

/**
 * Foundry has one character for each user, who then speaks for them in the chat. A GM owns every actor that she made,
 * so she gets one only if she is among `chosen`, or assists the GM who is switching.
 */
export async function assignCharacters(chosen: (string | undefined)[] = []): Promise<void> {
  const cast = campaignActors();
  const pcs = cast.filter((actor) => systemOf(actor, "pc")?.retired === false);
  for (const user of game.users) {
    const isAssisting = user.role === CONST.USER_ROLES.ASSISTANT && !user.isSelf;
    if (user.isGM && !isAssisting && !chosen.includes(user.id)) continue;
    if (cast.some((actor) => actor === user.character)) continue;
    const plays = (pc: Actor.Implementation): boolean =>
      user.isGM
        ? pc.ownership[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER && !pc.hasPlayerOwner
        : pc.testUserPermission(user, "OWNER");
    const character = pcs.find(plays)?.id ?? null;
    if (character !== (user.character?.id ?? null)) await guardWrite(() => user.update({ character }));
  }
}

/** Puts another campaign in play, for everyone. */
export async function switchTo(uuid: string): Promise<void> {
  requireGM();
  const setting = requireSetting(uuid);
  requireNoConflict();
  await makeActive(setting);
  await assignCharacters();
}

/** Sets the campaign in play aside, and opens set-up as in an empty world. */
export async function startNew(): Promise<void> {
  requireGM();
  requireNoConflict();
  await organise();
  await awaitNewSetting();
  await assignCharacters();
  await foundry.applications.instances.get("spark-table")?.close();
  Hooks.callAll("spark-rpg.campaignSetAside");
}
