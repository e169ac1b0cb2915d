/** The card's buttons that lead to a field, and the focus that they give it. */
import type { CardKind } from "../../ui/cards/live-card";
import { beginDeclaring } from "./choices";
import { unfold } from "./drafts";

type Message = ChatMessage.Implementation;

export const MAIN_BUTTON = "button.is-primary";

/** Puts the caret in a field, with as much of its form in view as fits. */
function goTo(field: HTMLElement | null): void {
  field?.closest("[data-form]")?.scrollIntoView({ block: "nearest" });
  field?.focus();
}

/** Focuses what there is to do on a card. */
export function focusForm(card: HTMLElement): void {
  const stops = ["textarea[data-draft]", MAIN_BUTTON, ".sp-composer"];
  goTo(stops.map((stop) => card.querySelector<HTMLElement>(stop)).find(Boolean) ?? null);
}

function focusField(card: HTMLElement, actor: string, name: string): void {
  const fields = card.querySelectorAll<HTMLElement>(
    `[data-key="${CSS.escape(actor)}"] [name="${CSS.escape(name)}"]`,
  );
  // Someone with several declarations has a field for each. Go to the latest.
  const field = [...fields].at(-1) ?? null;
  for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  goTo(field);
}

/** `cardWithFields` finds or shows a copy of the card that has fields, which the chat's copy doesn't. */
export function fieldActions(
  cardWithFields: (
    message: Message,
    pressed: HTMLElement,
  ) => Promise<HTMLElement | null> | HTMLElement | null,
): CardKind["actions"] {
  return {
    async declare(message, button) {
      const { actor = "" } = button.dataset;
      // Found first, since the redraw may remove the button.
      const shown = cardWithFields(message, button);
      beginDeclaring(message, { actor });
      const card = await shown;
      if (card) focusForm(card);
    },
    async type(message, button) {
      const { actor = "", field = "" } = button.dataset;
      const shown = cardWithFields(message, button);
      unfold(message, actor);
      const card = await shown;
      if (card) focusField(card, actor, field);
    },
  };
}
