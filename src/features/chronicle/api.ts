import { activeSetting } from "../../foundry/active-setting";
import { translated } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";
import type { ChronicleCommand } from "../../rules/chronicle/play";
import { Refusal } from "../../rules/refusal";
import type { ChroniclePlace } from "../../ui/features";

export async function openChronicle(place?: ChroniclePlace): Promise<void> {
  const window = await (await import("./window")).ChronicleWindow.open();
  if (place) await window.turnTo(place);
}

/** Resolves once this client sees the result. Rejects with the message that a user would see. */
export async function sendChronicle(command: ChronicleCommand): Promise<void> {
  const setting = activeSetting();
  if (!setting) throw translated(new Refusal("Table.Refusal.NoSetting"));
  await send("chronicle", setting.uuid, command);
}

/** `game.system.api.chronicle` */
export const chronicleApi = {
  open: openChronicle,
  send: sendChronicle,
  markdown: async (): Promise<string> => (await import("./export")).markdown(),
};
