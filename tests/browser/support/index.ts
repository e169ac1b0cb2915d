import path from "node:path";
import { test as base, type Locator, type Page } from "@playwright/test";
import { idOf } from "../../../scripts/demo/cast";
import { Browsers } from "./browsers";
import { expect } from "./expect";
import { World, type WorldOptions } from "./world";

export { expect, idOf };
export { expectAccessible } from "./accessibility";
export { ready } from "./world";

export const test = base.extend<
  { generation: 13 | 14; contrary: boolean; worldOptions: WorldOptions; world: World },
  { browsers: Browsers }
>({
  generation: [13, { option: true }],
  contrary: [false, { option: true }],
  worldOptions: [{}, { option: true }],
  browsers: [({ browser }, use) => use(new Browsers(browser)), { scope: "worker" }],
  world: async ({ browser, browsers, generation, contrary, worldOptions }, use, { project }) => {
    const options = { generation, contrary, url: process.env.FOUNDRY_URL, ...worldOptions };
    // Playwright empties this folder before each run, so no seed outlives its build.
    const seeds = path.join(project.outputDir, "seeds", project.name);
    const world = new World(browser, options, options.url ? {} : { browsers, seeds });
    try {
      await use(await world.start());
      expect(world.errors).toEqual([]);
    } finally {
      await world.close();
    }
  },
});

/** For a test that needs the preview host itself: to restart it, or to use its own interface. */
export const previewOnly = () => test.skip(Boolean(process.env.FOUNDRY_URL), "Needs the preview host.");

/** The UUID of one of the guide's cast. */
export const uuid = (name: string) => `Actor.${idOf(name)}`;

/** Makes the next dice that this tab rolls show these faces. */
export function loadDice(page: Page, faces: number[]) {
  return page.evaluate((queue) => {
    const { prototype } = foundry.dice.terms.Die;
    prototype.fairFace ??= prototype.randomFace;
    prototype.randomFace = function () {
      return queue.shift() ?? this.fairFace();
    };
  }, faces);
}

/** An actor's stored `system`, as this tab has it. */
export function systemOf(page: Page, name: string) {
  return page.evaluate((wanted) => game.actors.getName(wanted).toObject().system, name);
}

export async function update(page: Page, name: string, changes: object) {
  await page.evaluate(
    async ([wanted, data]) => void (await game.actors.getName(wanted).update(data)),
    [name, changes],
  );
}

export async function openSheet(page: Page, name: string) {
  const id = await page.evaluate(
    async (wanted) => (await game.actors.getName(wanted).sheet.render({ force: true })).id,
    name,
  );
  return page.locator(`[id="${id}"]`);
}

export function closeWindows(page: Page) {
  return page.evaluate(async () => {
    const windows = [...foundry.applications.instances.values()].filter(({ element }) =>
      element?.matches(".spark"),
    );
    await Promise.all(windows.map((window) => window.close()));
  });
}

export const button = (scope: Locator | Page, name: string | RegExp) => scope.getByRole("button", { name });
export const notice = (page: Page) => page.locator("#notifications .notification");

/** Presses a disabled control. A forced press doesn't wait for a card that is being replaced, so it is tried again. */
export function pressDisabled(control: Locator, how: "click" | "tap" = "click") {
  return expect(() => control[how]({ force: true })).toPass({ timeout: 15_000 });
}

/** Drops a document, as from a directory or a compendium. */
export async function drop(target: Locator, data: { type: string; uuid: string }) {
  const dataTransfer = await target.page().evaluateHandle((json) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", json);
    return transfer;
  }, JSON.stringify(data));
  await target.dispatchEvent("drop", { dataTransfer });
}
