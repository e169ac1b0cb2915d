/** Says whose move it is to someone who isn't looking: in the tab's title, by a notification, and to modules. */
import { seen } from "../../campaign/table/waiting";
import { t } from "../../foundry/i18n";
import { plays } from "../../foundry/players";
import { actorAt } from "../../foundry/lookup";
import type { Named } from "../../rules/person";

export interface WhoseMove {
  /** The UUIDs of those for whom play waits. The Setting stands for the GM. */
  actors: string[];
  isYours: boolean;
  text: string;
}

interface MovePassed {
  people: Named[];
  users: string[];
  isYours: boolean;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "spark-rpg.movePassed": (data: MovePassed) => void;
    }
  }
}

const latest: Partial<Record<"table" | "conflict", WhoseMove>> = {};
let current: WhoseMove | undefined;
/** What Spark has put in front of the tab's title. */
let prefix = "";
let notification: Notification | undefined;

export const whoseMove = (): WhoseMove | undefined => current;
export const moveListeners = new Set<() => void>();

/** A page that isn't served securely, and some phones, have no notifications. */
export const notificationPermission = (): NotificationPermission =>
  "Notification" in globalThis ? Notification.permission : "denied";

function drawTitle(): void {
  const title = document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title;
  prefix = document.hidden && current?.isYours ? `● ${t("Away.YourMove")} · ` : "";
  document.title = prefix + title;
  if (!prefix) notification?.close();
}

function notifyOf({ text }: WhoseMove): void {
  if (!document.hidden || notificationPermission() !== "granted") return;
  try {
    notification = new Notification(game.world.title, { body: text, tag: `spark-${game.world.id}` });
    notification.onclick = () => window.focus();
  } catch {
    // Chrome on Android lets only a service worker notify. The title still tells.
  }
}

function announcePassing({ actors, isYours }: WhoseMove): void {
  const people = actors.map((actor) => ({ actor, name: seen.shown(actor).name }));
  const documents = actors.flatMap((actor) => actorAt(actor) ?? []);
  const users = game.users
    .filter((user) => documents.some((actor) => plays(user, actor)))
    .map(({ id }) => id);
  Hooks.callAll("spark-rpg.movePassed", { people, users, isYours });
}

function showMove(): void {
  const [before, now] = [current, (current = latest.conflict ?? latest.table)];
  drawTitle();
  if (before?.text !== now?.text) for (const listener of moveListeners) listener();
  if (!before || !now) return;
  if (now.isYours && !before.isYours) notifyOf(now);
  if (now.actors.toSorted().join() !== before.actors.toSorted().join()) announcePassing(now);
}

/** One change can redraw several times, and only the last state counts. */
const showMoveSoon = foundry.utils.debounce(showMove, 250);

/** Call after every change. A Conflict's move, if there is one, comes before the Table's. */
export function tellMove(source: keyof typeof latest, move?: WhoseMove): void {
  latest[source] = move;
  showMoveSoon();
}

export function followVisibility(): void {
  document.addEventListener("visibilitychange", drawTitle);
}
