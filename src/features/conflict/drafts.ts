/** What this user has chosen on a card but not yet sent. Every copy of the card shows the same draft. */
import { showWaitingMoves } from "../../campaign/table/waiting";
import { t } from "../../foundry/i18n";
import { isOpenCard, withdrawnCards, cardWithId, dataOf } from "../../campaign/table/conflicts";
import { idIn } from "../../referee/world";
import type { Declaration } from "../../rules/conflict/declaring";
import { noAmount, isOpen, type Amount, type Conflict } from "../../rules/conflict/state";
import type { Attribute } from "../../rules/person";
import { redrawCards } from "../../ui/cards/cards";
import { keepChoices, keptChoices, keysOfChoices } from "../../ui/forms/draft-store";
import { handBackWords } from "../../ui/forms/returned";
import { HELD_HOOK, watchEach } from "../../ui/watch";
import { isBlank } from "../../util/text";

type Message = ChatMessage.Implementation;

export interface Choices extends Required<Omit<Declaration, "actor" | "isSpoken" | "attribute">> {
  attribute?: Attribute;
  /** The words as they were last sent. Any others are still only a draft. */
  sent?: string;
}

export interface CardDraft {
  /** The person for whom the user declares and supports, if they have picked one. */
  acting?: string;
  /** The turn in which they began to change a declaration, or to declare after staying out. */
  changingIn?: number;
  /** By actor. */
  choices: Record<string, Choices | undefined>;
  /** The mix that is being put together, and for which win. */
  payment?: { win: string; amount: Amount };
  /** The folded controls that the user has opened. Drawing the others would slow every update. */
  unfolded: string[];
}

export function draftOf({ uuid }: Message): CardDraft {
  return (keptChoices(uuid) as CardDraft | undefined) ?? { choices: {}, unfolded: [] };
}

/** Changes a draft, and shows the change on every copy of its card. */
export function editDraft(message: Message, change: (draft: CardDraft) => unknown): void {
  const draft = draftOf(message);
  change(draft);
  keepChoices(message.uuid, draft);
  redrawCards(message);
}

/** The mix for the price as it now stands. One that was begun for another winner or roll is forgotten. */
export function paymentOf(draft: CardDraft, { turn, winner, bids }: Conflict): Amount {
  const win = [turn, winner, bids.length].join();
  if (draft.payment?.win !== win) draft.payment = { win, amount: noAmount() };
  return draft.payment.amount;
}

export function unfold(message: Message, fold: string): void {
  if (!draftOf(message).unfolded.includes(fold)) editDraft(message, ({ unfolded }) => unfolded.push(fold));
}

/** A card that is over takes no more words, so those that were never declared are handed back. */
function endDraft(uuid: string): void {
  const draft = keptChoices(uuid) as CardDraft | undefined;
  if (!draft) return;
  for (const [actor, { npcName = "", text = "", sent = "" } = {}] of Object.entries(draft.choices)) {
    const value = `${npcName}\n${text}`.trim();
    if (isBlank(value) || (sent && text.trim() === sent)) continue;
    const label = t("Conflict.Composer.Text");
    handBackWords({ key: uuid + actor, label, value, returned: t("Ui.TooLate") });
  }
  keepChoices(uuid, { ...draft, choices: {} });
}

/** Call once the world has loaded, for the Conflicts that ended while this user was away. */
export async function endOldDrafts(): Promise<void> {
  await showWaitingMoves();
  for (const uuid of keysOfChoices().filter((key) => key.startsWith("ChatMessage."))) {
    const card = cardWithId(idIn(uuid));
    if (card && isOpen(dataOf(card))) continue;
    endDraft(uuid);
    keepChoices(uuid);
  }
}

Hooks.on("updateChatMessage", (message) => {
  if (message.type === "conflict" && !isOpenCard(message)) endDraft(message.uuid);
});
Hooks.on("deleteChatMessage", ({ uuid }) => endDraft(uuid));
watchEach([HELD_HOOK], () => withdrawnCards().forEach(({ uuid }) => endDraft(uuid)));
