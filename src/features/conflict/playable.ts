/** The card with its fields, for the Table and the window. There it is changed in place, so words can be typed. */
import { makeCard } from "../../ui/cards/cards";
import type { CardKind } from "../../ui/cards/live-card";
import { loadPartials } from "../../ui/templates";
import { memoizeAsync } from "../../util/memoize";
import { BEHAVIOUR, cardContextOf, cardTemplate } from "./card";
import { formActions } from "./choices";
import { draftOf } from "./drafts";
import { formOf } from "./parts/form";
import { roomOf } from "./parts/room";
import { ConflictViewer } from "./viewer";
import { fieldActions } from "./focus";
import { CARD_CLASS } from "../../foundry/documents/chat-message";

const kind = memoizeAsync(async (): Promise<CardKind> => {
  const [template] = await Promise.all([
    cardTemplate(),
    loadPartials("conflict", ["form", "room", "extras"]),
    loadPartials("ui", ["talents"]),
  ]);
  return {
    ...BEHAVIOUR,
    actions: {
      ...BEHAVIOUR.actions,
      ...formActions,
      ...fieldActions((_message, button) => button.closest<HTMLElement>(`.${CARD_CLASS}`)),
    },
    html(message) {
      const viewer = new ConflictViewer(message, true);
      const [card, room] = [cardContextOf(viewer), roomOf(viewer)];
      // On a shared screen the form is only for someone who asks for it.
      const form = room && !draftOf(message).acting ? undefined : formOf(viewer);
      return template({ ...card, form, room, composer: room && !form ? undefined : card.composer });
    },
  };
});

export type CardMaker = (message: ChatMessage.Implementation) => HTMLElement;

export async function playableCards(): Promise<CardMaker> {
  const loaded = await kind();
  return (message) => makeCard(message, loaded);
}
