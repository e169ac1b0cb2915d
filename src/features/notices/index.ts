import { changesVisibility } from "../../campaign/records/journal";
import { readNotice } from "../../data/records";
import { registerCard } from "../../foundry/documents/chat-message";
import { drawNotice } from "./draw";

/** Draws the log's notices about Factions and NPCs again, since one of those has been hidden or revealed. */
function redrawIfHidden(_document: unknown, changes: object): void {
  if (!changesVisibility(changes)) return;
  for (const element of document.querySelectorAll<HTMLElement>(".message[data-message-id]")) {
    const message = game.messages.get(element.dataset.messageId ?? "");
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!message?.isContentVisible || message.type !== "notice" || !content) continue;
    const kind = readNotice(message)?.kind;
    if (kind === "advanced" || kind === "revealed") void drawNotice(message, content);
  }
}

export function registerNotices(): void {
  registerCard("notice", drawNotice);
  Hooks.on("updateActor", redrawIfHidden);
  Hooks.on("updateItem", redrawIfHidden);
}
