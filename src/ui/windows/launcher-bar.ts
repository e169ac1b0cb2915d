/** Spark's buttons, at the top of the screen. They stay out of the sidebar, which starts collapsed. */
import { attempt } from "../../foundry/notify";
import { guardKeys } from "../guard";
import { launchers, type Launcher } from "./launcher";

const bar = Object.assign(document.createElement("div"), { className: "spark sp-launchers" });
guardKeys(bar);

function addButton({ id, open }: Launcher): [Launcher["id"], HTMLButtonElement] {
  const button = bar.appendChild(document.createElement("button"));
  Object.assign(button, { type: "button", className: "sp-button", hidden: true });
  button.innerHTML = `<span class="sp-icon sp-icon-${id}" aria-hidden="true"></span><span></span>`;
  button.onclick = () => attempt(open);
  return [id, button];
}

const buttons = new Map(launchers.map(addButton));

/** An interface module may have removed Foundry's top area. The bar then floats in the same place. */
function placeBar(): void {
  const area = document.getElementById("ui-top");
  bar.classList.toggle("is-floating", !area);
  (area ?? document.body).prepend(bar);
}

/** Shows a launcher's button. A lit one is waiting for this user. */
export function drawLauncher(id: Launcher["id"], label: string, isLit: boolean): void {
  if (!bar.isConnected) placeBar();
  const button = buttons.get(id);
  if (!button?.lastChild) return;
  if (button.textContent !== label) button.lastChild.textContent = label;
  button.classList.toggle("is-primary", isLit);
  button.hidden = false;
}
