/** Keeps the Table's slot filled with the Conflict under way, or else with the scene's latest result. */
import type { ConflictData } from "../../data/stored";
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { cardWithId, maySeeCard, openMessage } from "../../campaign/table/conflicts";
import { seen } from "../../campaign/table/waiting";
import { documentHooks, watch } from "../../ui/watch";
import { playableCards } from "./playable";

type Message = ChatMessage.Implementation;

let slot: HTMLElement | undefined;
const shownIn = new WeakMap<HTMLElement, Message | undefined>();

function latestResult(): Message | undefined {
  const setting = activeSetting();
  const closings = systemOf(setting, "setting")?.table.closings;
  const isResult = (card: ConflictData): boolean =>
    card.phase === "settled" && card.closings === closings && card.setting === setting?.uuid;
  return seen
    .list("ChatMessage", "conflict", isResult, `results in ${setting?.uuid ?? ""} ${closings ?? 0}`)
    .flatMap(({ _id }) => cardWithId(_id) ?? [])
    .findLast(maySeeCard);
}

async function fill(): Promise<void> {
  if (!slot?.isConnected) return;
  const wanted = (): Message | undefined => openMessage() ?? latestResult();
  if (wanted() === shownIn.get(slot)) return;
  const cardOf = await playableCards();
  // The chat may have moved on while that loaded.
  const message = wanted();
  if (message === shownIn.get(slot)) return;
  shownIn.set(slot, message);
  slot.replaceChildren(...(message ? [cardOf(message)] : []));
  if (message) void foundry.applications.instances.get("spark-conflict")?.close();
}

/** Gives the Conflict an empty `[data-guest]` element of the Table, which it then keeps up to date itself. */
export function seatConflict(element: HTMLElement): Promise<void> {
  slot = element;
  return fill();
}

/** The Table's copy of a card, if it has one. */
export async function copyOnTable(message: Message): Promise<HTMLElement | undefined> {
  await fill();
  return slot?.isConnected && shownIn.get(slot) === message ? slot : undefined;
}

const isCard = (subject: unknown): boolean => subject instanceof ChatMessage && subject.type === "conflict";

watch(documentHooks("ChatMessage"), fill, isCard);

/** The main button that was last brought into view. After that, the user may scroll where they like. */
let broughtUp: string | undefined;

// On a phone, the next move may lie below the other sides.
Hooks.on("spark-rpg.renderCard", (message, card) => {
  if (!slot?.contains(card)) return;
  const button = card.querySelector<HTMLElement>("[data-command].is-primary:not([aria-disabled])");
  const name = button ? [message.id, button.dataset.key].join() : undefined;
  if (name !== broughtUp && !card.querySelector(":is(input, textarea):focus"))
    button?.scrollIntoView({ block: "nearest" });
  broughtUp = name;
});
