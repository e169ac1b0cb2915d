/** What it takes to run the browser tests on a licensed Foundry. */
import type { Page } from "@playwright/test";

/** Logs in by the join page, whose user field differs between builds. */
export async function logIn(page: Page, url: string, user: string) {
  await page.goto(`${url.replace(/\/$/, "")}/join`);
  const field = page.locator('select[name="userid"], #join-username');
  if (await field.evaluate((element) => element.tagName === "SELECT")) {
    // A user who is already connected is greyed out.
    await field.evaluate((select) => [...select.options].forEach((option) => (option.disabled = false)));
    await field.selectOption({ label: user });
  } else await field.fill(user);
  // The other users are made by the tests, and have no password.
  const password = user === "Gamemaster" ? (process.env.FOUNDRY_PASSWORD ?? "") : "";
  await page.locator('#join-game-form input[type="password"]').fill(password);
  await page.locator('#join-game-form button[type="submit"]').click();
  await page.waitForURL(/\/game/);
}

/** Foundry starts with its sidebar folded away, and the tests click cards in the chat. */
export async function showChat(page: Page) {
  await page.evaluate(() => {
    if (!("sidebar" in ui)) return;
    ui.sidebar.changeTab("chat", "primary");
    ui.sidebar.expand();
  });
}

/** Deletes everything in the world, unless its title doesn't say that it is a scratch world. */
export async function emptyScratchWorld(gm: Page) {
  await gm.evaluate(async () => {
    if (!/scratch/i.test(game.world.title)) {
      throw new Error(
        `These tests delete everything, so they run only in a world with "scratch" in its title. This is "${game.world.title}".`,
      );
    }
    const collections = {
      ChatMessage: "messages",
      Scene: "scenes",
      Actor: "actors",
      Item: "items",
      JournalEntry: "journal",
    };
    for (const [name, collection] of Object.entries({
      ...collections,
      RollTable: "tables",
      Macro: "macros",
      Folder: "folders",
    })) {
      await getDocumentClass(name).deleteDocuments([...game[collection].keys()]);
    }
    for (const { namespace, key, scope, default: initial } of game.settings.settings.values()) {
      if (namespace === game.system.id && scope === "world") await game.settings.set(namespace, key, initial);
    }
    for (let seat = 1; seat <= 8; seat++) {
      const player = { name: `Player ${seat}`, role: 1, character: null };
      await (game.users.getName(player.name)?.update(player) ?? User.create(player));
    }
  });
}
