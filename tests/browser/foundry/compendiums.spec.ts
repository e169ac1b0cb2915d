import type { Page } from "@playwright/test";
import { button, closeWindows, expect, loadDice, previewOnly, ready, test } from "../support";

const SETTINGS = {
  NeoNihon: "NeoNihon",
  "Quiet Revolution": "Quiet Revolution",
  "Elemental Kingdom": "The Elemental Kingdom",
};

/** Opens a compendium from the sidebar. */
async function browse(page: Page, label: string) {
  await button(page.locator("#sidebar-tabs"), "Compendiums").click();
  await page.locator("#compendium button", { hasText: label }).click();
  return page.locator(".application.compendium", { hasText: label });
}

const actorsOf = (page: Page, type: string) =>
  page.evaluate(
    (wanted) => game.actors.filter((actor) => actor.type === wanted).map(({ name }) => name),
    type,
  );

test("no pack loads at start-up; each setting imports, a link opens and a table draws", async ({ world }) => {
  previewOnly();
  const gm = await world.join("Gamemaster");
  await closeWindows(gm);
  const fetched: string[] = [];
  gm.on("request", (request) => void (request.url().includes("/packs/") && fetched.push(request.url())));

  for (const [label, title] of Object.entries(SETTINGS)) {
    const pack = await browse(gm, `${label}: Setting and Characters`);
    await button(pack, `Import ${title}`).first().click();
    await expect.poll(() => actorsOf(gm, "setting")).toContain(title);
    expect(await gm.evaluate((name) => game.actors.getName(name).items.size, title)).toBe(4);
  }
  // The Setting in play reads its own packs once, for its places.
  await gm.waitForFunction(() => game.actors.getName("NeoNihon").system.table.places.length > 0);
  const packs = fetched.splice(0).map((url) => url.split("spark-rpg.")[1]);
  expect(packs).toEqual([...new Set(packs)]);
  expect(packs.filter((pack) => !pack.startsWith("neonihon")).sort()).toEqual([
    "elemental-kingdom-actors",
    "quiet-revolution-actors",
  ]);
  await gm.reload();
  await ready(gm);
  await gm.waitForLoadState("networkidle");
  expect(fetched).toEqual([]);

  await button(await browse(gm, "Spark: Rules and Manual"), /^Spark: Rules/).click();
  const page = gm.locator(".journal-sheet article");
  await page.locator(".content-link", { hasText: /^Conflict$/ }).click();
  await expect(page.getByRole("heading").first()).toHaveText("Conflict");
  await expect(page.locator(".content-link.broken")).toHaveCount(0);

  for (const window of [".journal-sheet", ".application.compendium"])
    await gm.locator(`${window} [data-action="close"]`).dispatchEvent("click");
  await loadDice(gm, [3]);
  await button(gm.locator("#compendium"), "Spark: Tables for Any Setting").click();
  await button(gm.locator(".application.compendium"), /^Genres/).click();
  await gm.locator("button", { hasText: "Draw a result (1d20)" }).click();
  await expect(gm.locator("#chat")).toContainText("Cyberpunk");
});
