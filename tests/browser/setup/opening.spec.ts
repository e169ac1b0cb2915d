/** From an empty world, through the opening, to the first scene. */
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, loadDice, test } from "../support";
import { click, heading, next, setupOf } from "../support/setup";
import { group, press, statusAt, tableOf } from "../support/table";

const PAGES = [
  "Where we are",
  "Our boundaries",
  "The characters",
  "What draws us in",
  "How we get there",
  "How a scene goes",
];

const tableIn = (page: Page) =>
  page.evaluate(() => game.actors.find(({ type }) => type === "setting").toObject().system.table);

/** What a quick start brought into the world, as this user may see it. */
const broughtIn = (page: Page) =>
  page.evaluate(() => {
    const notes = game.scenes.contents.flatMap((scene) => scene.notes.contents);
    return {
      npcs: game.actors.filter(({ type, visible }) => type === "majorNpc" && visible).length,
      scenes: game.scenes.size,
      isOnLanding: game.scenes.active.notes.size === 0,
      notesOpen: notes.length > 0 && notes.every((note) => note.page?.visible),
      secretJournals: game.journal.filter(({ visible }) => !visible).length,
    };
  });

async function takeFirstPc(page: Page) {
  const claim = button(setupOf(page), /^Play /).first();
  const name = (await claim.textContent()).slice("Play ".length);
  await claim.click();
  await expect(setupOf(page).getByRole("article", { name })).toBeVisible();
  return name;
}

test("NeoNihon: two people go through the opening, and frame a scene from ideas", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  await expect(button(setupOf(gm), /^3$/)).toHaveAttribute("aria-pressed", "true");
  const ana = await world.join("Player 1");
  await expect(button(setupOf(gm), /^1$/)).toHaveAttribute("aria-pressed", "true");
  await click(gm, "Content note: NeoNihon");
  await expect(setupOf(gm)).toContainText("he regrets parts of it");
  await click(gm, /^2$/);
  await click(gm, "Quick start: NeoNihon");

  await expect(heading(ana)).toHaveText(PAGES[0]);
  await expect(setupOf(gm)).toContainText("Players here: 1 of 2.");
  expect(await broughtIn(ana)).toEqual({
    npcs: 4,
    scenes: 2,
    isOnLanding: true,
    notesOpen: true,
    secretJournals: 1,
  });
  await expect(button(setupOf(ana), /for the GM only/)).toHaveCount(0);
  await next(gm, PAGES[1]);
  await expect(setupOf(ana)).toContainText("he regrets parts of it");
  await click(gm, "Choose: Hard game");
  await setupOf(ana).getByRole("textbox", { name: "Lines" }).fill("Spiders");
  await click(ana, "Add: Lines");
  await expect(group(setupOf(gm), "Lines")).toContainText("Spiders");

  await next(gm, PAGES[2]);
  await expect(setupOf(gm)).toContainText("No character yet: Player 1.");
  const name = await takeFirstPc(ana);
  await expect(setupOf(gm).getByRole("article", { name })).toContainText("Jinpachi's brother");
  await expectAccessible(ana);
  await click(ana, `We have met ${name}`);
  await click(gm, "Join as a Major NPC: Hotaru88");
  for (const title of PAGES.slice(3, 5)) await next(gm, title);
  await expect(setupOf(ana)).toContainText("nobody will make way for a Kensei");
  await next(gm, PAGES[5]);
  await click(gm, "Frame the first scene");

  await test.step("the second half of a double click reaches nothing on the Table", async () => {
    await expect(tableOf(gm)).toBeVisible();
    await gm.evaluate(() => document.addEventListener("click", () => (globalThis.wasClicked = true), true));
    await button(tableOf(gm), "Please try another way").hover();
    await gm.mouse.down({ clickCount: 2 });
    await gm.mouse.up({ clickCount: 2 });
    expect(await gm.evaluate(() => globalThis.wasClicked)).toBeUndefined();
  });

  await loadDice(gm, [6, 1]);
  await press(ana, "Roll to frame the scene");
  await press(gm, "Pick the Platform");
  await press(ana, "Pick the Tilt");
  for (const [page, part] of [
    [gm, "Platform"],
    [ana, "Tilt"],
    [gm, "Question"],
  ]) {
    const box = group(tableOf(page), part);
    await button(box, "Get an idea").click();
    await expect(box).toContainText("A ticket for the dead");
    await expect(box.getByRole("textbox")).toHaveValue("");
    await button(box, "Use this").click();
    await press(page, `Save the ${part}`);
  }
  await expect(statusAt(ana)).toContainText("say what happens");
  expect(await tableIn(ana)).toMatchObject({
    roster: [{ name }],
    boundaries: { game: "hard", lines: ["Spiders"] },
    scene: { question: { text: "Does the coffin stay at the gate?" } },
  });
  expect((await broughtIn(ana)).npcs).toBe(5);
});
