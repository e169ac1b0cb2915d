import type { Locator, Page } from "@playwright/test";
import { button, expect, loadDice } from "./index";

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

/** Frames a scene by clicks. `faces` are for the GM, then each PC; `framers` are in the order of their picks. */
export async function frame(
  gm: Page,
  faces: number[],
  framers: Page[],
  texts = ["The village", "Raiders come", "Who stays?"],
) {
  await loadDice(gm, faces);
  await press(gm, "Roll to frame the scene");
  await press(framers[0], "Pick the Platform");
  await expect(statusAt(framers[1])).toContainText(/Your move.*pick/);
  await press(framers[1], "Pick the Tilt");
  for (const [index, part] of ["Platform", "Tilt", "Question"].entries()) {
    await tableOf(framers[index]).getByRole("textbox", { name: part }).fill(texts[index]);
    await press(framers[index], `Save the ${part}`);
  }
  await expect(statusAt(gm)).toContainText("say what happens");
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
