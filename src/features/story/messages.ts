/** A line is an ordinary chat message. It needs no GM, and other modules see it. */
import { SYSTEM_ID } from "../../data/id";
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { dialogueOf, isInCharacter, isLine, serialOf } from "../../foundry/dialogue";
import { t } from "../../foundry/i18n";
import { notify } from "../../foundry/notify";
import { guardWrite } from "../../foundry/sync/connection";
import { send } from "../../foundry/sync/referee";
import { visibilityOption } from "../../foundry/version";
import { maySee } from "../../foundry/visibility";
import { actorAt } from "../../foundry/lookup";
import { world } from "../../foundry/world";
import { campaignOf } from "../../referee/campaign";
import { idIn } from "../../referee/world";
import { linesOf } from "../../rules/chronicle/lines";
import { MOST_LINES } from "../../rules/dialogue/lines";
import { LIMITS } from "../../rules/limits";
import { Refusal } from "../../rules/refusal";
import { inertHtml, paragraphs, plainText } from "../../util/html";
import { campaignActors } from "../../foundry/campaign";
import { seen } from "../../campaign/table/waiting";
import { countLines } from "./script";

type Message = ChatMessage.Implementation;

export const MODES = ["speech", "action", "aside"] as const;
export type Mode = (typeof MODES)[number];

const STYLES = { speech: "IC", action: "EMOTE", aside: "OOC" } as const;

/** A message is sent to every browser, so a public one must not say who a hidden speaker is. */
function withoutHiddenSpeaker({ speaker, content }: Message): Record<string, unknown> {
  const actor =
    game.actors.get(speaker.actor ?? "") ?? campaignActors().find(({ name }) => name === speaker.alias);
  if (!actor || !systemOf(actor, "face", "majorNpc") || maySee(actor, "everyone")) return {};
  const isDisguised = Boolean(speaker.alias) && speaker.alias !== actor.name;
  const alias = isDisguised ? speaker.alias : t("Ui.Someone");
  // Foundry's `/me` starts the message with the speaker's name.
  const isNamed = content.startsWith(`${actor.name} `);
  return {
    speaker: { actor: null, token: null, scene: null, alias },
    ...(isNamed && { content: inertHtml(alias ?? "") + content.slice(actor.name.length) }),
  };
}

/** All campaigns and scenes share one chat, so a new message notes the campaign and the scene that its author sees. */
export function stamp(message: Message): void {
  const setting = actorAt(campaignOf(message)) ?? activeSetting();
  const serial = systemOf(setting, "setting")?.table.scene.serial;
  if (!setting || serial === undefined || message.type !== "base") return;
  const changes: Record<string, unknown> = {
    [`flags.${SYSTEM_ID}`]: { campaign: setting.uuid, serial },
    ...(isLine(message) && withoutHiddenSpeaker(message)),
  };
  message.updateSource(changes);
}

/** Marks a scene's messages in the chat log, so that they can be hidden while the column shows them. */
export const sceneMark = (setting: string, serial: number): string => `${idIn(setting)}-${serial}`;

export function markCopy(message: Message, element: HTMLElement): void {
  const serial = serialOf(message);
  if (serial !== undefined && isLine(message))
    element.dataset.sparkScene = sceneMark(campaignOf(message), serial);
}

function requireLength({ length }: string): void {
  if (length > LIMITS.text) throw new Refusal("Story.Refusal.TooLong", { length, limit: LIMITS.text });
}

/** Foundry's own chat knows no limits, and has emptied its box. So the line is kept, and its author is told. */
export function warnPastLimits(message: Message): void {
  if (!message.author?.isSelf || serialOf(message) === undefined) return;
  if (!isLine(message) || !isInCharacter(message)) return;
  const { length } = plainText(message.content);
  if (length > LIMITS.text) notify("warn", t("Story.Past.Length", { length, limit: LIMITS.text }));
  if (countLines() > MOST_LINES) notify("warn", t("Story.Past.Lines", { limit: MOST_LINES }));
}

const COMMANDS: Partial<Record<string, Mode>> = {
  ic: "speech",
  me: "action",
  em: "action",
  emote: "action",
  ooc: "aside",
};

/** What was typed, as a line. Any other chat command is refused, since a whisper typed here would be public. */
export function readLine(typed: string, chosen: Mode): { mode: Mode; text: string } {
  const [start = "", word] = /^\/(\p{L}+)(?:\s+|$)/u.exec(typed) ?? [];
  const mode = word ? COMMANDS[word.toLowerCase()] : chosen;
  if (!mode) throw new Refusal("Story.Refusal.Command", { command: start.trim() });
  const text = typed.slice(start.length);
  requireLength(text);
  if (mode !== "aside" && countLines() >= MOST_LINES)
    throw new Refusal("Story.Refusal.Full", { limit: MOST_LINES });
  return { mode, text };
}

/** It may be an NPC who was named while no GM was connected, and so has no actor yet. */
export function speakerFor(uuid: string): { actor: string | null; alias: string } {
  if (!uuid || !seen.get(uuid)) return { actor: null, alias: game.user.name };
  const { name, isHidden } = seen.shown(uuid);
  return { actor: isHidden ? null : idIn(uuid), alias: name };
}

/** `speaker` is an actor's UUID. With a blank one, a GM speaks as the narrator and a player as themselves. */
export async function say(speaker: string, mode: Mode, text: string): Promise<void> {
  const data = {
    content: paragraphs(text),
    style: CONST.CHAT_MESSAGE_STYLES[STYLES[mode]],
    speaker: speakerFor(mode === "aside" ? "" : speaker),
  };
  // The mode that is chosen under the chat must not hide a line.
  const options = { ...visibilityOption("public"), chatBubble: false };
  if (!(await guardWrite(() => ChatMessage.implementation.create(data, options))))
    throw new Refusal("Ui.Vetoed");
}

/** Changes a line of the current scene, or with a blank text deletes it. After the chat is cleared, it is in the journal. */
export async function reword(id: string, text: string): Promise<void> {
  requireLength(text);
  const [message, setting] = [game.messages.get(id), world.setting()];
  const page = setting && dialogueOf(setting.uuid, setting.system.table.scene).page;
  const kept = page && linesOf(page.record).find((line) => line.message === id);
  if (kept)
    await send("chronicle", setting.uuid, {
      type: "correct",
      page: page.uuid,
      lines: [{ path: kept.path, text, was: kept.text }],
    });
  else if (!message) throw new Refusal("Chronicle.Refusal.Gone");
  else
    await guardWrite<unknown>(() =>
      text ? message.update({ content: paragraphs(text) }) : message.delete(),
    );
}
