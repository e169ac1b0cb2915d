import type { Page } from "@playwright/test";

/**
 * From now until it reloads, a tab's timers of exactly this length wait for the returned function, which ends those
 * that are running. So a test needn't sit out a deadline, and a slow machine can't pass one by chance.
 */
export async function holdTimers(page: Page, milliseconds: number) {
  const held = await page.evaluateHandle((length) => {
    const { setTimeout: start, clearTimeout: stop } = globalThis;
    const actions = new Map();
    globalThis.setTimeout = (action, delay, ...args) => {
      if (delay !== length) return start(action, delay, ...args);
      const id = start(() => undefined);
      actions.set(id, action);
      return id;
    };
    globalThis.clearTimeout = (id) => (actions.delete(id), stop(id));
    return actions;
  }, milliseconds);
  return () =>
    held.evaluate((actions) => {
      for (const [id, action] of [...actions]) if (actions.delete(id)) action();
    });
}

/** From now on, and after each reload, a tab's timers of exactly this length take the shorter one. */
export async function shortenTimers(page: Page, milliseconds: number, to = 0) {
  const shorten = ([length, shorter]: number[]) => {
    const { setTimeout: start } = globalThis;
    globalThis.setTimeout = (action, delay, ...args) =>
      start(action, delay === length ? shorter : delay, ...args);
  };
  await page.addInitScript(shorten, [milliseconds, to]);
  await page.evaluate(shorten, [milliseconds, to]);
}
