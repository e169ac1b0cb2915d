import { requireSystem } from "../../data/system";
import { Refusal } from "../../rules/refusal";
import type { TableCommand } from "../../rules/table/play";
import { activeSetting } from "../../foundry/active-setting";
import { translated } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";

/** The Setting in play, and the command tied to the scene that this user sees. */
function addressed(command: TableCommand): { target: string; command: TableCommand } {
  const setting = activeSetting();
  if (!setting) throw translated(new Refusal("Table.Refusal.NoSetting"));
  const { closings } = requireSystem(setting, "setting").table;
  return { target: setting.uuid, command: { closings, ...command } };
}

/** Resolves once this client sees the result. Rejects with the message that a user would see. */
export async function sendTable(given: TableCommand): Promise<void> {
  const { target, command } = addressed(given);
  await send("table", target, command);
}

/** As `sendTable`. With no GM connected, it keeps the command for her, and resolves once that is stored. */
export async function holdTable(given: TableCommand): Promise<void> {
  if (game.users.activeGM) return sendTable(given);
  const { target, command } = addressed(given);
  await (await import("./hold")).holdForTable(target, command);
}
