import type { Ledger } from "../data/stored";
import { t } from "./i18n";
import { notify } from "./notify";

/** Draws a typed chat message for this viewer, inside the frame that Foundry made. */
export type CardRenderer = (
  message: ChatMessage.Implementation,
  content: HTMLElement,
) => Promise<void> | void;

const renderers = new Map<string, CardRenderer>();
const holds = new WeakMap<object, Promise<void>>();

/** Names what draws the chat messages of a sub-type. It is not called for a hidden roll. */
export function registerCard(type: string, render: CardRenderer): void {
  renderers.set(type, render);
}

/** Keeps Foundry from making a new copy of a message for a while. */
export function holdBackCopies(message: ChatMessage.Implementation, until: Promise<void>): void {
  holds.set(message, until);
}

export class SparkChatMessage<Type extends ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await holds.get(this);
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
      notify("warn", t("Referee.StillSettling"));
      return false;
    }
    return (await super._preDelete(options, user)) === false ? false : undefined;
  }
}
