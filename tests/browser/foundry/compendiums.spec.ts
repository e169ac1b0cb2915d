import type { Page } from "@playwright/test";
import { button, drop, expect, loadDice, openSheet, previewOnly, ready, test, update } from "../support";
import { cardIn, declare, showWindow, status } from "../support/card";

const SETTINGS = {
  NeoNihon: "NeoNihon",
  "Quiet Revolution": "Quiet Revolution",
  "Elemental Kingdom": "The Elemental Kingdom",
};

/** Opens a compendium from the sidebar. */
async function browse(page: Page, label: string) {
  await button(page, "Compendiums").click();
  await button(page.locator("#compendium"), label).click();
  return page.locator(".application.compendium", { hasText: label });
}

/** What dragging a compendium's entry carries. */
function packed(page: Page, pack: string, name: string) {
  return page.evaluate(
    ([id, wanted]) => {
      const { index, documentName } = game.packs.get(`spark-rpg.${id}`);
      return { type: documentName, uuid: index.getName(wanted).uuid };
    },
    [pack, name],
  );
}

async function importActor(page: Page, name: string) {
  await page.evaluate(async (wanted) => {
    const pack = game.packs.get("spark-rpg.neonihon-actors");
    await game.actors.importFromCompendium(pack, pack.index.getName(wanted)._id);
  }, name);
}

const actorsOf = (page: Page, type: string) =>
  page.evaluate(
    (wanted) => game.actors.filter((actor) => actor.type === wanted).map(({ name }) => name),
    type,
  );

test("no pack loads at start-up; each setting imports, a link opens and a table draws", async ({ world }) => {
  previewOnly();
  const gm = await world.join("Gamemaster");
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

  await gm.reload();
  await ready(gm);
  await loadDice(gm, [3]);
  await button(await browse(gm, "Spark: Tables for Any Setting"), /^Genres/).click();
  await button(gm, "Draw a result (1d20)").click();
  await expect(gm.locator("#chat")).toContainText("Cyberpunk");
});

test("a ready PC takes a dragged Talent into a Conflict with a Face", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("Gamemaster"), world.join("Player 1")]);
  for (const name of ["NeoNihon", "Kuroda Goro", "Kurosan, Shikura Commander"]) await importActor(gm, name);
  await update(gm, "Kuroda Goro", { [`ownership.${await player.evaluate(() => game.user.id)}`]: 3 });
  await player.waitForFunction(() => game.actors.getName("Kuroda Goro")?.isOwner);

  await player.waitForFunction(() => game.actors.getName("Kurosan, Shikura Commander")?.limited);

  const sheet = await openSheet(player, "Kuroda Goro");
  await drop(sheet, await packed(player, "general-items", "Holding a Doorway"));
  await expect(sheet).toContainText("Holding a Doorway");

  await loadDice(gm, [6, 4]);
  await gm.evaluate(() => game.system.api.conflict.open());
  await declare(cardIn(player), "Nobody boards my crawler", "Body", ["Firearms", "Holding a Doorway"]);
  const window = await showWindow(gm);
  await window.getByLabel(/Speak as/).selectOption({ label: "Kurosan, Shikura Commander" });
  await declare(window, "Sesi takes its crawler back", "Body", ["Military Strategy"]);
  await button(cardIn(player), "Roll d10+5").click();
  await expect(cardIn(gm).locator(".sp-side-score").first()).toHaveText("11");
  await button(cardIn(gm), "Roll d8+3").click();
  await button(cardIn(gm), "Pass").click();
  await button(cardIn(player), "Pay 1 Influence").click();

  await expect(status(cardIn(gm))).toHaveText("Kuroda Goro wins.");
  await expect(cardIn(gm).locator(".sp-side-score")).toHaveText(["11", "7"]);
  await expect(sheet.getByRole("spinbutton", { name: "Influence" })).toHaveValue("3");
});
