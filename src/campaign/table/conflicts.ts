/** Finds and reads the Conflict cards in the chat. */
import type { ConflictData } from "../../data/stored";
import { systemOf } from "../../data/system";
import { isOpen } from "../../rules/conflict/state";
import { messagesWhere } from "../../foundry/documents/chat-search";
import { maySee } from "../../foundry/visibility";
import { isForged } from "../../foundry/world";

type Message = ChatMessage.Implementation;

export function dataOf(message: Message): ConflictData {
  return (message as ChatMessage.OfType<"conflict">).system.toObject();
}

export function isOpenCard(message: Message): boolean {
  const conflict = systemOf(message, "conflict");
  return conflict !== undefined && isOpen(conflict) && !isForged(message);
}

/** A card that was made private, as an older one may be, is only for a GM and those it was whispered to. */
export function maySeeCard(message: Message): boolean {
  return game.user.isGM || maySee(message);
}

/** The card of the Conflict under way, if this user may see it. */
export function openMessage(): Message | undefined {
  return messagesWhere("open card", isOpenCard).findLast(maySeeCard);
}
