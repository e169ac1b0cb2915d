/** Once a world has several campaigns, each gets a folder, and the actors that are plainly its own. */
import { sparkFlags } from "../../data/flags";
import { SYSTEM_ID } from "../../data/id";
import { allSettings, isBeingRestored } from "../../foundry/active-setting";
import { folderIdOf, placing } from "../../foundry/campaign";
import { guardWrite } from "../../foundry/sync/connection";
import { actorAt } from "../../foundry/lookup";
import { world } from "../../foundry/world";
import { campaignOf } from "../../referee/campaign";
import type { Changes } from "../../referee/world";
import { journalOf, unplacedActors } from "./documents";
import { placements } from "./pure/placing";

type AnyActor = Actor.Implementation;

/** A campaign is organised only once, so that a GM can then file things her own way. */
const isOrganised = (setting: AnyActor): boolean => sparkFlags(setting).organised === true;

async function ensureFolder(setting: AnyActor): Promise<void> {
  const _id = folderIdOf(setting);
  if (!game.folders.has(_id)) await world.create("Folder", { _id, name: setting.name, type: "Actor" });
}

async function updateActors(updates: Map<AnyActor, Changes>): Promise<void> {
  const due = [...updates].filter(([, changes]) => Object.keys(changes).length > 0);
  if (due.length === 0) return;
  await guardWrite(() => Actor.updateDocuments(due.map(([{ id }, changes]) => ({ ...changes, _id: id }))));
}

export function place(actor: AnyActor, setting: AnyActor): Promise<void> {
  return updateActors(new Map([[actor, placing(actor, setting)]]));
}

/** An actor that was on its way to the server while its campaign's folder was being made arrives outside it. */
export async function fileStray(actor: AnyActor): Promise<void> {
  const setting = actorAt(campaignOf(actor));
  if (setting && !actor.folder && game.actors.has(actor.id ?? "") && game.folders.has(folderIdOf(setting))) {
    await place(actor, setting);
  }
}

async function run(sole?: AnyActor): Promise<void> {
  const settings = allSettings().filter((setting) => !isBeingRestored(setting));
  const due = settings.filter((setting) => !isOrganised(setting));
  if (due.length === 0) return;
  for (const setting of due) await ensureFolder(setting);

  const campaigns = settings.map((setting) => {
    const documents = [setting, ...journalOf(setting)];
    return { setting: setting.uuid, data: documents.map((document) => document.toObject()) };
  });
  const unplaced = unplacedActors().map(({ uuid }) => uuid);
  const placed = placements(unplaced, campaigns, sole?.uuid);
  const updates = new Map<AnyActor, Changes>();
  for (const actor of game.actors) {
    const setting = actor.type === "setting" ? actor : actorAt(placed.get(actor.uuid) ?? campaignOf(actor));
    if (setting && due.some((each) => each === setting)) updates.set(actor, placing(actor, setting));
  }
  await updateActors(updates);
  await updateActors(new Map(due.map((setting) => [setting, { [`flags.${SYSTEM_ID}.organised`]: true }])));
}

const turns = new foundry.utils.Semaphore(1);

/**
 * Safe to repeat. `earlier` are the Settings from before the newest was added. If there was only one, unplaced
 * actors belong to it.
 */
export function organise(earlier: AnyActor[] = allSettings()): Promise<void> {
  return turns.add(() => run(earlier.length === 1 ? earlier[0] : undefined));
}

export async function renameFolder(setting: AnyActor): Promise<void> {
  const folder = game.folders.get(folderIdOf(setting));
  if (folder) await world.update(folder.uuid, { name: setting.name });
}
