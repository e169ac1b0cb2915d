import { requireSystem } from "../../data/system";
import { Refusal } from "../../rules/refusal";
import type { TableCommand } from "../../rules/table/play";
import { activeSetting } from "../../foundry/active-setting";
import { translated } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";
import { hold } from "../../foundry/sync/held";
import { boundedJson } from "../../referee/size";
import { tableDesk } from "../../referee/table/desk";
import { isRewrittenBy } from "../../referee/table/rewrites";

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
  const { target, command: stamped } = addressed(given);
  try {
    // A malformed command is refused at once. Whether it fits the table is only known when its turn comes.
    const command = tableDesk.read(JSON.parse(boundedJson(stamped)));
    await hold({ desk: "table", target, command }, (earlier) => isRewrittenBy(earlier.command, command));
  } catch (error) {
    throw translated(error);
  }
}
