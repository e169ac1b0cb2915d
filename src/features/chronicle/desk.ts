/** The chronicle's desk, with what it needs of Foundry. It runs in the referee's tab. */
import { journalFlags } from "../../campaign/records/journal";
import { isPublicSpeech } from "../../foundry/dialogue";
import { maySee, seenAs } from "../../foundry/visibility";
import { documentAt } from "../../foundry/lookup";
import { chronicleDesk } from "../../referee/chronicle/desk";
import type { Sender } from "../../referee/desk";
import type { Filed, Said } from "../../rules/chronicle/play";
import type { ChronicleRecord } from "../../rules/chronicle/quotations";
import { plainText } from "../../util/html";
import { sceneEndedAfter } from "./send";

function pagesOf(setting: string): Filed[] {
  const entries = game.journal.filter((entry) => journalFlags(entry).episode?.setting === setting);
  return entries
    .flatMap(({ pages }) => pages.contents)
    .flatMap((page) => {
      const record = journalFlags(page).record ?? journalFlags(page).quotations;
      return record ? { uuid: page.uuid, record } : [];
    });
}

function recordAt(setting: string, sender: Sender, uuid: string): ChronicleRecord | undefined {
  const user = game.users.get(sender.id);
  if (!user || !maySee(documentAt(uuid), user)) return undefined;
  return pagesOf(setting).find((page) => page.uuid === uuid)?.record;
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
  pages: () => pagesOf(setting),
}));
