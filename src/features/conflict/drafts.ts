/** What this user has chosen on a card but not yet sent. Every copy of the card shows the same draft. */
import { SYSTEM_ID } from "../../data/id";
import { isOpenCard } from "../../campaign/table/conflicts";
import type { Declaration } from "../../rules/conflict/declaring";
import { nothing, type Amount, type Conflict } from "../../rules/conflict/state";
import type { Attribute } from "../../rules/person";
import { redrawCards } from "../../ui/cards/cards";

type Message = ChatMessage.Implementation;

export interface Choices extends Required<Omit<Declaration, "actor" | "attribute">> {
  attribute?: Attribute;
  /** The words as they were last sent. Any others are still only a draft. */
  sent?: string;
}

export interface Draft {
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

const drafts = new WeakMap<Message, Draft>();

/** A tab may reload after a bad connection, so it stores the draft for the open Conflict. */
const storageKey = (): string => `${SYSTEM_ID}.conflictDraft.${game.user.id}`;

function storedDraft({ id }: Message): Partial<Draft> | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(storageKey()) ?? "{}") as Record<string, Draft>)[id ?? ""];
  } catch {
    return undefined;
  }
}

function store({ id }: Message, draft: Draft): void {
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify({ [id ?? ""]: draft }));
  } catch {
    // A browser may forbid storage. The draft then lasts as long as the page.
  }
}

export function draftOf(message: Message): Draft {
  const draft = drafts.get(message) ?? {
    choices: {},
    unfolded: [],
    ...storedDraft(message),
  };
  drafts.set(message, draft);
  return draft;
}

/** Changes a draft, and shows the change on every copy of its card. */
export function editDraft(message: Message, change: (draft: Draft) => unknown): void {
  const draft = draftOf(message);
  change(draft);
  if (isOpenCard(message)) store(message, draft);
  redrawCards(message);
}

/** The mix for the price as it now stands. One that was begun for another winner or roll is forgotten. */
export function paymentOf(draft: Draft, { turn, winner, bids }: Conflict): Amount {
  const win = [turn, winner, bids.length].join();
  if (draft.payment?.win !== win) draft.payment = { win, amount: nothing() };
  return draft.payment.amount;
}

export function unfold(message: Message, fold: string): void {
  if (!draftOf(message).unfolded.includes(fold)) editDraft(message, ({ unfolded }) => unfolded.push(fold));
}
