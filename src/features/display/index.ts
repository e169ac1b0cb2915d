/** The display for a TV or a stream, spectators, and which device makes sound. */
import { SYSTEM_ID } from "../../data/id";
import { isDisplay, isSilent, thisTab, turnDisplay } from "../../foundry/device";
import { attempt } from "../../foundry/notify";
import { isSpectator } from "../../foundry/players";
import { playStyle } from "../../foundry/settings";
import { guardWrite } from "../../foundry/sync/connection";
import { documentHooks, watchEach } from "../../ui/watch";
import { menuOpening } from "../../ui/windows/opening";

const WITH_CONTROLS = ["spark-table", "spark-conflict", "spark-setup"];

/** Opens the window that says how the group plays, who only watches, and where the display goes. */
export async function openDisplayWindow(): Promise<void> {
  await (await import("./window")).DisplayWindow.open();
}

async function showOrHide(): Promise<void> {
  // At once, so that nothing of the GM's shows while the rest loads.
  document.documentElement.classList.toggle("sp-is-display", isDisplay());
  await (await import("./screen")).followDisplay();
}

/** Resolves once it is drawn. */
export async function openDisplay(): Promise<void> {
  turnDisplay(true);
  await showOrHide();
}

/** Foundry plays a Playlist on every device. This mutes those that should be silent, and leaves the others alone. */
async function followSound(): Promise<void> {
  let wasSilent = false;
  const muteIfSilent = (): void => {
    if (wasSilent !== isSilent()) game.audio.globalMute = wasSilent = isSilent();
  };
  await game.audio.unlock;
  watchEach(
    [...documentHooks("Setting"), "updateUser", "userConnected", "spark-rpg.displayTurned"],
    muteIfSilent,
  );
  muteIfSilent();
}

/** In one room, the sound comes from the tab that the GM last clicked in. */
function takeSound(): void {
  const runsTheRoom = playStyle() === "room" && game.user.isActiveGM && !isDisplay();
  if (!runsTheRoom || game.user.getFlag(SYSTEM_ID, "soundTab") === thisTab()) return;
  // A failure is ignored: her next click tries again.
  guardWrite(() => game.user.setFlag(SYSTEM_ID, "soundTab", thisTab())).catch(() => undefined);
}

export function registerDisplay(): void {
  game.settings.registerMenu(SYSTEM_ID, "display", {
    name: "SPARK.Display.Title",
    label: "SPARK.Display.Open",
    hint: "SPARK.Display.Hint",
    icon: "fa-solid fa-tv",
    type: menuOpening(openDisplayWindow),
    restricted: false,
  });
  if (isDisplay()) document.documentElement.classList.add("sp-is-display");
  Hooks.once("ready", () => {
    Hooks.on("spark-rpg.displayTurned", () => void attempt(showOrHide));
    let wasSpectator = isSpectator();
    Hooks.on("updateUser", () => {
      if (wasSpectator === isSpectator()) return;
      wasSpectator = !wasSpectator;
      turnDisplay(wasSpectator);
      if (wasSpectator) for (const id of WITH_CONTROLS) void foundry.applications.instances.get(id)?.close();
    });
    if (isDisplay() || wasSpectator) turnDisplay(true);
    addEventListener("pointerdown", takeSound, true);
    void followSound();
  });
}
