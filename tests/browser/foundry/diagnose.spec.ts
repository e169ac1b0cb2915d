import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, closeWindows, expect, expectAccessible, previewOnly, ready, test } from "../support";
import { sabotage, SABOTAGES } from "../support/sabotage";
import { holdTimers, shortenTimers } from "../support/timers";

/** How long a check may take, how long it waits for Foundry, and how long a sweep listens for a live run. */
const [DEADLINE, PATIENCE, SILENCE] = [15_000, 4000, 5000];

const diagnose = (page: Page, names?: string[]) =>
  page.evaluate((wanted) => game.system.api.diagnose(wanted), names);
const failures = (results) => results.filter(({ ok }) => !ok);
const detailOf = (results, wanted: string) => results.find(({ name }) => name === wanted).detail;

/** All that the server has stored. */
async function storedWorld(page: Page) {
  // Each tab notes what its user has seen, soon after it joins.
  const json = await page.evaluate(async () => {
    while (game.users.some((user) => user.active && !user.getFlag("spark-rpg", "seen")))
      await new Promise((next) => Hooks.once("updateUser", next));
    const kinds = [
      "Actor",
      "Item",
      "ChatMessage",
      "Scene",
      "Macro",
      "Combat",
      "JournalEntry",
      "Setting",
      "User",
    ];
    const read = (kind) => CONFIG.DatabaseBackend.get(getDocumentClass(kind), { query: {} });
    // Playwright is slow to pass objects out of a page.
    return JSON.stringify((await Promise.all(kinds.map(read))).flat().map((document) => document.toObject()));
  });
  return JSON.parse(json);
}

/** From now on, notes each window, notification and message that shows, and any sight of a scratch document. */
async function watchScreen(page: Page) {
  await page.evaluate(() => {
    const all = ".application, .notification, .chat-message";
    const before = new Set(document.querySelectorAll(all));
    const seen = (globalThis.seen = new Set());
    new MutationObserver(() => {
      for (const element of document.querySelectorAll(all)) {
        if (!before.has(element) && element.checkVisibility({ visibilityProperty: true }))
          seen.add(element.className);
      }
      if (!game.user.isGM && document.body.textContent.includes("safe to delete"))
        seen.add("a scratch document");
    }).observe(document.body, { childList: true, subtree: true });
  });
  return () => page.evaluate(() => [...seen]);
}

async function openFromSettings(page: Page) {
  await page.evaluate(() => ui.sidebar.changeTab("settings", "primary"));
  await button(page, "Check this installation").click();
  return page.locator("#spark-diagnose");
}

test("every check passes during a game, unseen, and leaves the world as it was @both", async ({
  world,
  contrary,
}) => {
  const [gm, player] = await world.guideTable(1);
  await gm.evaluate(async () => void (await Scene.create({ name: "The dojo", active: true })));
  await Promise.all(
    [gm, player].map((page) => page.evaluate(async () => void (await game.system.api.table.open()))),
  );
  const before = await storedWorld(gm);
  const screens = await Promise.all([gm, player].map(watchScreen));

  const results = await diagnose(gm);

  expect(failures(results)).toEqual([]);
  expect(results.filter(({ detail }) => detail.startsWith("Not tried")).map(({ name }) => name)).toEqual([
    "chatMode",
  ]);
  expect(await storedWorld(gm)).toEqual(before);
  expect(await Promise.all(screens.map((seen) => seen()))).toEqual([[], []]);
  const names = results.map(({ name }) => name);
  expect(Object.keys(SABOTAGES)).toEqual(names);
  const page = readFileSync("docs/foundry.md", "utf8");
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  await world.leave(player);
  await closeWindows(gm);

  await test.step("it says which way this Foundry goes", async () => {
    if (world.options.url) return;
    await gm.evaluate(() =>
      game.settings.set(
        "core",
        ...(game.release.generation < 14 ? ["rollMode", "gmroll"] : ["messageMode", "gm"]),
      ),
    );
    const found = await diagnose(gm, ["oddNumbers", "emptyUpdates", "chatMode", "styleLayer"]);
    const ways = contrary
      ? ["doesn’t correct it", "sends it", "gives it the mode", "“core”"]
      : ["rounds it", "drops it", "leaves it public", "“system”"];
    expect(found.slice(0, -1).map(({ detail }) => detail)).toEqual(
      ways.map((way) => expect.stringContaining(way)),
    );
  });

  await test.step("a run in another tab is left alone, however slow it is", async () => {
    await sabotage(gm, () => {
      const held = new Promise((resolve) => (globalThis.release = resolve));
      wrap(Roll.prototype, "evaluate", (evaluate) => held.then(evaluate));
    });
    const second = await world.secondTab(gm);
    const endSweep = await holdTimers(second, SILENCE);
    const slow = diagnose(gm, ["updates", "appendedRolls"]);
    await second.waitForFunction(() => game.messages.size === 1);
    await second.evaluate(async () => {
      const [{ id }] = game.macros.contents;
      const begun = new Promise((resolve) => Hooks.once("createMacro", resolve));
      globalThis.quick = game.system.api.diagnose(["updates", "appendedRolls"]);
      await begun;
      // The quick run is listening by now, so it hears this sign of life too.
      await new Promise((heard) => Hooks.on("updateMacro", (macro) => void (macro.id === id && heard())));
    });
    await endSweep();
    expect(failures(await second.evaluate("quick"))).toEqual([]);
    await gm.evaluate(() => release());
    expect(failures(await slow)).toEqual([]);
  });
});

