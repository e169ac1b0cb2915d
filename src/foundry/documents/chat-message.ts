import type { Ledger } from "../../data/stored";
import { keepClearedLines } from "./clearing";
import { t } from "../i18n";
import { attempt, notify } from "../notify";
import { isReady } from "../lookup";

type Message = ChatMessage.Implementation;

/** Draws a typed chat message for this viewer, inside the frame that Foundry made. */
export type CardRenderer = (message: Message, content: HTMLElement) => Promise<void> | void;

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "spark-rpg.renderCard": (message: Message, element: HTMLElement) => void;
    }
  }
}

/** The class of the element that `makeCard` makes. */
export const CARD_CLASS = "spark-card";

const renderers = new Map<string, CardRenderer>();

/** Registers the function that draws the chat messages of a sub-type. It is not called for a hidden roll. */
export function registerCard(type: string, render: CardRenderer): void {
  renderers.set(type, render);
}

export function announceDrawn(message: Message, element: HTMLElement): void {
  Hooks.callAll("spark-rpg.renderCard", message, element);
}

const contentOf = (element: HTMLElement): HTMLElement | null => element.querySelector(".message-content");

/** What Foundry drew in a message's content. A card replaces that, and keeps what modules add to it. */
const drawnByFoundry = new WeakMap<HTMLElement, ChildNode[]>();

// Registered on import, not in `init`, so that it runs before any module's listener has added to the content.
Hooks.on("renderChatMessageHTML", (message, element) => {
  const content = renderers.has(message.type) && contentOf(element);
  if (content) drawnByFoundry.set(content, [...content.childNodes]);
});

async function drawCard(message: Message, content: HTMLElement, render: CardRenderer): Promise<void> {
  const own = drawnByFoundry.get(content);
  const added = [...content.childNodes].filter((node) => own?.every((each) => !each.isEqualNode(node)));
  await render(message, content);
  content.append(...added.filter((node) => !content.contains(node)));
  // A card from `makeCard` announces itself, as it is also redrawn.
  if (!content.querySelector(`.${CARD_CLASS}`)) announceDrawn(message, content);
}

/** Foundry draws its chat log before the world is ready to be read. Until then, a card shows its stored words. */
const early = new Map<HTMLElement, () => Promise<void>>();

async function drawEarlyCards(): Promise<void> {
  const backToEnd = keepLogAtEnd([...early.keys()]);
  await Promise.all([...early.values()].map((draw) => attempt(draw)));
  early.clear();
  backToEnd();
}

Hooks.once("ready", () => void drawEarlyCards());

export class SparkChatMessage<Type extends ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = contentOf(element);
    const render = renderers.get(this.type);
    if (!content || !render || !this.isContentVisible) return element;
    if (isReady()) await drawCard(this, content, render);
    else early.set(content, () => drawCard(this, content, render));
    return element;
  }

  /** A Conflict's dice are public (C8). A card that is already private can still be revealed. */
  protected override async _preUpdate(
    changes: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    const { whisper, blind } = changes as { whisper?: unknown[]; blind?: boolean };
    if (this.type === "conflict" && (Boolean(whisper?.length) || blind)) {
      notify("warn", t("Conflict.StaysPublic"));
      return false;
    }
    return (await super._preUpdate(changes, options, user)) === false ? false : undefined;
  }

  protected static override async _preDeleteOperation(
    messages: Message[],
    operation: ChatMessage.Database.Delete,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preDeleteOperation(messages, operation, user)) === false) return false;
    return (await keepClearedLines(messages, operation.deleteAll)) ? undefined : false;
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

/** What Spark uses of `ui.chat`, which the types for V13 leave out. */
interface ChatLog {
  element?: HTMLElement | null;
  isAtBottom?: boolean;
  scrollBottom?: () => unknown;
}

/**
 * Call it before cards change, and what it returns afterwards. A chat log that was at its end is put back
 * there, so that a card's buttons don't slide out of view as it grows.
 */
export function keepLogAtEnd(cards: Element[]): () => void {
  const log = ui.chat as ChatLog | undefined;
  const wasAtEnd = cards.some((card) => log?.element?.contains(card)) && log?.isAtBottom;
  return () => {
    if (wasAtEnd) void log.scrollBottom?.();
  };
}
