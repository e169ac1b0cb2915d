/** Deleting one chat message removes that line from its scene. Clearing the chat must keep the scene's dialogue. */
import { campaignOf } from "../../referee/campaign";
import { isInCharacter, isLine, timeOf } from "../dialogue";
import { t } from "../i18n";
import { notify, reasonOf } from "../notify";
import { send } from "../sync/referee";
import { actorAt } from "../lookup";

type Message = ChatMessage.Implementation;

/** Foundry's own button deletes all. A module that prunes or archives the chat deletes many, from its start. */
function isClearing(messages: Message[], deleteAll: boolean): boolean {
  const [oldest] = game.messages.contents;
  return game.user.isGM && (deleteAll || (messages.length > 1 && messages.some((each) => each === oldest)));
}

/** Copies the lines of unfinished scenes to the journal. Resolves with whether the messages may be deleted. */
export async function keepClearedLines(messages: Message[], deleteAll: boolean): Promise<boolean> {
  if (!isClearing(messages, deleteAll)) return true;
  const latest = new Map<string, number>();
  for (const line of deleteAll ? game.messages.contents : messages) {
    if (!isInCharacter(line) || !isLine(line)) continue;
    const setting = campaignOf(line);
    latest.set(setting, Math.max(latest.get(setting) ?? 0, timeOf(line)));
  }
  try {
    for (const [setting, until] of latest)
      if (actorAt(setting)) await send("dialogue", setting, { type: "keepCleared", until });
    return true;
  } catch (error) {
    notify("error", t("Story.Refusal.NotCleared", { cause: reasonOf(error) }));
    return false;
  }
}
