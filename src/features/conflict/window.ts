import { isOpenCard, maySeeCard, withdrawnCards } from "../../campaign/table/conflicts";
import { CARD_CLASS } from "../../foundry/documents/chat-message";
import { noteFrameDrawn } from "../../ui/additions";
import { besideSidebar } from "../../ui/windows/placing";
import { HELD_HOOK, watch } from "../../ui/watch";
import { playableCards, type CardMaker } from "./playable";

type Message = ChatMessage.Implementation;

const { ApplicationV2 } = foundry.applications.api;

/** A Conflict's card for someone whose Table is closed, where no chat message can push it away. */
class ConflictWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "spark-conflict",
    classes: ["spark", "sp-conflict-window"],
    window: { title: "TYPES.ChatMessage.conflict", resizable: true },
  };

  message?: Message;
  #shown?: Message;

  protected override _renderHTML(): Promise<CardMaker> {
    return playableCards();
  }

  protected override _replaceHTML(cardOf: CardMaker, content: HTMLElement): void {
    const { message } = this;
    const isDrawn = message === this.#shown && content.querySelector(`.${CARD_CLASS}`) !== null;
    if (message && !isDrawn) content.replaceChildren(cardOf(message));
    this.#shown = message;
    noteFrameDrawn(this.element, content);
  }
}

let conflictWindow: ConflictWindow | undefined;

export async function showInWindow(message: Message): Promise<HTMLElement> {
  // After the first time, it opens where the user left it.
  const place = conflictWindow ? {} : { position: besideSidebar({ width: 380 }) };
  conflictWindow ??= new ConflictWindow();
  conflictWindow.message = message;
  await conflictWindow.render({ force: true, ...place });
  return conflictWindow.element;
}

const isShown = (subject: unknown): boolean => subject === conflictWindow?.message;

watch(["deleteChatMessage"], () => conflictWindow?.close(), isShown);
watch(
  [HELD_HOOK],
  () => conflictWindow?.close(),
  () => withdrawnCards().some(isShown),
);
Hooks.on("createChatMessage", (message) => {
  if (!conflictWindow || !isOpenCard(message) || !maySeeCard(message)) return;
  conflictWindow.message = message;
  void conflictWindow.render();
});
