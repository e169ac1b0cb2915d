import { MODELS } from "../data/models";
import type { Ledger } from "../data/stored";
import { SYSTEM_PATH } from "../id";
import { t } from "./i18n";
import { notify } from "./notify";

/** Draws a typed chat message for this viewer, inside the frame that Foundry made. */
export type CardRenderer = (
  message: ChatMessage.Implementation,
  content: HTMLElement,
) => Promise<void> | void;

const renderers = new Map<string, CardRenderer>();

/** Names what draws the chat messages of a sub-type. It is not called for a hidden roll. */
export function registerCard(type: string, render: CardRenderer): void {
  renderers.set(type, render);
}

function portrait(type: string, models: object): string | undefined {
  return type in models ? `${SYSTEM_PATH}/assets/portraits/${type}.svg` : undefined;
}

class SparkActor<Type extends Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = portrait(data.type, MODELS.Actor);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { LIMITED, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    if (this.type === "pc" || this.type === "setting")
      this.updateSource({ prototypeToken: { actorLink: true } });
    // A compendium's copy arrives with its ownership cleared, which is nobody's choice.
    const isUnshared =
      data.ownership?.default === undefined ||
      (!data.ownership.default && Boolean(this._stats.compendiumSource));
    // The Setting and its NPCs lie open on the table.
    if (this.type === "setting" && (this.ownership.default ?? 0) < OBSERVER) {
      this.updateSource({ ownership: { default: OBSERVER } });
    } else if ((this.type === "face" || this.type === "majorNpc") && isUnshared) {
      this.updateSource({ ownership: { default: LIMITED } });
    }
    return undefined;
  }
}

class SparkItem<Type extends Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = portrait(data.type, MODELS.Item);
    return img ? { img } : super.getDefaultArtwork(data);
  }
}

class SparkChatMessage<Type extends ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && this.isContentVisible) await renderers.get(this.type)?.(this, content);
    return element;
  }

  protected override async _preDelete(
    options: ChatMessage.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (renderers.has(this.type) && (this.system as Partial<Ledger>).pending) {
      // The card is the only record of what is still due.
      notify("warn", t("SPARK.Referee.StillSettling"));
      return false;
    }
    return (await super._preDelete(options, user)) === false ? false : undefined;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SparkActor;
  CONFIG.Item.documentClass = SparkItem;
  CONFIG.ChatMessage.documentClass = SparkChatMessage;
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
}
