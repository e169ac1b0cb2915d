import type { Locator, Page } from "@playwright/test";
import { closeWindows, expect, openSheet, ready, test } from "../support";

/** Foundry's steps: 5 is a root font of 16 px, and 8 is one of 24 px. */
const setFontScale = (page: Page, fontScale: number) =>
  page.evaluate(async (scale) => {
    await game.settings.set("core", "uiConfig", {
      ...game.settings.get("core", "uiConfig"),
      fontScale: scale,
    });
  }, fontScale);

/** A window takes its size when it is first opened, so each font size gets a fresh page. */
async function reloadAt(page: Page, fontScale: number) {
  await setFontScale(page, fontScale);
  await page.reload().then(() => ready(page));
}

/** The font size of each piece of text in a window, and the text that spills out of its side. */
const measure = (window: Locator) =>
  window.locator(".window-content").evaluate((content) => {
    const frame = content.getBoundingClientRect();
    const texts = [...content.querySelectorAll(":not(svg *, prose-mirror *, option)")].filter((element) => {
      const hasText = [...element.childNodes].some(
        (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
      );
      return (hasText || element.matches("input, textarea")) && element.checkVisibility();
    });
    return {
      sizes: texts.map((element) => parseFloat(getComputedStyle(element).fontSize)),
      spilling: texts
        .filter((it) => it.getBoundingClientRect().right > frame.right + 1)
        .map((it) => it.outerHTML),
    };
  });

async function opened(page: Page, feature: string) {
  await page.evaluate((name) => game.system.api[name].open(), feature);
  return page.locator(`#spark-${feature}`);
}

async function measureAll(page: Page, windows: Record<string, () => Promise<Locator>>) {
  const found = {};
  for (const [name, open] of Object.entries(windows)) {
    const window = await open();
    await expect(window, name).toBeInViewport({ ratio: 1 });
    found[name] = { ...(await measure(window)), width: (await window.boundingBox()).width };
    await closeWindows(page);
  }
  return found;
}

test("at a font size of 24 px, the text of every window grows by half and still fits", async ({ world }) => {
  const gm = await world.join("Gamemaster", { collapsed: true, viewport: { width: 2560, height: 1440 } });
  const sheetOf = async (type: string) =>
    openSheet(
      gm,
      await gm.evaluate((wanted) => game.actors.find((actor) => actor.type === wanted).name, type),
    );

  const welcome = { setup: () => opened(gm, "setup") };
  const inPlay = {
    table: () => opened(gm, "table"),
    map: () => opened(gm, "map"),
    chronicle: () => opened(gm, "chronicle"),
    pc: () => sheetOf("pc"),
    setting: () => sheetOf("setting"),
    face: () => sheetOf("face"),
  };

  const small = await measureAll(gm, welcome);
  await gm.evaluate(() => game.system.api.setup.quickStart({ setting: "neonihon", players: 3 }));
  Object.assign(small, await measureAll(gm, inPlay));
  await reloadAt(gm, 8);
  const large = await measureAll(gm, inPlay);
  await gm.evaluate(async () => void (await Actor.deleteDocuments([...game.actors.keys()])));
  Object.assign(large, await measureAll(gm, welcome));

  const distinct = (sizes: number[]) => [...new Set(sizes.map((size) => size.toFixed(1)))].sort();
  for (const name of Object.keys(small)) {
    const grown = small[name].sizes.map((size) => size * 1.5);
    expect.soft(distinct(large[name].sizes), name).toEqual(distinct(grown));
    expect.soft(large[name].spilling, name).toEqual([]);
    expect.soft(large[name].width, name).toBeGreaterThan(small[name].width * 1.3);
  }
});
