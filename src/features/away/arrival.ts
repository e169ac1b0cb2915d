/** Notes what this user has seen, tells them the rest when they return, and shows their held moves. */
import { fittingMoves, showWaitingMoves } from "../../campaign/table/waiting";
import { SYSTEM_ID } from "../../data/id";
import { guardWrite, isCurrent } from "../../foundry/sync/connection";
import { heldBy, heldStore } from "../../foundry/sync/held";
import { t } from "../../foundry/i18n";
import { same } from "../../referee/changes";
import { isWaiting, type HeldMove } from "../../referee/held";
import { announce } from "../../ui/announce";
import { redrawWindows } from "../../ui/windows/live-window";
import { watch } from "../../ui/watch";
import { reasonItCameBack } from "./moves";
import { latestNote, newsSince, noteOf } from "./pure/news";
import { openAway, shown, unread } from "./window";
import { snapshot } from "./snapshot";

/** How long to wait after a journal page is made, in milliseconds, since the scene's other writes follow it. */
const AFTER_PAGE = 5000;

const localKey = (): string => `${SYSTEM_ID}.seen.${game.world.id}.${game.user.id}`;

/** Notes what was seen on the user, for their other devices, and in this browser, which works even as the tab closes. */
function noteSeen(): void {
  const note = noteOf(snapshot(), Date.now());
  const json = JSON.stringify(note);
  localStorage.setItem(localKey(), json);
  const stored = latestNote([game.user.getFlag(SYSTEM_ID, "seen")]);
  if (!isCurrent() || JSON.stringify({ ...stored, at: note.at }) === json) return;
  // A failure is ignored: at worst, this user is told the same news again.
  guardWrite(() => game.user.setFlag(SYSTEM_ID, "seen", json)).catch(() => undefined);
}

/** Resolves when a GM who is here has played the held moves, since those are news too. */
function backlogPlayed(): Promise<void> {
  const isOver = (): boolean => !game.users.activeGM || !heldStore.all().some(isWaiting);
  if (isOver()) return Promise.resolve();
  return new Promise((resolve) => {
    const stop = watch(
      ["updateUser", "userConnected"],
      () => {
        stop();
        resolve();
      },
      isOver,
    );
  });
}

/** The ids of this user's held moves. */
function ownMoves(): { waiting: string[]; returned: string[] } {
  const idsOf = (moves: HeldMove[]): string[] => moves.map(({ id }) => id);
  const held = heldBy();
  return {
    waiting: idsOf(held.filter((move) => !reasonItCameBack(move))),
    returned: idsOf(held.filter(reasonItCameBack)),
  };
}

function followOwnMoves(): void {
  let known = ownMoves();
  const compare = (): void => {
    const [before, now] = [known, (known = ownMoves())];
    if (same(before, now)) return;
    noteSeen();
    redrawWindows();
    const hasComeBack = now.returned.some((id) => !before.returned.includes(id));
    announce("away", t(hasComeBack ? "Away.Returned" : "Away.Count", { count: fittingMoves().length }));
    // Someone who has closed the window knows where their moves go.
    if (hasComeBack || (now.waiting.length > 0 && !shown.hasWaitingMoves)) void openAway();
  };
  // Another player's withdrawal can send a move back too.
  Hooks.on("updateUser", () => void showWaitingMoves().then(compare));
}

function keepNotes(): void {
  Hooks.on("createJournalEntryPage", foundry.utils.debounce(noteSeen, AFTER_PAGE));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) noteSeen();
  });
  window.addEventListener("pagehide", noteSeen);
}

export async function followAbsences(): Promise<void> {
  const seen = latestNote([localStorage.getItem(localKey()), game.user.getFlag(SYSTEM_ID, "seen")]);
  await showWaitingMoves();
  followOwnMoves();
  if (heldBy().length > 0) await openAway();
  await backlogPlayed();
  const news = seen && newsSince(seen, snapshot());
  if (news && news.played.length + news.lines.length > 0) unread.news = news;
  noteSeen();
  keepNotes();
  if (unread.news) await openAway();
}
