import { actorFolderId, SYSTEM_ID } from "../data/id";
import { campaignOf, isInCampaign } from "../referee/campaign";
import type { Changes } from "../referee/world";
import { activeSetting, allSettings } from "./active-setting";
import { actorAt } from "./lookup";

/** The actors of the campaign in play, without any Setting. Lists that a user picks from start here. */
export function campaignActors(): Actor.Implementation[] {
  const setting = activeSetting()?.uuid ?? "";
  return game.actors.filter((actor) => actor.type !== "setting" && isInCampaign(actor, setting, actorAt));
}

/** The id of the folder for a Setting's actors. It exists once the world has several campaigns. */
export function folderIdOf(setting: Actor.Implementation): string {
  return actorFolderId(setting.id ?? "");
}

/** The changes that put an actor in a campaign. A folder that the GM chose for it stays. */
export function placing(actor: Actor.Implementation, setting: Actor.Implementation): Changes {
  const folder = folderIdOf(setting);
  return {
    ...(actor.type !== "setting" && { [`flags.${SYSTEM_ID}.campaign`]: setting.uuid }),
    ...(!actor.folder && game.folders.has(folder) && { folder }),
  };
}

/** The Setting whose actor folder is this folder, or contains it. */
function campaignOfFolder(id: unknown): Actor.Implementation | undefined {
  const folder = game.folders.get(String(id));
  if (!folder) return undefined;
  const own = allSettings().find((setting) => folderIdOf(setting) === folder.id);
  return own ?? campaignOfFolder(folder.folder?.id);
}

/** A new actor joins the campaign whose folder it is made in, or that it names, or else the one in play. */
export function placeNewActor(actor: Actor.Implementation): void {
  if (actor.pack || actor.type === "setting") return;
  const setting = campaignOfFolder(actor.folder?.id) ?? actorAt(campaignOf(actor)) ?? activeSetting();
  if (setting) actor.updateSource(placing(actor, setting));
}

/** An actor that is moved into a campaign's folder joins that campaign. */
export function followFolder(actor: Actor.Implementation, changes: { folder?: unknown }): void {
  const setting = actor.pack || actor.type === "setting" ? undefined : campaignOfFolder(changes.folder);
  if (setting) foundry.utils.mergeObject(changes, { flags: { [SYSTEM_ID]: { campaign: setting.uuid } } });
}
