import type { Locator, Page } from "@playwright/test";
import { button, expect, uuid } from "./index";

const CARD = ".spark-card";

/** The latest Conflict card in a user's chat log. */
export const cardIn = (page: Page) => page.locator(`#chat ${CARD}`).last();
/** The copy that has the form: on the Table if that is open, or else in its own window. */
export const cardWindow = (page: Page) => page.locator(`:is(#spark-conflict, #spark-table) ${CARD}`);
export const side = (card: Locator, name: string) => card.getByRole("group", { name, exact: true });
export const status = (card: Locator) => card.locator('[data-key="status"]');
export const scores = (card: Locator) => card.locator(".sp-side-score");
export const scoreOf = (card: Locator, name: string) => scores(side(card, name));
export const wordsIn = (card: Locator) => card.locator(".sp-side-words");
export const odds = (card: Locator) => card.getByRole("img", { name: /^Odds/ });
export const declaration = (page: Page) => cardWindow(page).getByLabel(/happens if you win/);

/** Opens the Conflict's window, by its key. */
export async function showWindow(page: Page) {
  await expect(cardIn(page)).toBeAttached();
  await page.keyboard.press("Shift+X");
  await expect(cardWindow(page)).toBeVisible();
  return cardWindow(page);
}

export function closeWindow(page: Page) {
  return page.evaluate(
    async () => void (await foundry.applications.instances.get("spark-conflict")?.close()),
  );
}

/** Declares in the window. From a card in the chat, it opens the window first, and closes it afterwards. */
export async function declare(card: Locator, text: string, attribute: string, talents: string[] = []) {
  const page = card.page();
  const isInChat = await card.evaluate((it) => !it.closest("#spark-conflict, #spark-table"));
  if (isInChat) await button(card, /^(Declare|Finish the change)…/).click();
  const form = cardWindow(page);
  await declaration(page).fill(text);
  await button(form.locator(".sp-attribute-picker"), attribute).click();
  for (const talent of talents) await button(form, talent).click();
  await button(form, /^Declare d/).click();
  await expect(wordsIn(card).filter({ hasText: text })).toBeVisible();
  if (isInChat) await closeWindow(page);
}

/** A Conflict driven through the public API. Commands name the guide's cast by name. */
export async function openConflict(gm: Page) {
  const id = await gm.evaluate(() => game.system.api.conflict.open());
  /** Sends commands in turn, once the tab has the card. Resolves with the first refusal's message, or nothing. */
  const attemptAll = async (page: Page, commands: object[]) => {
    if (page !== gm) await page.waitForFunction((wanted) => game.messages.has(wanted), id);
    return page.evaluate(
      async ([card, all]) => {
        try {
          for (const command of all) await game.system.api.conflict.send(card, command);
        } catch (error) {
          return error.message;
        }
      },
      [id, commands],
    );
  };
  const attempt = (page: Page, type: string, actor?: string, fields: object = {}) =>
    attemptAll(page, [{ type, actor: actor && uuid(actor), ...fields }]);
  const send = async (...command: Parameters<typeof attempt>) =>
    expect(await attempt(...command)).toBeUndefined();
  return {
    id,
    attempt,
    send,
    view: (page = gm) => page.evaluate((card) => game.system.api.conflict.view(card), id),
    /** The GM declares for each, with Mind, and types in the faces that are given. */
    async between(faces: Record<string, number | null>) {
      const sides = Object.entries(faces).map(([name, face]) => ({ actor: uuid(name), name, face }));
      const commands = [
        ...sides.map(({ actor, name }) => ({
          type: "declare",
          actor,
          text: `${name} prevails`,
          attribute: "mind",
        })),
        ...sides.filter(({ face }) => face).map(({ actor, face }) => ({ type: "roll", actor, face })),
      ];
      expect(await attemptAll(gm, commands)).toBeUndefined();
    },
  };
}
