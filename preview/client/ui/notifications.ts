import { i18n } from "../game/i18n";
import { h } from "./dom";

interface Options {
  localize?: boolean;
  permanent?: boolean;
  escape?: boolean;
  console?: boolean;
}

const LIFETIME = 5000;
export const notificationList = h("div", { id: "notifications", role: "log", "aria-label": "Notifications" });

/** The message is HTML unless `escape` is set. */
function notify(kind: "info" | "warn" | "error", message: string, options: Options = {}): void {
  const entry: HTMLElement = h("p", {
    class: `notification ${kind === "warn" ? "warning" : kind}`,
    click: () => entry.remove(),
  });
  entry[options.escape ? "textContent" : "innerHTML"] = options.localize ? i18n.localize(message) : message;
  notificationList.append(entry);
  if (!options.permanent) setTimeout(() => entry.remove(), LIFETIME);
  if (options.console !== false) console[kind](message);
}

/** `ui.notifications` */
export const notifications = {
  info: (message: string, options?: Options): void => notify("info", message, options),
  warn: (message: string, options?: Options): void => notify("warn", message, options),
  error: (message: string, options?: Options): void => notify("error", message, options),
};
