/** Says whose move it is beyond the card: on the launcher, to screen readers, and by bringing the window. */
import { cardWithId, openMessage } from "../../campaign/table/conflicts";
import { t } from "../../foundry/i18n";
import { playsAs } from "../../campaign/people/people";
import { announce } from "../../ui/announce";
import { Caller, type Call } from "../../ui/windows/caller";
import { drawLauncher } from "../../ui/windows/launcher";
import type { Status } from "../../ui/viewer";
import { documentHooks, watch, WORLD_HOOKS } from "../../ui/watch";
import { tellMove } from "../away";
import { landingListeners } from "./dice-so-nice";
import { moversOf, statusOf } from "./status";
import { ConflictViewer } from "./viewer";
import { presentConflict } from "./show";
import { isSpectator } from "../../foundry/players";

const caller = new Caller("spark-conflict");

/** The open card, or else the last one that was open while this tab looked on. */
let followed: ChatMessage.Implementation | undefined;

/** The chat logs that are showing: the open sidebar's, and one that is popped out. */
function shownLogs(): HTMLElement[] {
  const isInSidebar = ui.sidebar.expanded && ui.sidebar.tabGroups.primary === "chat";
  const logs = [isInSidebar ? ui.chat : undefined, ui.chat.popout];
  return logs.flatMap((log) => (log?.rendered ? [log.element] : []));
}

/** Whether a message is on screen in a chat log. A notification doesn't count, as it soon fades. */
function isInChatView(message: ChatMessage.Implementation): boolean {
  return shownLogs().some((log) => {
    const copy = log.querySelector(`[data-message-id="${message.id ?? ""}"]`);
    // The newest message may not have been drawn yet.
    if (!copy) return message === game.messages.contents.at(-1);
    const [inner, outer] = [copy.getBoundingClientRect(), log.getBoundingClientRect()];
    return inner.bottom > outer.top && inner.top < outer.bottom;
  });
}

function callFor({ message, conflict }: ConflictViewer, { tone }: Status): Call | undefined {
  if (tone === "waiting") return undefined;
  const hasDeclared = conflict.sides.some(({ actor }) => playsAs(actor));
  return {
    key: [message.id, conflict.turn, conflict.phase, hasDeclared].join(),
    isNews: tone === "done",
    isInView: () => isInChatView(message),
    show: () => presentConflict(message),
  };
}

function showWhoseMove(): void {
  const open = openMessage();
  followed = open ?? (followed && cardWithId(followed.id ?? ""));
  const viewer = followed && new ConflictViewer(followed);
  const status = viewer && statusOf(viewer);
  const isMine = status?.tone === "yours";
  const label = isMine ? "Conflict.YourMove" : open ? "Conflict.Show" : "Conflict.Start";
  drawLauncher("conflict", isSpectator() ? "" : t(label), isMine);
  if (status) announce("conflict", status.text);
  tellMove(
    "conflict",
    open && viewer && status && { actors: moversOf(viewer), isYours: isMine, text: status.text },
  );
  caller.update(viewer && status && callFor(viewer, status));
}

export function followTurns(): void {
  const matters = (subject: unknown): boolean =>
    !(subject instanceof ChatMessage) || subject.type === "conflict";
  // The card itself is drawn first.
  watch([...WORLD_HOOKS, ...documentHooks("ChatMessage")], () => setTimeout(showWhoseMove, 100), matters);
  landingListeners.add(showWhoseMove);
  showWhoseMove();
}
