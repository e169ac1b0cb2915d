import { makeCard } from "../../ui/cards/cards";
import { BEHAVIOUR, cardContextOf, cardTemplate } from "./card";
import { fieldActions } from "./focus";
import { presentConflict } from "./show";
import { ConflictViewer } from "./viewer";

/** A new copy of a Conflict's card for the chat. It has no fields: its buttons bring up a copy that does. */
export async function chatCard(message: ChatMessage.Implementation): Promise<HTMLElement> {
  const template = await cardTemplate();
  return makeCard(message, {
    ...BEHAVIOUR,
    actions: { ...BEHAVIOUR.actions, ...fieldActions(presentConflict) },
    html: () => template(cardContextOf(new ConflictViewer(message))),
  });
}
