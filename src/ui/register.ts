import { helpers } from "./helpers";
import { showLaunchers } from "./launcher";

export function registerUi(): void {
  for (const [name, helper] of Object.entries(helpers)) Handlebars.registerHelper(name, helper);
  Hooks.on("renderChatLog", (_log, element) => showLaunchers(element));
}
