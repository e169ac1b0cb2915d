import { activeSetting } from "../../foundry/active-setting";
import { translated } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";
import type { ChronicleCommand } from "../../rules/chronicle/play";
import { Refusal } from "../../rules/refusal";
import { campaignOfLine, campaignsQuoting } from "./chat-lines";

/** A line of chat belongs to the campaign in which it was said, whichever is in play now. */
export function campaignFor(command: ChronicleCommand): string | undefined {
  const inPlay = activeSetting()?.uuid;
  if (command.type === "unquote") {
    const quoting = campaignsQuoting(command.message);
    return quoting.find((setting) => setting === inPlay) ?? quoting[0] ?? inPlay;
  }
  const message = command.type === "quote" && game.messages.get(command.message);
  return message ? campaignOfLine(message) : inPlay;
}

/** Resolves once this client sees the result. Rejects with the message that a user would see. */
export async function sendChronicle(command: ChronicleCommand): Promise<void> {
  const setting = campaignFor(command);
  if (!setting) throw translated(new Refusal("Table.Refusal.NoSetting"));
  await send("chronicle", setting, command);
}
