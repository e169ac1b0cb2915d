/** Tries every document of a file in memory, so that a fault is found before anything is written. */
import { readText } from "../../campaign/files/read-text";
import { SYSTEM_ID } from "../../data/id";
import { migrate } from "../../data/migrations";
import { MODELS } from "../../data/models";
import { FORMAT } from "../../data/stored";
import { t } from "../../foundry/i18n";
import { passageOf } from "../../rules/chronicle/passages";
import { linesOf } from "../../rules/chronicle/lines";
import type { ChronicleRecord } from "../../rules/chronicle/quotations";
import { Refusal } from "../../rules/refusal";
import type { TableRecord } from "../../rules/table/records";
import {
  damagedAt,
  FILE_LIMITS,
  firstDifference,
  readCampaignFile,
  type CampaignFile,
  type SavedActor,
  type SavedEntry,
} from "./file";

type Source = Pick<SavedActor, "system"> & { items: Source[] };
type AnyDocumentClass = new (data: object) => { toObject(): unknown };

function accepted(documentName: "Actor" | "JournalEntry", data: SavedActor | SavedEntry): unknown {
  const documentClass: unknown = getDocumentClass(documentName);
  try {
    return new (documentClass as AnyDocumentClass)(structuredClone(data)).toObject();
  } catch {
    throw damagedAt(data.name);
  }
}

function requireType(models: object, { name, type }: Pick<SavedActor, "name" | "type">): void {
  const [module = "", subtype] = type.split(".");
  if (subtype ? game.modules.get(module)?.active : Object.hasOwn(models, type)) return;
  if (!subtype) throw damagedAt(name, "type");
  throw new Refusal("Campaigns.Refusal.NeedsModule", {
    name: name.slice(0, 80),
    module: module.slice(0, 80),
  });
}

/** The models repair what they can't read, and a restore must not change a campaign silently. */
function requireUnrepaired({ name, type, system }: SavedActor["items"][number], model?: Source): void {
  if (type.includes(".") || system.format === undefined) return;
  const migrated = structuredClone(system);
  migrate(type, migrated);
  // An older format may hold a field that has been dropped since.
  const path = firstDifference(migrated, model?.system, { mayLackKeys: system.format !== FORMAT });
  if (path) throw damagedAt(name, "system", ...path);
}

function checkActor(actor: SavedActor): void {
  requireType(MODELS.Actor, actor);
  for (const item of actor.items) requireType(MODELS.Item, item);
  const model = accepted("Actor", actor) as Source;
  requireUnrepaired(actor, model);
  for (const [index, item] of actor.items.entries()) requireUnrepaired(item, model.items[index]);
}

function checkEntry(entry: SavedEntry): void {
  accepted("JournalEntry", entry);
  for (const { name, flags } of entry.pages) {
    const { record, quotations } = flags[SYSTEM_ID] ?? {};
    try {
      // Records have no model, so the test is whether one can be told.
      if (record) passageOf(t, record as TableRecord);
      if (record ?? quotations) linesOf((record ?? quotations) as ChronicleRecord);
    } catch {
      throw damagedAt(entry.name, name);
    }
  }
}

/** Resolves with the whole campaign, or rejects with a Refusal that names the first fault. */
export async function checkedFile(file: Blob): Promise<CampaignFile> {
  if (!(file instanceof Blob)) throw new Refusal("Campaigns.Refusal.NotCampaign");
  const campaign = readCampaignFile(await readText(file, FILE_LIMITS.megabytes));
  for (const actor of [campaign.setting, ...campaign.actors]) checkActor(actor);
  for (const entry of campaign.journal) checkEntry(entry);
  return campaign;
}
