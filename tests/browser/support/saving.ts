import type { Locator, Page } from "@playwright/test";
import { ready } from "./index";

export const unsaved = (scope: Locator) => scope.locator(".sp-unsaved");
export const influence = (sheet: Locator) => sheet.getByRole("spinbutton", { name: "Influence" });
export const reload = (page: Page) => page.reload().then(() => ready(page));

export async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

/** Does what a module may do: refuses this tab's updates of actors, until the returned function is called. */
export async function vetoUpdates(page: Page) {
  const id = await page.evaluate(() => Hooks.on("preUpdateActor", () => false));
  return () => page.evaluate((hook) => Hooks.off("preUpdateActor", hook), id);
}

/** Shows copies of a module's card with one form. Its commands stay on their way until `globalThis.land()`. */
export async function showCard(page: Page, copies: number) {
  await page.evaluate(async (count) => {
    const { makeCard, sendFrom } = await game.system.api.extension.loadKit();
    const message = game.messages.contents[0] ?? (await ChatMessage.create({ content: "A card" }));
    const html = () => `<div data-form><input name="words" aria-label="Words">
      <button data-action="say" data-command="{}">Say</button></div>`;
    const say = (_message, control) =>
      sendFrom(control, () => new Promise((land) => (globalThis.land = land)));
    const holder = Object.assign(document.createElement("div"), { id: "copies" });
    holder.style.cssText = "position: fixed; top: 0; z-index: 9999";
    for (let copy = 0; copy < count; copy++)
      holder.append(makeCard(message, { html, isLive: () => false, actions: { say } }));
    document.body.append(holder);
  }, copies);
  return page.locator("#copies");
}
