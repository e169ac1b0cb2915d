import { repairWithoutFormat, MODELS } from "../../data/models";
import { defaultPortrait } from "../../data/portrait";
import { SparkActor } from "./actor";
import { SparkChatMessage } from "./chat-message";
import { noteIfHidden } from "../hidden";
import { itemRollData, type FormulaData } from "./roll-data";
import { SparkEffect } from "./taken-out";

class SparkItem<Type extends Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = defaultPortrait("Item", data.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  protected override _initializeSource(
    data: this | Item.CreateData,
    options?: foundry.abstract.Document.InitializeSourceOptions,
  ): Item.Source {
    repairWithoutFormat("Item", data);
    return super._initializeSource(data, options);
  }

  override getRollData(): FormulaData {
    return itemRollData(this);
  }

  protected override async _preDelete(
    options: Item.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preDelete(options, user)) === false) return false;
    await noteIfHidden(this);
    return undefined;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SparkActor;
  CONFIG.Item.documentClass = SparkItem;
  CONFIG.ActiveEffect.documentClass = SparkEffect;
  CONFIG.ChatMessage.documentClass = SparkChatMessage;
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
}
