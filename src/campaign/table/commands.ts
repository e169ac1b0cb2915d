import { requireSystem } from "../../data/system";
import { Refusal, isRefusal } from "../../rules/refusal";
import type { TableCommand } from "../../rules/table/play";
import { activeSetting } from "../../foundry/active-setting";
import { translated } from "../../foundry/notify";
import { send } from "../../foundry/sync/referee";
import { hold } from "../../foundry/sync/held";
import { conflictDesk } from "../../referee/conflict/desk";
import { boundedJson } from "../../referee/read";
import { tableDesk } from "../../referee/table/desk";
import { isRewrittenBy } from "../../referee/held";
import { uuidOf } from "../../referee/world";
import type { ConflictCommand } from "../../rules/conflict/play";
import { dataOf } from "./conflicts";
import { misfitOf, showWaitingMoves } from "./waiting";

/** The commands whose maker no screen names: lines, veils and dropped topics (E11). */
export const ANONYMOUS: unknown[] = ["setLimit", "setTopic"];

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
  const { target, command: stamped } = addressed(given);
  await send("table", target, stamped, async (id) => {
    // A malformed command is refused at once. Whether it fits the table is only known when its turn comes.
    const command = tableDesk.read(JSON.parse(boundedJson(stamped)));
    // A rewording takes the earlier move's place in the queue, so it replaces only one that still fits there.
    await hold(
      { id, desk: "table", target, command },
      (earlier) => isRewrittenBy(earlier.command, command) && !misfitOf(earlier),
    );
    await showWaitingMoves();
    return "";
  });
}

/** Starts a Conflict, or with no GM connected holds its start. Resolves with the id of its card. */
export function startConflict(): Promise<string> {
  return send("conflict", null, undefined, async (id) => {
    await hold({ id, desk: "conflict", target: uuidOf("ChatMessage", id), command: { type: "open" } });
    await showWaitingMoves();
    return id;
  });
}

/** As `holdTable`, for a command on a Conflict's card. */
export async function holdConflict(
  message: ChatMessage.Implementation,
  given: ConflictCommand,
): Promise<void> {
  const target = uuidOf("ChatMessage", message.id ?? "");
  const stamped = { turn: dataOf(message).turn, ...given };
  await send("conflict", target, stamped, async (id) => {
    await hold({
      id,
      desk: "conflict",
      target,
      command: conflictDesk.read(JSON.parse(boundedJson(stamped))),
    });
    await showWaitingMoves();
    return "";
  });
}

/** For a command that Spark sends by itself. Nobody asked for it, so nobody is told if it is refused. */
export async function unasked(sending: Promise<unknown>): Promise<void> {
  try {
    await sending;
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
}
