/** What a user says or rolls by hand. */
import { escapeHTML } from "../../shared/objects";
import type { Actor } from "../documents/actor";
import { ChatMessage } from "../documents/chat-message";
import { CHAT_MESSAGE_STYLES } from "../game/config";
import { Roll } from "../game/dice";
import { me } from "../game/state";
import { ROLL_COMMAND } from "./inline-rolls";

const { OOC, IC, EMOTE } = CHAT_MESSAGE_STYLES;
const SPEECH: Partial<Record<string, number>> = { ooc: OOC, ic: IC, me: EMOTE, em: EMOTE, emote: EMOTE };

/** With no token to select, `@` reads the user's own character. */
async function roll(formula: string, flavor = ""): Promise<unknown> {
  const rollData = (me().character as Actor | null)?.getRollData();
  const data = { speaker: ChatMessage.getSpeaker(), flavor: escapeHTML(flavor.trim()) };
  return new Roll(formula.trim(), rollData).toMessage(data);
}

export async function processMessage(text: string): Promise<unknown> {
  const [, formula, flavor] = ROLL_COMMAND.exec(text) ?? [];
  if (formula) return roll(formula, flavor);
  const [start = "", command = "ooc"] = /^\/(\S*)\s*/.exec(text) ?? [];
  const style = SPEECH[command];
  if (!style) throw new Error("The preview host knows the chat commands /r, /ic, /me and /ooc.");
  const words = escapeHTML(text.slice(start.length));
  if (style === OOC) return ChatMessage.implementation.create({ content: words, style });
  const speaker = ChatMessage.getSpeaker();
  const content = style === EMOTE ? `${escapeHTML(String(speaker.alias))} ${words}` : words;
  return ChatMessage.implementation.create({ content, style, speaker });
}

export function startInlineRolls(): void {
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest<HTMLElement>(".inline-roll[data-formula]") : null;
    if (link) void roll(link.dataset.formula ?? "", link.dataset.flavor);
  });
}
