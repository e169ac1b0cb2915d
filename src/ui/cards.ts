/** Makes the copies of cards, and keeps them up to date. */
import { holdBackCopies } from "../foundry/chat-message";
import { forgetDrawings } from "./drawing";
import { LiveCard, onScreen, type CardKind } from "./live-card";
import { watch, WORLD_HOOKS } from "./watch";

type Message = ChatMessage.Implementation;

/** Draws the copies of a message again. Without one, all the cards that follow the sheets. */
export function redrawCards(message?: Message): void {
  forgetDrawings();
  for (const card of onScreen) {
    if (message ? card.message === message : card.kind.isLive(card.message)) card.draw();
  }
}

/** Time for the browser to paint a change, before the same card is made over again. */
const HEAD_START = 100;

/** Shows an update at once in the copies that are in view. Foundry's own copies are slower to make. */
function showUpdate(message: Message): void {
  const copies = [...onScreen].filter((card) => card.message === message);
  if (copies.length === 0) return;
  for (const card of copies.filter((each) => each.checkVisibility())) card.draw();
  const painted = new Promise<void>((resolve) => setTimeout(resolve, HEAD_START));
  holdBackCopies(
    message,
    painted.then(() => copies.filter(({ isConnected }) => isConnected).forEach((card) => card.draw())),
  );
}

export function makeCard(message: Message, kind: CardKind): HTMLElement {
  const card = new LiveCard(message, kind);
  card.className = "spark";
  card.draw();
  return card;
}

Hooks.on("updateChatMessage", showUpdate);
watch(
  WORLD_HOOKS,
  () => true,
  () => redrawCards(),
);
