/**
 * A die that has just been rolled tumbles into its place on the card, with Foundry's sound, unless it falls in 3D.
 * Dice So Nice's "only my dice" goes by the card's author, the GM, so it skips even a player's own die.
 */
import { requireSystem } from "../../data/system";
import { openMessage } from "../../campaign/table/conflicts";
import { isSilent } from "../../foundry/device";
import { fallingDice } from "./dice-so-nice";

type Message = ChatMessage.Implementation;

/** In milliseconds. */
const DURATION = 700;

const TUMBLE = [
  { rotate: "-540deg", scale: 0.2, easing: "ease-out" },
  { rotate: "0deg", scale: 1.35, offset: 0.7 },
  { rotate: "0deg", scale: 1 },
];
const POP = [{ scale: 0 }, { scale: 0, offset: 0.6 }, { scale: 1.4, offset: 0.85 }, { scale: 1 }];

/** For each card, when this screen first saw the die of each side that has rolled. */
const seen = new WeakMap<Message, Map<string, number>>();

/** Notes the dice that are down, and says whether one of them is new, and Spark's to show. */
function noteDice(message: Message, now: number): boolean {
  const before = seen.get(message);
  const rolled = requireSystem(message, "conflict").sides.filter(({ face }) => face !== null);
  const isIn3d = (actor: string): boolean => fallingDice(message).includes(actor);
  const since = (actor: string): number => (isIn3d(actor) ? -Infinity : (before?.get(actor) ?? now));
  seen.set(message, new Map(rolled.map(({ actor }) => [actor, since(actor)])));
  return rolled.some(({ actor }) => !before?.has(actor) && !isIn3d(actor));
}

/** Foundry replaces a chat card at each change, so a new copy takes the motion up where the old one was. */
function animate(message: Message, card: HTMLElement): void {
  for (const [actor, since] of seen.get(message) ?? []) {
    const elapsed = performance.now() - since;
    if (elapsed >= DURATION || matchMedia("(prefers-reduced-motion: reduce)").matches) continue;
    const thrown = card.querySelector(`[data-key="${CSS.escape(actor)}"] .sp-side-throw`);
    const timing = { duration: DURATION, delay: -elapsed };
    thrown?.querySelector(".sp-die")?.animate(TUMBLE, timing);
    thrown?.querySelector(".sp-side-score")?.animate(POP, timing);
  }
}

/** Safe to repeat: a card may be drawn before this hears of its update, or after. */
function soundNewDice(message: Message): void {
  if (!seen.has(message) || !noteDice(message, performance.now()) || isSilent()) return;
  void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice, channel: "interface" }, false);
}

export function revealDice(): void {
  const follow = (message?: Message): void => {
    if (message?.type === "conflict") noteDice(message, -Infinity);
  };
  follow(openMessage());
  Hooks.on("createChatMessage", follow);
  // Both wait a moment, as Dice So Nice may hear of an update after Spark has heard and drawn it.
  Hooks.on("updateChatMessage", (message) => queueMicrotask(() => soundNewDice(message)));
  Hooks.on("spark-rpg.renderCard", (message, card) => {
    queueMicrotask(() => {
      soundNewDice(message);
      animate(message, card);
    });
  });
}
