import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { idOf } from "../../../scripts/demo/cast";
import { World, type WorldOptions } from "./world";

export { expect, idOf };
export { ready } from "./world";

export const test = base.extend<{
  generation: 13 | 14;
  contrary: boolean;
  worldOptions: WorldOptions;
  world: World;
}>({
  generation: [13, { option: true }],
  contrary: [false, { option: true }],
  worldOptions: [{}, { option: true }],
  world: async ({ browser, generation, contrary, worldOptions }, use) => {
    const world = new World(browser, { generation, contrary, url: process.env.FOUNDRY_URL, ...worldOptions });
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

const THEMES = [
  { page: "light", windows: "" },
  { page: "dark", windows: "" },
  { page: "dark", windows: "light" },
];

/** No WCAG 2.2 AA violation in any of Spark's elements on the page, in the light, dark and mixed themes. */
export async function expectAccessible(page: Page) {
  for (const [index, theme] of THEMES.entries()) {
    await page.evaluate(({ page: outer, windows: inner }) => {
      for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === outer);
      for (const { classList } of document.querySelectorAll(".application.spark")) {
        for (const name of ["themed", "theme-light"]) classList.toggle(name, inner === "light");
      }
    }, theme);
    const axe = new AxeBuilder({ page })
      .include(".spark")
      .setLegacyMode()
      .options({ resultTypes: ["violations"] });
    // Only colours differ between themes.
    if (index === 0) axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
    else axe.withRules(["color-contrast"]);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect(found, JSON.stringify(theme)).toEqual([]);
  }
}
