/** Reads a scene's lines from the chat. Anyone can write any speaker in a message, so only its author is trusted. */
import { sparkFlags } from "../data/flags";
import { campaignOf, isInCampaign } from "../referee/campaign";
import { idIn, uuidOf, type Dialogue, type SceneOfLines } from "../referee/world";
import { mergedLines, startsWithName, type SpokenLine } from "../rules/dialogue/lines";
import type { Named } from "../rules/person";
import type { EpisodeFlag, InterludeRecord, SceneRecord } from "../rules/table/records";
import { sameText } from "../util/text";
import { plainText } from "../util/html";
import { memoize } from "../util/memoize";
import { messagesWhere } from "./documents/chat-search";
import { t } from "./i18n";
import { maySee, seenAs } from "./visibility";

type Message = ChatMessage.Implementation;

interface Flags {
  /** On a message, the scene in which it was said. On a journal page, the one whose lines it holds. */
  serial?: number;
  record?: SceneRecord | InterludeRecord | null;
  episode?: EpisodeFlag;
}

const flagsOf: (document: object) => Flags = sparkFlags;

export const serialOf = (message: Message): number | undefined => flagsOf(message).serial;

/** Words that were said to the whole table: no whisper, blind message, roll or card. */
export function isPublicSpeech(message: Message): boolean {
  const isSpeech = message.type === "base" && !message.isRoll && message.content !== "";
  return isSpeech && maySee(message, "everyone");
}

export function isInCharacter({ style }: Message): boolean {
  return style === CONST.CHAT_MESSAGE_STYLES.IC || style === CONST.CHAT_MESSAGE_STYLES.EMOTE;
}

/** What the story column shows: public speech and action, and talk out of character. */
export function isLine(message: Message): boolean {
  return (
    (isInCharacter(message) || message.style === CONST.CHAT_MESSAGE_STYLES.OOC) && isPublicSpeech(message)
  );
}

export const timeOf = ({ _stats }: Message): number => _stats.createdTime ?? 0;

/** What the chat has of one scene, in or out of character, in the server's order. */
export function messagesOf(setting: string, serial: number): Message[] {
  const isOfScene = (message: Message): boolean =>
    serialOf(message) === serial && campaignOf(message) === setting && isLine(message);
  return messagesWhere(`said in ${setting} ${serial}`, isOfScene).sort((a, b) => timeOf(a) - timeOf(b));
}

const texts = new WeakMap<Message, { content: string; text: string }>();

function textOf(message: Message): string {
  const { content } = message;
  const known = texts.get(message);
  if (known?.content === content) return known.text;
  const text = plainText(content);
  texts.set(message, { content, text });
  return text;
}

/** Foundry's `/me` starts with the name in the message. That gives way to `name`, since its owner may be hidden now. */
function actionOf(message: Message, name: string): string {
  const written = { name: message.speaker.alias ?? "", text: textOf(message) };
  const isNamed = name !== "" && written.name !== "" && startsWithName(written);
  return isNamed ? name + written.text.slice(written.name.length) : written.text;
}

/** Whom a message says that it is from. `setting` is the UUID of the campaign in which it was said. */
type Signature = Record<"user" | "id" | "alias" | "setting", string>;

/** Two campaigns may each have an NPC of one name, hidden in only one of them. */
function actorsIn(setting: string): Actor.Implementation[] {
  return game.actors.filter((actor) => isInCampaign(actor, setting, (uuid) => game.actors.has(idIn(uuid))));
}

const NARRATOR: Named = { actor: "", name: "" };

function speakerShown(actor: Actor.Implementation): Named {
  const { name, isHidden } = seenAs(actor, "everyone");
  return { actor: isHidden ? "" : actor.uuid, name };
}

/** A GM may speak as anyone. A name that isn't the actor's own is a disguise, which a portrait would give away. */
function gmSpeaker(author: User.Implementation, { id, alias, setting }: Signature): Named {
  const actor = game.actors.get(id) ?? actorsIn(setting).find(({ name }) => name === alias);
  if (!actor) return alias === author.name ? NARRATOR : { actor: id && uuidOf("Actor", id), name: alias };
  if (actor.type === "setting") return NARRATOR;
  if (alias && alias !== actor.name) return { actor: "", name: alias };
  return speakerShown(actor);
}

/** A player speaks as an actor that they own, or an NPC that they played in the scene. Otherwise as themselves. */
function playerSpeaker(
  author: User.Implementation,
  { id, alias, setting }: Signature,
  scene: SceneOfLines,
): Named {
  const owns = (uuid: string): boolean =>
    game.actors.get(idIn(uuid))?.testUserPermission(author, "OWNER") ?? false;
  const mayPlay = (uuid: string): boolean =>
    owns(uuid) || scene.played.some(({ actor, npc }) => npc === uuid && owns(actor));
  const isUnsigned = alias === "" || alias === author.name;
  const byName = (): Actor.Implementation | null | undefined =>
    isUnsigned
      ? author.character
      : actorsIn(setting).find(({ name, uuid }) => sameText(name, alias) && mayPlay(uuid));
  const actor = id ? game.actors.get(id) : byName();
  if (!mayPlay(actor?.uuid ?? uuidOf("Actor", id))) return { actor: "", name: author.name };
  if (!actor) return { actor: uuidOf("Actor", id), name: alias || author.name };
  return speakerShown(actor);
}

/** Gives the function that reads a message of this scene as a line. Don't keep it: it remembers who is who. */
export function lineReader(scene: SceneOfLines): (message: Message) => SpokenLine {
  const speakerOf = memoize((key: string): Named => {
    const signature = JSON.parse(key) as Signature;
    const author = game.users.get(signature.user);
    if (!author) return { actor: "", name: t("Ui.Someone") };
    return author.isGM ? gmSpeaker(author, signature) : playerSpeaker(author, signature, scene);
  });
  return (message) => {
    const user = message.author?.id ?? "";
    const [id, alias] = [message.speaker.actor ?? "", message.speaker.alias ?? ""];
    const signature: Signature = { user, id, alias, setting: campaignOf(message) };
    const { actor, name } = speakerOf(JSON.stringify(signature));
    const voice = message.style === CONST.CHAT_MESSAGE_STYLES.EMOTE ? "action" : "speech";
    return {
      message: message.id ?? "",
      actor,
      name,
      voice: name ? voice : "narration",
      text: voice === "action" ? actionOf(message, name) : textOf(message),
      user,
      time: timeOf(message),
    };
  };
}

/** The journal page that holds a scene's lines: its record, or until it ends, those that have left the chat. */
export function pageOfLines(setting: string, serial: number): Dialogue["page"] {
  for (const entry of game.journal) {
    if (flagsOf(entry).episode?.setting !== setting) continue;
    for (const page of entry.pages) {
      const flags = flagsOf(page);
      if (flags.serial === serial && flags.record) return { uuid: page.uuid, record: flags.record };
    }
  }
  return undefined;
}

export function dialogueOf(setting: string, scene: SceneOfLines): Dialogue {
  const messages = messagesOf(setting, scene.serial);
  const said = messages.filter(isInCharacter).map(lineReader(scene));
  const inChat = said.filter(({ text }) => text);
  const page = pageOfLines(setting, scene.serial);
  const lines = mergedLines(page?.record.dialogue ?? [], inChat);
  const last = messages.at(-1);
  return { inChat, page, lines, latest: last ? timeOf(last) : lines.at(-1)?.time };
}
