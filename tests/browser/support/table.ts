import type { Locator, Page } from "@playwright/test";
import { button, expect } from "./index";

export { addFactions, startScene } from "./seeds";

export const tableOf = (page: Page) => page.locator("#spark-table");
export const statusAt = (page: Page) =>
  tableOf(page).locator(':is(.sp-cue, .sp-conflict.is-open) [data-key="status"]');
export const group = (scope: Locator, name: string | RegExp) =>
  scope.getByRole("group", { name, exact: true });
export const press = (page: Page, name: string | RegExp) => button(tableOf(page), name).click();

export async function openTable(page: Page) {
  await page.evaluate(() => game.system.api.table.open());
  return tableOf(page);
}

/** For a user who only sends commands: their Table stays shut, so that their tab has little to draw. */
export function hideTable(page: Page) {
  return page.evaluate(async () => {
    await game.settings.set("spark-rpg", "onMyMove", "light");
    await foundry.applications.instances.get("spark-table")?.close();
  });
}

/** Resolves with the refusal's message, or with nothing. */
export function tryTable(page: Page, type: string, fields: object = {}) {
  return page.evaluate((command) => game.system.api.table.send(command).catch((error) => error.message), {
    type,
    ...fields,
  });
}

export async function sendTable(...command: Parameters<typeof tryTable>) {
  expect(await tryTable(...command)).toBeUndefined();
}

export async function openDrawer(page: Page, id: string) {
  await tableOf(page).locator(`[data-drawer="${id}"]`).click();
  return tableOf(page).locator(".sp-drawer");
}

/** Answers the question that a button asks before a loss, and gives its words. */
export async function agree(page: Page, answer: string | RegExp) {
  const dialog = page.locator(".application.dialog");
  const words = await dialog.locator("p").innerText();
  await button(dialog, answer).click();
  return words;
}

/** Sends several commands in one call to the tab. Each is its type, or its type and its fields. */
export function sendAll(page: Page, ...commands: (string | [string, object])[]) {
  return page.evaluate(async (all) => {
    for (const [type, fields] of all.map((each) => [each].flat()))
      await game.system.api.table.send({ type, ...fields });
  }, commands);
}

/** The commands that write a scene's three parts, which starts Collaboration. */
export const writing = (text: string) =>
  ["platform", "tilt", "question"].map((part): [string, object] => ["write", { part, text }]);

/** As `toBeInViewport`, for each of many elements at once. */
export async function expectAllInView(parts: Locator, message?: string) {
  const hidden = () =>
    parts.evaluateAll(async (all) => {
      if (all.length === 0) return ["There is no such element."];
      const entries = await new Promise((resolve) => {
        const observer = new IntersectionObserver((found) => {
          observer.disconnect();
          resolve(found);
        });
        for (const element of all) observer.observe(element);
      });
      return entries.filter((it) => it.intersectionRatio < 0.99).map(({ target }) => target.textContent);
    });
  await expect.poll(hidden, message).toEqual([]);
}
