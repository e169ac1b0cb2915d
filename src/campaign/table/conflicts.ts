/** Finds and reads the Conflict cards in the chat, as the waiting moves leave them. */
import type { ConflictData } from "../../data/stored";
import { systemOf } from "../../data/system";
import { isOpen } from "../../rules/conflict/state";
import { messagesWhere } from "../../foundry/documents/chat-search";
import { maySee } from "../../foundry/visibility";
import { isForged } from "../../foundry/lookup";
import { openCard } from "../../referee/conflict/cards";
import { isType, uuidOf } from "../../referee/world";
import { hasWaitingMoves, seen } from "./waiting";

type Message = ChatMessage.Implementation;

/** A Conflict that was opened with no GM has no message yet. An unsaved one with the same id stands in for it. */
const standIns = new Map<string, Message>();

export function cardWithId(id: string): Message | undefined {
  const stored = game.messages.get(id);
  if (stored) return stored;
  const card = seen.get(uuidOf("ChatMessage", id));
  if (!isType(card, "conflict")) return undefined;
  if (!standIns.has(id))
    standIns.set(id, new ChatMessage.implementation({ _id: id, type: "conflict", system: card.system }));
  return standIns.get(id);
}

/** The stand-ins of the Conflicts whose start was withdrawn. */
export function withdrawnCards(): Message[] {
  return [...standIns].filter(([id]) => !cardWithId(id)).map(([, message]) => message);
}

export function dataOf(message: Message): ConflictData {
  const card = hasWaitingMoves() || standIns.size > 0 ? seen.get(message.uuid) : undefined;
  if (isType(card, "conflict")) return card.system;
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
  if (!hasWaitingMoves()) return messagesWhere("open card", isOpenCard).findLast(maySeeCard);
  const message = cardWithId(openCard(seen)?._id ?? "");
  return message && maySeeCard(message) ? message : undefined;
}
