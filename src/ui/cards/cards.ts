/** Makes the copies of cards, and keeps them up to date. */
import { carryOver, whenRemoved } from "./carry-over";
import { LiveCard, type CardKind } from "./live-card";
import { keepLogAtEnd } from "../../foundry/documents/chat-message";
import { watch, WORLD_HOOKS } from "../watch";

type Message = ChatMessage.Implementation;

/**
 * Weak references, because Foundry removes a copy of a message without any event. While a card is in use, its
 * element's listeners keep it alive.
 */
const copies = new Set<WeakRef<LiveCard>>();

function copiesOf(message?: Message): LiveCard[] {
  const found: LiveCard[] = [];
  for (const reference of copies) {
    const card = reference.deref();
    if (!card || card.isReplaced) copies.delete(reference);
    else if (message ? card.message === message : card.kind.isLive(card.message)) found.push(card);
  }
  return found;
}

/** Draws the copies of a message again. Without one, all the cards that follow the sheets. */
export function redrawCards(message?: Message): void {
  const cards = copiesOf(message);
  const backToEnd = keepLogAtEnd(cards.map(({ element }) => element));
  const changed = cards.filter((card) => card.draw());
  if (changed.length > 0) backToEnd();
}

/** The copies that Foundry may be about to replace, each with a function that scrolls the log back to its end. */
const awaitingReplacement = new WeakMap<LiveCard, () => void>();

/**
 * Foundry replaces each copy when its message changes. This carries the focus, the drafts and the open folds over
 * to the new one.
 */
function awaitReplacement(old: LiveCard): void {
  const isAwaited = awaitingReplacement.has(old);
  awaitingReplacement.set(old, keepLogAtEnd([old.element]));
  if (isAwaited) return;
  whenRemoved(old.element, (added) => {
    const backToEnd = awaitingReplacement.get(old);
    awaitingReplacement.delete(old);
    const replacement = copiesOf(old.message).find(({ element }) =>
      added.some((node) => node.contains(element)),
    );
    if (!replacement || replacement === old) return;
    old.isReplaced = true;
    carryOver(old.element, replacement.element, old.focused);
    replacement.showMarks();
    backToEnd?.();
  });
}

export function makeCard(message: Message, kind: CardKind): HTMLElement {
  for (const old of copiesOf(message)) if (old.element.isConnected) awaitReplacement(old);
  const card = new LiveCard(message, kind);
  copies.add(new WeakRef(card));
  card.draw();
  return card.element;
}

Hooks.on("updateChatMessage", (message) => {
  // Foundry makes new copies for the chat. Those in windows are left to us.
  for (const card of copiesOf(message)) if (!card.element.closest("[data-message-id]")) card.draw();
});
watch(WORLD_HOOKS, () => redrawCards());
