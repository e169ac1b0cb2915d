/** With the module Dice So Nice, a screen shows a roll's result when its die lands. The referee never waits. */
import { SYSTEM_ID } from "../../data/id";
import type { ConflictData } from "../../data/stored";
import { dataOf, openMessage } from "../../campaign/table/conflicts";
import type { LastRoll } from "../../referee/conflict/desk";
import { redrawCards } from "../../ui/cards/cards";
import { falling, landingListeners } from "./falling";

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

interface Seen {
  rolls: number;
  latest: ConflictData;
  /** The card just before its newest die, until that die is thrown. */
  beforeRoll?: ConflictData;
}

const seen = new WeakMap<Message, Seen>();

/** Safe to repeat: the module may hear of an update before we do, or after. */
function note(message?: Message): Seen | undefined {
  if (message?.type !== "conflict") return undefined;
  const known = seen.get(message);
  const rolls = message.rolls.length;
  const beforeRoll = known && rolls > known.rolls ? known.latest : known?.beforeRoll;
  const now = { rolls, latest: dataOf(message), beforeRoll };
  seen.set(message, now);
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
  const state = note(message);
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
  note(openMessage());
  Hooks.on("createChatMessage", (message) => void note(message));
  Hooks.on("updateChatMessage", (message) => void note(message));
  Hooks.on("diceSoNiceRollStart", onThrow);
  Hooks.on("diceSoNiceRollComplete", (messageId) => {
    const message = game.messages.get(messageId);
    if (message) land(message);
  });
}
