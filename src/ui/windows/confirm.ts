import { t } from "../../foundry/i18n";
import { renderChild } from "../../foundry/version";
import { windowOf } from "./opening";

/**
 * Asks before a step that can't be taken back. `action` is the label of the button that says yes.
 * The question opens in the same browser window as `control`, which may have been detached.
 */
export function confirmed(action: string, question: string, control?: HTMLElement): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const dialog = new foundry.applications.api.DialogV2({
      classes: ["sp-question"],
      window: { title: action },
      position: { width: 400 },
      content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
      buttons: [
        { action: "yes", label: action, icon: "fa-solid fa-check" },
        { action: "no", label: t("Common.Cancel"), icon: "fa-solid fa-xmark", default: true },
      ],
      submit: (answer) => {
        resolve(answer === "yes");
        return Promise.resolve();
      },
    });
    dialog.addEventListener("close", () => resolve(false));
    renderChild(windowOf(control), dialog).catch(reject);
  });
}

/**
 * Asks before what a control does. An icon button's label is a whole sentence, so its dialog says only Delete or
 * Remove.
 */
export function confirmedFor(control: HTMLElement, question: string): Promise<boolean> {
  const word = control.querySelector(".sp-icon-delete") ? "Common.Delete" : "Common.Remove";
  const action = control.matches(".is-icon, .sp-chip") ? t(word) : control.textContent.trim();
  return confirmed(action, question, control);
}
