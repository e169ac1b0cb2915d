import { isRecord } from "../util/values";
import { ConflictModel, NoticeModel, RollModel } from "./messages";
import type { Schema } from "./fields";
import { BeliefModel, FactionModel, TalentModel } from "./items";
import { FaceModel, MajorNpcModel, PcModel, SettingModel } from "./actors";
import { repair } from "./repair";

/** The data model of each sub-type in `system.json`. */
export const MODELS = {
  Actor: { pc: PcModel, setting: SettingModel, face: FaceModel, majorNpc: MajorNpcModel },
  Item: { talent: TalentModel, belief: BeliefModel, faction: FactionModel },
  ChatMessage: { conflict: ConflictModel, notice: NoticeModel, roll: RollModel },
};

for (const models of Object.values(MODELS)) {
  for (const [subtype, model] of Object.entries(models)) Object.assign(model, { subtype });
}

/**
 * Repairs a whole document's data that has no `format`. A model can't do that itself, as it can't tell
 * such data from an update.
 */
export function repairWithoutFormat(
  documentName: "Actor" | "Item",
  { type, system }: { type?: string; system?: unknown },
): void {
  const models: Partial<Record<string, { schema: { fields: Schema } }>> = MODELS[documentName];
  const model = models[type ?? ""];
  if (model && isRecord(system) && !("format" in system)) repair(model.schema.fields, system);
}

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: typeof MODELS.Actor;
    Item: typeof MODELS.Item;
    ChatMessage: typeof MODELS.ChatMessage;
  }
}
