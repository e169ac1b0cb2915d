/** Says what this user is waiting for. It is Spark's own element, since modules hide notifications. */
import { connection, onConnectionChange } from "../../foundry/sync/connection";
import { heldStore } from "../../foundry/sync/held";
import { onUpgradeProgress, type UpgradeProgress } from "../../foundry/documents/formats";
import { t } from "../../foundry/i18n";
import { onHoldUp, send } from "../../foundry/sync/referee";
import type { HoldUp } from "../../referee/client";
import { isWaiting } from "../../referee/held";
import { UNPAID_DESK } from "../../referee/protocol";
import { sendFrom } from "../../ui/forms/command";
import { enterScope } from "../../ui/forms/controls";
import { guardControls } from "../../ui/guard";
import { morphToHtml } from "../../ui/morph";
import { showPending } from "../../ui/pending";
import { loadTemplate } from "../../ui/templates";
import { documentHooks, watch } from "../../ui/watch";
import { explainReload, reloadUnasked, wouldReloadLoseWork } from "./reload";
import { unpaidRows, type UnpaidRow } from "./unpaid";

export interface BannerContext {
  /** Blank while all is well. */
  text: string;
  isWarning: boolean;
  mayReload: boolean;
  unpaid: UnpaidRow[];
}

/** What keeps the referee busy, if it is more than a moment's work. */
function progressOf(upgrade: UpgradeProgress): string {
  if (upgrade && upgrade.done > 0) return t("Connection.Progress.Upgrade", upgrade);
  const count = game.users.activeGM ? heldStore.all().filter(isWaiting).length : 0;
  return count > 1 ? t("Connection.Progress.Held", { count }) : "";
}

function contextOf(
  holdUp: HoldUp | undefined,
  upgrade: UpgradeProgress,
  isReloading: boolean,
): BannerContext {
  const { state } = connection;
  const calm = { isWarning: false, mayReload: false, unpaid: [] };
  if (isReloading) return { ...calm, text: t("Connection.State.reloading") };
  if (state === "current") {
    const unpaid = game.user.isGM ? unpaidRows() : [];
    return { ...calm, unpaid, text: progressOf(upgrade) || (holdUp ? t(`Connection.HoldUp.${holdUp}`) : "") };
  }
  const told = state === "behind" && game.user.isActiveGM ? "behindGm" : state;
  return {
    ...calm,
    text: t(`Connection.State.${told}`),
    isWarning: state !== "checking",
    mayReload: state !== "offline",
  };
}

function act({ target }: MouseEvent): void {
  const button = (target as Element).closest<HTMLElement>("[data-action]");
  if (button?.dataset.action === "reload") foundry.utils.debouncedReload();
  else if (button) void sendFrom(button, (command) => send(UNPAID_DESK, null, command));
}

async function showBanner(): Promise<void> {
  const template = await loadTemplate("connection/banner");
  const banner = Object.assign(document.createElement("div"), {
    className: "spark sp-connection",
    role: "status",
  });
  const rows = banner.appendChild(document.createElement("div"));
  guardControls(banner);
  enterScope(banner, "connection");
  banner.addEventListener("click", act);
  document.body.append(banner);

  let holdUp: HoldUp | undefined;
  let upgrade: UpgradeProgress;
  let isReloading = false;
  const draw = (): void => {
    morphToHtml(rows, template(contextOf(holdUp, upgrade, isReloading)));
    showPending(banner);
  };
  const followConnection = (): void => {
    isReloading = connection.state === "behind" && !wouldReloadLoseWork();
    draw();
    if (isReloading) reloadUnasked();
  };

  onConnectionChange(followConnection);
  onHoldUp((now) => {
    if (now === holdUp) return;
    holdUp = now;
    draw();
  });
  onUpgradeProgress((now) => {
    upgrade = now;
    draw();
  });
  watch([...documentHooks("Setting"), "deleteActor"], draw);
  // The count of held moves falls by one at a time as they are played, and a screen reader would read every number.
  watch(["updateUser", "userConnected"], foundry.utils.debounce(draw, 200));
  followConnection();
  explainReload();
}

export function registerConnection(): void {
  Hooks.once("ready", () => void showBanner());
}
