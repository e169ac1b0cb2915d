import { activeSetting } from "../../foundry/active-setting";
import { translated } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";
import type { ChronicleCommand } from "../../rules/chronicle/play";
import { Refusal } from "../../rules/refusal";

/** Resolves once this client sees the result. Rejects with the message that a user would see. */
export async function sendChronicle(command: ChronicleCommand): Promise<void> {
  const setting = activeSetting();
  if (!setting) throw translated(new Refusal("Table.Refusal.NoSetting"));
  await send("chronicle", setting.uuid, command);
}
