/** The chronicle's desk, with what it needs of Foundry. It runs in the referee's tab. */
import { journalFlags } from "../../campaign/records/journal";
import { isPublicSpeech } from "../../foundry/dialogue";
import { maySee, seenAs } from "../../foundry/visibility";
import { documentAt } from "../../foundry/lookup";
import { chronicleDesk } from "../../referee/chronicle/desk";
import type { Sender } from "../../referee/desk";
import type { Said } from "../../rules/chronicle/play";
import type { ChronicleRecord } from "../../rules/chronicle/quotations";
import { plainText } from "../../util/html";
import { quotationsOf, sceneEndedAfter } from "./chat-lines";

function recordAt(setting: string, sender: Sender, uuid: string): ChronicleRecord | undefined {
  const [page, user] = [documentAt(uuid), game.users.get(sender.id)];
  if (!(page instanceof JournalEntryPage) || !page.parent || !user || !maySee(page, user)) return undefined;
  const { record, quotations } = journalFlags(page);
  return journalFlags(page.parent).episode?.setting === setting ? (record ?? quotations) : undefined;
}

/** The speaker is named as the chat names them. A portrait would give a disguise away, so that has none. */
function said(setting: string, id: string): Said | undefined {
  const message = game.messages.get(id);
  const text = message && isPublicSpeech(message) ? plainText(message.content) : "";
  if (!message || !text) return undefined;
  const name = message.alias;
  const speaker = game.actors.get(message.speaker.actor ?? "");
  const seen = seenAs(speaker, "everyone");
  const actor = speaker && !seen.isHidden && seen.name === name ? speaker.uuid : "";
  const users = message.author?.id ? [message.author.id] : [];
  return { quotation: { message: id, actor, name, text, users }, scene: sceneEndedAfter(setting, message) };
}

export const desk = chronicleDesk((setting, sender) => ({
  recordAt: (uuid) => recordAt(setting, sender, uuid),
  said: (message) => said(setting, message),
  quotations: () =>
    quotationsOf(setting).map(({ uuid, kind, episode, number, lines }) => ({
      uuid,
      record: { kind, episode, number, lines },
    })),
}));
