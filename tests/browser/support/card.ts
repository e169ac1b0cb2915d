import type { Locator, Page } from "@playwright/test";
import { button, expect, uuid } from "./index";

/** The latest Conflict card in a user's chat log. */
export const cardIn = (page: Page) => page.locator("#chat spark-card").last();
export const cardWindow = (page: Page) => page.locator("#spark-conflict spark-card");
export const side = (card: Locator, name: string) => card.getByRole("group", { name, exact: true });
export const status = (card: Locator) => card.locator('[data-key="status"]');

export async function declare(card: Locator, text: string, attribute: string, talents: string[] = []) {
  await card.getByLabel(/happens if you win/).fill(text);
  await button(card.locator(".sp-attribute-picker"), attribute).click();
  for (const talent of talents) await button(card, talent).click();
  await button(card, /^Declare d/).click();
  await expect(card.locator(".sp-side-words", { hasText: text })).toBeVisible();
}

/** A Conflict driven through the public API. Commands name the guide's cast by name. */
export async function openConflict(gm: Page) {
  const id = await gm.evaluate(() => game.system.api.conflict.open());
  const seen = (page: Page) => page.waitForFunction((wanted) => game.messages.has(wanted), id);
  /** Resolves with the refusal's message, or with nothing. */
  const attempt = async (page: Page, type: string, actor?: string, fields: object = {}) => {
    await seen(page);
    return page.evaluate(
      ([card, command]) => game.system.api.conflict.send(card, command).catch((error) => error.message),
      [id, { type, actor: actor && uuid(actor), ...fields }],
    );
  };
  const send = async (...command: Parameters<typeof attempt>) =>
    expect(await attempt(...command)).toBeUndefined();
  return {
    id,
    attempt,
    send,
    view: (page = gm) => page.evaluate((card) => game.system.api.conflict.view(card), id),
    /** The GM declares for each, with Mind, and types in the faces that are given. */
    async between(faces: Record<string, number | null>) {
      for (const name of Object.keys(faces))
        await send(gm, "declare", name, { text: `${name} prevails`, attribute: "mind" });
      for (const [name, face] of Object.entries(faces)) if (face) await send(gm, "roll", name, { face });
    },
  };
}
