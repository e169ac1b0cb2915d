import { helpers } from "./helpers";

export function registerUi(): void {
  for (const [name, helper] of Object.entries(helpers)) Handlebars.registerHelper(name, helper);
}