test("each check fails when what it tries is broken, and still leaves the world as it was", async ({
  world,
}) => {
  previewOnly();
  const [gm] = await world.guideTable(1);
  const before = await storedWorld(gm);
  const endSweep = await holdTimers(gm, SILENCE);
  // What has been broken doesn't come, however long a check waits for it.
  await shortenTimers(gm, PATIENCE, 500);

  for (const [name, how] of Object.entries(SABOTAGES)) {
    const undo = await sabotage(gm, how);
    const results = await diagnose(gm, [name === "cleanUp" ? "updates" : name]);
    await undo();
    expect
      .soft(
        failures(results).map((result) => result.name),
        name,
      )
      .toEqual([name]);
    // What could not be removed is swept up by the next run.
    if (name === "cleanUp") {
      await gm.evaluate(() => void game.system.api.diagnose([]).then(() => (globalThis.isSwept = true)));
      await expect.poll(() => endSweep().then(() => gm.evaluate(() => globalThis.isSwept))).toBe(true);
    }
    expect(await storedWorld(gm), name).toEqual(before);
  }
});

test("a run in an empty world leaves nothing, even if it hangs or is cut off", async ({ world }) => {
  previewOnly();
  const gm = await world.join("Gamemaster");
  await closeWindows(gm);
  const before = await storedWorld(gm);
  const count = () => gm.evaluate(() => game.actors.size + game.messages.size + game.macros.size);

  await test.step("it activates no scene and no Setting, and says what it couldn't try", async () => {
    await gm.evaluate(() => {
      globalThis.made = [];
      for (const kind of ["Actor", "Scene"]) Hooks.on(`create${kind}`, ({ type }) => made.push(type ?? kind));
    });
    const results = await diagnose(gm);
    expect(failures(results)).toEqual([]);
    expect(detailOf(results, "socketSender")).toMatch(/^Not tried: nobody else is connected/);
    expect(await gm.evaluate(() => [...new Set(made)])).toEqual(["face"]);
  });

  const passDeadline = await holdTimers(gm, DEADLINE);
  await sabotage(gm, () =>
    wrap(Roll.prototype, "evaluate", () => new Promise(() => (globalThis.isHung = true))),
  );

  await test.step("a check that hangs fails at its deadline, and the rest go on", async () => {
    const results = diagnose(gm, ["appendedRolls", "fonts"]);
    await gm.waitForFunction(() => globalThis.isHung);
    await passDeadline();
    expect(failures(await results)).toEqual([
      { name: "appendedRolls", ok: false, detail: "It hadn’t finished after 15 seconds." },
    ]);
    expect(await storedWorld(gm)).toEqual(before);
  });

  await test.step("what a run leaves when its tab reloads is swept up", async () => {
    await gm.evaluate(() => void game.system.api.diagnose(["updates", "appendedRolls"]));
    await expect.poll(count).toBe(3);
    await gm.reload();
    await ready(gm);
    expect(await count()).toBe(3);
    await expect.poll(count).toBe(0);
  });
});

test.describe(() => {
  test.use({ worldOptions: { seed: "guide", routePrefix: "zanzibar", modules: ["companions/dist"] } });

  test("the window explains a failure, and its report holds nothing of the campaign", async ({ world }) => {
    previewOnly();
    const gm = await world.join("Gamemaster", { permissions: ["clipboard-read", "clipboard-write"] });
    await gm.evaluate(async () => {
      Object.assign(game.world, { id: "zanzibar", title: "Zanzibar" });
      await game.user.update({ name: "Zanzibar's GM" });
      for (const actor of game.actors) await actor.update({ name: `Zanzibar ${actor.name}` });
      await ChatMessage.create({ content: "To Zanzibar!" });
    });
    await sabotage(gm, () => {
      hook("preUpdateActor", (_actor, { system }) => void system?.strengths?.fill("Zanzibar"));
      wrap(document.fonts, "load", () => Promise.reject(`${game.user.name} may not.`));
      wrap(game.items, "fromCompendium", () => {
        throw Object.assign(new TypeError("See /modules/zanzibar/notes.js:1"), { name: "ZanzibarError" });
      });
    });
    await closeWindows(gm);

    const window = await openFromSettings(gm);
    await window.locator("button", { hasText: "Copy the report" }).click({ timeout: 60_000 });

    await expect(window.getByRole("status")).toHaveText("Something doesn’t work as Spark expects");
    await expect(window.locator(".is-failed").first()).toContainText("Quick start may not work.");
    const report = await gm.evaluate(() => navigator.clipboard.readText());
    expect(report).toMatch(
      /^Spark: \d.*\nFoundry: 13.*\nBrowser: .*Chrome[^]*Active modules: spark-companions \d/,
    );
    expect(report).toContain("- [FAILED] updates: Not as expected: Actor.system.strengths.0");
    expect(report).toMatch(/\[FAILED\] importing: .*\(TypeError, systems\/spark-rpg\/chunks\//);
    expect(report).toContain("- [not tried] socketSender");
    expect(report + (await window.textContent())).not.toMatch(/zanzibar/i);
    await expectAccessible(gm, "#spark-diagnose");
  });
});
