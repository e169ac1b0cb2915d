/** With the module Dice So Nice, a screen shows a roll's result when its die lands. The referee never waits. */
import { SYSTEM_ID } from "../../data/id";
import type { ConflictData } from "../../data/stored";
import { dataOf, openMessage } from "../../campaign/table/conflicts";
import type { LastRoll } from "../../referee/conflict/desk";
import { redrawCards } from "../../ui/cards/cards";

type Message = ChatMessage.Implementation;

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollStart: (messageId: string | null, context: { user?: User.Implementation }) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }
}

/** A die that hasn't landed after this many milliseconds never will, as in a tab that isn't painted. */
const LONGEST_FALL = 8000;

interface FallingDie {
  /** Whose it is. */
  actor: string;
  /** The card as it was before this die was rolled. */
  before: ConflictData;
}

/** Each card's 3D dice that have yet to land on this screen, oldest first. Their results aren't shown. */
const falling = new WeakMap<Message, FallingDie[]>();

/** A card as this screen shows it: as it was before the first die that is still falling. */
export const shownData = (message: Message): ConflictData =>
  falling.get(message)?.[0]?.before ?? dataOf(message);

/** Whose dice are still falling on this screen. */
export const fallingDice = (message: Message): string[] =>
  falling.get(message)?.map(({ actor }) => actor) ?? [];

/** Called when a die has landed, for whatever else tells of its result. */
export const landingListeners = new Set<(message: Message) => void>();

export function whenDiceLand(message: Message): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (fallingDice(message).length > 0) return;
      landingListeners.delete(check);
      resolve();
    };
    landingListeners.add(check);
    check();
  });
}

interface History {
  rolls: number;
  latest: ConflictData;
  /** The card just before its newest die, until that die is thrown. */
  beforeRoll?: ConflictData;
}

const histories = new WeakMap<Message, History>();

/** Safe to repeat: the module may hear of an update before we do, or after. */
function remember(message?: Message): History | undefined {
  if (message?.type !== "conflict") return undefined;
  const known = histories.get(message);
  const rolls = message.rolls.length;
  const beforeRoll = known && rolls > known.rolls ? known.latest : known?.beforeRoll;
  const now = { rolls, latest: dataOf(message), beforeRoll };
  histories.set(message, now);
  return now;
}

function land(message: Message, die = falling.get(message)?.[0]): void {
  const dice = falling.get(message) ?? [];
  if (!die || !dice.includes(die)) return;
  falling.set(
    message,
    dice.filter((each) => each !== die),
  );
  redrawCards(message);
  for (const listener of landingListeners) listener(message);
}

function onThrow(messageId: string | null, context: { user?: User.Implementation }): void {
  const message = game.messages.get(messageId ?? "");
  const state = remember(message);
  if (!message || !state?.beforeRoll) return;
  const roll = foundry.utils.getProperty(message, `flags.${SYSTEM_ID}.lastRoll`) as LastRoll | undefined;
  // The module takes the colours of the message's author, who is the GM.
  context.user = game.users.get(roll?.user ?? "") ?? context.user;
  const die = { actor: roll?.actor ?? "", before: state.beforeRoll };
  state.beforeRoll = undefined;
  falling.set(message, [...(falling.get(message) ?? []), die]);
  setTimeout(() => land(message, die), LONGEST_FALL);
  redrawCards(message);
}

export function followDice(): void {
  remember(openMessage());
  Hooks.on("createChatMessage", (message) => void remember(message));
  Hooks.on("updateChatMessage", (message) => void remember(message));
  Hooks.on("diceSoNiceRollStart", onThrow);
  Hooks.on("diceSoNiceRollComplete", (messageId) => {
    const message = game.messages.get(messageId);
    if (message) land(message);
  });
}
