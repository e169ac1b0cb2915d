import { ANONYMOUS } from "../../campaign/table/commands";
import { fittingMoves, misfitOf, showWaitingMoves } from "../../campaign/table/waiting";
import { heldBy, waitingMoves, withdraw } from "../../foundry/sync/held";
import { t } from "../../foundry/i18n";
import { explain } from "../../foundry/notify";
import type { HeldMove } from "../../referee/held";
import { LIMITS } from "../../rules/limits";
import { actionsOf } from "../../ui/actions";
import { sendFrom, type CommandButton } from "../../ui/forms/command";
import { openChronicle } from "../chronicle";
import { HELD_HOOK } from "../../ui/watch";
import { LiveWindow } from "../../ui/windows/live-window";
import { besideTable } from "../../ui/windows/placing";
import { templatePath } from "../../ui/templates";
import { lineOf, reasonItCameBack } from "./moves";
import type { MoveLine, News } from "./pure/news";
import { moveListeners, notificationPermission, whoseMove, type WhoseMove } from "./whose-move";

/** The news that this user has yet to read. */
export const unread: { news?: News } = {};

/** Whether this user has seen where held moves go. */
export const shown = { hasWaitingMoves: false };

interface HeldRow extends MoveLine {
  /** Why it came back, or blank. */
  reason: string;
  /** Who made it. Blank for this user, and for a line or a veil. */
  maker: string;
  remove?: CommandButton;
}

export interface AwayContext {
  move?: WhoseMove;
  offersNotifications: boolean;
  news?: News;
  groups: { key: string; title: string; hint: string; icon: string; moves: HeldRow[] }[];
}

const isAnonymous = ({ user, command }: HeldMove): boolean =>
  user !== game.user.id && ANONYMOUS.includes(command.type);

/** Leaves out the words of someone else's move. The Table shows those, once this user may read them. */
function rowOfOther(move: HeldMove): HeldRow {
  const maker = isAnonymous(move) ? "" : (game.users.get(move.user)?.name ?? "");
  return { ...lineOf(move), words: [], reason: "", maker };
}

/** Whether someone else has since made a move on the same Table or Conflict. */
function isBuiltOn({ user, target, turn }: HeldMove): boolean {
  return fittingMoves().some(
    (later) => later.turn > turn && later.user !== user && later.target === target && !isAnonymous(later),
  );
}

function rowOf(move: HeldMove): HeldRow {
  if (move.user !== game.user.id) return rowOfOther(move);
  const refusal = reasonItCameBack(move);
  const line = lineOf(move);
  const { what, words } = line;
  const how = refusal ? "PutAway" : "Withdraw";
  const warnings = [
    words.length > 0 && t("Away.LoseWords", { what }),
    !refusal && isBuiltOn(move) && t("Away.BuiltOn"),
  ];
  const remove = {
    command: { id: move.id },
    key: move.id,
    label: t(`Away.${how}`),
    spoken: t(`Away.${how}For`, { what }),
    look: "is-small",
    confirm: warnings.filter(Boolean).join(" "),
  };
  return { ...line, remove, maker: "", reason: refusal ? explain(refusal) : "" };
}

/** Whose move it is, the moves that wait for a GM, this user's that came back, and what happened since they were last here. */
class AwayWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-away",
    classes: ["sp-away"],
    window: { title: "SPARK.Away.Title" },
    actions: actionsOf<AwayWindow>({
      send: (_data, button) =>
        sendFrom(button, ({ id }: { id: string }) => withdraw(id).then(showWaitingMoves)),
      async allowNotifications() {
        await Notification.requestPermission();
        return this.render();
      },
      chronicle: () => openChronicle(),
      read() {
        unread.news = undefined;
        return this.render();
      },
    }),
  };
  static override PARTS = { away: { template: templatePath("away/away") } };
  static override HOOKS = [HELD_HOOK, "userConnected"];

  constructor() {
    super({ position: { ...besideTable(), height: "auto" } });
  }

  protected override _prepareContext(): Promise<AwayContext> {
    const fitting = waitingMoves().filter((move) => !misfitOf(move));
    // Lines and veils go last, since their place in the order could show who asked for them.
    const waiting = [...fitting.filter((move) => !isAnonymous(move)), ...fitting.filter(isAnonymous)].map(
      rowOf,
    );
    const returned = heldBy().filter(reasonItCameBack).map(rowOf);
    const hint = t(game.users.activeGM ? "Away.BeingPlayed" : "Away.WaitingHint", { most: LIMITS.held });
    const groups = [
      {
        key: "returned",
        title: t("Away.Returned"),
        hint: t("Away.ReturnedHint"),
        icon: "undo",
        moves: returned,
      },
      { key: "waiting", title: t("Away.Waiting"), hint, icon: "wait", moves: waiting },
    ];
    return Promise.resolve({
      move: whoseMove(),
      offersNotifications: notificationPermission() === "default",
      news: unread.news,
      groups: groups.filter(({ moves }) => moves.length > 0),
    });
  }

  readonly #redraw = (): void => void this.render();

  protected override async _onRender(context: AwayContext, options: object): Promise<void> {
    await super._onRender(context, options);
    moveListeners.add(this.#redraw);
    // The move may have passed while the first render waited for its template.
    if (context.move?.text !== whoseMove()?.text) this.#redraw();
    if (context.groups.some(({ key }) => key === "waiting")) shown.hasWaitingMoves = true;
    if (!context.news && context.groups.length === 0) void this.close();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    moveListeners.delete(this.#redraw);
    unread.news = undefined;
  }
}

/** Shows the held moves, and the news since this user was last here. */
export async function openAway(): Promise<void> {
  await AwayWindow.open();
}
