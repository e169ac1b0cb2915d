/** Buttons that send a command. A screen tries each one out on the rules, to say why it is disabled. */
import { attempt, explain } from "../../foundry/notify";
import { refusalOf } from "../../rules/refusal";
import { confirmedFor } from "../windows/confirm";
import { commandOf, fieldsAround } from "./boxes";
import { sendFields } from "./drafts";
import { sayStillPending } from "../guard";
import { nameOf, whilePending } from "../pending";

/** What `{{sparkButton}}` draws. */
export interface CommandButton {
  command: object;
  label: string;
  /** Why it is disabled. */
  reason?: string;
  icon?: string;
  /** Classes, such as "is-primary". With "is-icon" the label is only heard. */
  look?: string;
  /** A longer name for screen readers. It starts with the label. */
  spoken?: string;
  /** A question to ask first. */
  confirm?: string;
  pressed?: boolean;
  /** Makes it the same button, with the focus, when its command changes. */
  key?: string;
  /** Each press counts, also a quick one, and waits for the one before. */
  repeat?: boolean;
}

/** Stands for what the user has yet to type, when a command is tried out. */
export const TYPED = "…";

export type ButtonOptions = Omit<CommandButton, "command" | "label">;

/** The usual looks of a button. Only the one next step is `MAIN`. */
export const MAIN = { look: "is-primary is-large" };
export const LARGE = { look: "is-large" };
export const PRIMARY = { look: "is-primary is-small" };
export const SMALL = { look: "is-small" };
export const QUIET = { look: "is-small is-quiet" };
export const ICON = { look: "is-icon is-small" };

/** Why a move would be refused now, or blank. One that `mayWait` for a GM needs none. */
export function reasonAgainst(tryOut: () => unknown, mayWait = (): boolean => false): string {
  const refusal = refusalOf(tryOut);
  if (refusal) return explain(refusal);
  return game.users.activeGM || mayWait() ? "" : explain({ key: "Referee.Refusal.NoGm", data: {} });
}

/** The last command of each button that has one on its way. */
const sending = new Map<unknown, Promise<boolean>>();

/**
 * Sends a button's command, with the named fields of the `[data-form]` around it, and tells the user
 * of a refusal. Resolves with whether it was applied. While it is pending, another press is refused,
 * or with `data-repeat` waits for its turn. `warningFor` may find something to ask first in what was typed.
 */
export async function sendFrom(
  button: HTMLElement,
  send: (command: never) => Promise<unknown>,
  warningFor?: (command: never) => string,
): Promise<boolean> {
  const fields = fieldsAround(button);
  const name = nameOf(button);
  const earlier = sending.get(name);
  if (earlier && !button.hasAttribute("data-repeat")) {
    sayStillPending();
    return false;
  }
  if (!fields.every((field) => field.reportValidity())) return false;
  const command = commandOf(button) as never;
  const confirm = [button.dataset.confirm, warningFor?.(command)].filter(Boolean).join(" ");
  const sendInTurn = async (): Promise<unknown> => {
    if (earlier) await earlier;
    return send(command);
  };
  const sent = whilePending(button, async () => {
    if (confirm && !(await confirmedFor(button, confirm))) return false;
    return attempt(() => sendFields(fields, sendInTurn));
  });
  sending.set(name, sent);
  try {
    return await sent;
  } finally {
    if (sending.get(name) === sent) sending.delete(name);
  }
}
