import { ConflictModel } from "./conflict";
import { BeliefModel, FactionModel, TalentModel } from "./items";
import { NoticeModel } from "./notice";
import { FaceModel, MajorNpcModel } from "./npc";
import { PcModel } from "./pc";
import { RollModel } from "./roll";
import { SettingModel } from "./setting";

/** The data model of each sub-type in `system.json`. */
export const MODELS = {
  Actor: { pc: PcModel, setting: SettingModel, face: FaceModel, majorNpc: MajorNpcModel },
  Item: { talent: TalentModel, belief: BeliefModel, faction: FactionModel },
  ChatMessage: { conflict: ConflictModel, notice: NoticeModel, roll: RollModel },
};

for (const models of Object.values(MODELS)) {
  for (const [subtype, model] of Object.entries(models)) Object.assign(model, { subtype });
}

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: typeof MODELS.Actor;
    Item: typeof MODELS.Item;
    ChatMessage: typeof MODELS.ChatMessage;
  }
}
