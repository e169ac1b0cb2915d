import { heldBy, withdraw } from "../../foundry/sync/held";
import { t } from "../../foundry/i18n";
import { explain } from "../../foundry/notify";
import { isWaiting, type HeldMove } from "../../referee/held";
import { LIMITS } from "../../rules/limits";
import { actionsOf } from "../../ui/actions";
import { sendFrom, type CommandButton } from "../../ui/forms/command";
import { openChronicle } from "../chronicle";
import { HELD_HOOK, LiveWindow } from "../../ui/windows/live-window";
import { besideTable } from "../../ui/windows/placing";
import { templatePath } from "../../ui/templates";
import { lineOf } from "./moves";
import type { MoveLine, News } from "./pure/news";

/** The news that this user has yet to read. */
export const unread: { news?: News } = {};

interface HeldRow extends MoveLine {
  /** Why it came back, or blank. */
  reason: string;
  remove: CommandButton;
}

export interface AwayContext {
  news?: News;
  groups: { key: string; title: string; hint: string; icon: string; moves: HeldRow[] }[];
}

function rowOf(move: HeldMove): HeldRow {
  const line = lineOf(move);
  const { what, words } = line;
  const how = move.refusal ? "PutAway" : "Withdraw";
  const remove = {
    command: { id: move.id },
    key: move.id,
    label: t(`Away.${how}`),
    spoken: t(`Away.${how}For`, { what }),
    look: "is-small",
    confirm: words.length > 0 ? t("Away.LoseWords", { what }) : undefined,
  };
  return { ...line, remove, reason: move.refusal ? explain(move.refusal) : "" };
}

/** This user's moves that wait for a GM or came back, and what happened since they were last here. */
export class AwayWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-away",
    classes: ["sp-away"],
    window: { title: "SPARK.Away.Title" },
    actions: actionsOf<AwayWindow>({
      send: (_data, button) => sendFrom(button, ({ id }: { id: string }) => withdraw(id)),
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
    const held = heldBy();
    const waiting = held.filter(isWaiting).map(rowOf);
    const returned = held.filter((move) => !isWaiting(move)).map(rowOf);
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
    return Promise.resolve({ news: unread.news, groups: groups.filter(({ moves }) => moves.length > 0) });
  }

  protected override async _onRender(context: AwayContext, options: object): Promise<void> {
    await super._onRender(context, options);
    if (!context.news && context.groups.length === 0) void this.close();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    unread.news = undefined;
  }
}

/** Shows this user's held moves, and the news since they were last here. */
export async function openAway(): Promise<void> {
  await AwayWindow.open();
}
