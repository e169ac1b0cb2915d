import { isRefusal, type Refusal } from "../rules/refusal";
import { t } from "./i18n";

/** A refusal in the user's language. */
export function explain({ key, data }: Pick<Refusal, "key" | "data">): string {
  return t(key, data);
}

/** Gives a refusal its translated message, for the callers of the public API. */
export function translated(error: unknown): unknown {
  if (isRefusal(error)) error.message = explain(error);
  return error;
}

/** Runs some work, and gives a refusal that it throws its translated message. */
export async function translating<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw translated(error);
  }
}

/** Shows plain text as a notification, which would otherwise be read as HTML. */
export function notify(kind: "info" | "warn" | "error", message: string, { permanent = false } = {}): void {
  ui.notifications[kind](foundry.utils.escapeHTML(message), { permanent, console: false });
}

/** A refusal or an error, in the user's language. */
export function reasonOf(error: unknown): string {
  if (isRefusal(error)) return explain(error);
  return t("Common.Unexpected", { error: error instanceof Error ? error.message : String(error) });
}

/** Tells the user of a refusal or an error. */
export function report(error: unknown): void {
  if (!isRefusal(error)) console.error(error);
  notify(isRefusal(error) ? "warn" : "error", reasonOf(error));
}

/** Runs what a click asked for, and tells the user if it fails. Resolves with whether it worked. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}
