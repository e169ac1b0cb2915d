/** Spark's buttons, at the top of the screen. They stay out of the sidebar, which starts collapsed. */
import { SYSTEM_ID } from "../../data/id";
import { attempt } from "../../foundry/notify";
import { guardKeys } from "../guard";

/** A way into one of Spark's main windows: a key, and a button that is always in view. */
export interface Launcher {
  id: "conflict" | "table";
  /** Pressed with Shift. */
  key: string;
  /** A key under `SPARK.`, for the keybinding's name. */
  name: string;
  open: () => unknown;
}

const bar = Object.assign(document.createElement("div"), { className: "spark sp-launchers" });
guardKeys(bar);

const buttons = new Map<Launcher["id"], HTMLButtonElement>();

function addButton({ id, open }: Launcher): void {
  const button = bar.appendChild(document.createElement("button"));
  Object.assign(button, { type: "button", className: "sp-button", hidden: true });
  button.innerHTML = `<span class="sp-icon sp-icon-${id}" aria-hidden="true"></span><span></span>`;
  button.onclick = () => attempt(open);
  buttons.set(id, button);
}

/** Call during `init`. The button appears once its feature calls `drawLauncher`. */
export function addLauncher(launcher: Launcher): void {
  addButton(launcher);
  game.keybindings.register(SYSTEM_ID, launcher.id, {
    name: `SPARK.${launcher.name}`,
    editable: [
      { key: launcher.key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] },
    ],
    onDown: () => {
      void attempt(launcher.open);
      return true;
    },
  });
}

/** An interface module may have removed Foundry's top area. The bar then floats in the same place. */
function placeBar(): void {
  const area = document.getElementById("ui-top");
  bar.classList.toggle("is-floating", !area);
  (area ?? document.body).prepend(bar);
}

/** Shows a launcher's button, unless its label is blank. A lit one is waiting for this user. */
export function drawLauncher(id: Launcher["id"], label: string, isLit: boolean): void {
  if (!bar.isConnected) placeBar();
  const button = buttons.get(id);
  if (!button?.lastChild) return;
  if (button.textContent !== label) button.lastChild.textContent = label;
  button.classList.toggle("is-primary", isLit);
  button.hidden = label === "";
}
