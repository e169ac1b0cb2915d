import type { Page } from "@playwright/test";

export const banner = (page: Page) => page.locator(".sp-connection");

/** Marks a page, and returns what tells whether it has been reloaded since. */
export async function watchReload(page: Page) {
  await page.evaluate(() => (globalThis.isSamePage = true));
  return () => page.evaluate(() => !globalThis.isSamePage);
}
