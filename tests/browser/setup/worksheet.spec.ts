import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, test } from "../support";
import { enter, reload } from "../support/saving";
import { click, heading, next, setupOf } from "../support/setup";

test.use({ worldOptions: { collapsed: true } });

const field = (page: Page, label: string) => setupOf(page).getByLabel(label, { exact: true });

async function add(page: Page, label: string, text: string) {
  await enter(field(page, label), text);
  await expect(field(page, label)).toHaveValue("");
}

test("two people type on one worksheet at once", async ({ world }) => {
  const [gm, ana] = await Promise.all(["Gamemaster", "Player 1"].map((user) => world.join(user)));
  await expectAccessible(gm);
  await click(gm, "Make our own setting");
  await expect(heading(ana)).toContainText("boundaries");
  await next(gm, "media");
  await Promise.all([
    add(gm, "A book, film, game or song", "Moby-Dick"),
    add(ana, "A book, film, game or song", "Metropolis"),
  ]);
  await next(gm, "inspirations");
  await field(ana, "What you like about it").fill("Machines that");
  await add(gm, "What you like about it", "Obsession");
  await ana.keyboard.type(" eat\n");
  await expect(field(ana, "What you like about it")).toHaveValue("");
  await next(gm, "genre");
  // The field is saved by the very click that needs it.
  await field(gm, "Genre").fill("Sea story");
  await button(setupOf(gm), /^Next$/).click({ force: true });
  await add(ana, "A Fact", "Whales are engines");
  await expect(setupOf(gm).locator(".sp-worksheet-line .sp-chip")).toHaveText([
    "Obsession",
    "Machines that eat",
  ]);
  await expectAccessible(gm);
});

test("a published setting's Factions stay chosen through a reload", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  await click(gm, "Choose step by step: NeoNihon");
  await next(gm, "Pick three Beliefs");
  await click(gm, "Choose: Technology");
  await click(gm, /^Factions/);
  await click(gm, "Choose: Moto Bio");
  await expect(button(setupOf(gm), /^Chosen/)).toHaveCount(1);
  await reload(gm);
  await expect(button(setupOf(gm), /^Chosen/)).toHaveCount(1);
  await expectAccessible(gm);
});
