import type { Page } from "@playwright/test";
import { companionCast } from "../../../scripts/demo/companions";
import { button, closeWindows, expect } from "./index";
import type { World } from "./world";

/** The GM's tab, in a world that has the examples. */
export async function gmOf(world: World, options = {}) {
  const gm = await world.join("Gamemaster", options);
  const ids = await gm.evaluate(() => [1, 2].map((seat) => game.users.getName(`Player ${seat}`).id));
  await gm.evaluate(
    async (cast) => void (await Actor.createDocuments(cast, { keepId: true })),
    companionCast(ids),
  );
  await closeWindows(gm);
  return gm;
}

export const cards = (page: Page) => page.locator("#chat .sc-card");
export const card = (page: Page) => cards(page).last();
export const group = (scope, name: string) => scope.getByRole("group", { name, exact: true });
export const confirm = (page: Page, name: string) =>
  button(page.locator(".application.dialog"), name).click();

/** Waits on an actor's stored `system`. The actor may not be there yet, or not yet have that name. */
export function stored(page: Page, name: string) {
  return expect.poll(() =>
    page.evaluate((wanted) => game.actors.getName(wanted)?.toObject().system ?? {}, name),
  );
}

/** The chat as its export reads it: each message's stored text, on one line. */
export function storedChat(page: Page) {
  return page.evaluate(() =>
    game.messages.map(({ content }) => {
      const { body } = new DOMParser().parseFromString(content, "text/html");
      return body.textContent.replace(/\s+/g, " ");
    }),
  );
}
