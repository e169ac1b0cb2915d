/** The preview host's own interface, and the parts of Foundry's API that lie behind it. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, closeWindows, expect, notice, previewOnly, ready, test } from "../support";

test.use({ worldOptions: { seed: "guide", collapsed: true } });
test.beforeEach(() => previewOnly());

const say = (page: Page, content: string) =>
  page.evaluate(async (text) => void (await ChatMessage.create({ content: text })), content);

const openTab = (page: Page, name: string) => button(page.locator("#sidebar-tabs"), name).click();

async function type(page: Page, text: string) {
  await page.getByLabel("Chat message").fill(text);
  await page.getByLabel("Chat message").press("Enter");
}

/** Stores a journal that only the GM may read, with the pages Harbour and Vault. */
function writeAtlas(gm: Page) {
  return gm.evaluate(async () => {
    const pages = ["Harbour", "Vault"].map((name, sort) => ({
      name,
      sort,
      text: { content: `<p>In the ${name}</p>` },
    }));
    await JournalEntry.create({ name: "Atlas", pages });
  });
}

test("the sidebar and the settings", async ({ world }) => {
  const [gm, player] = [await world.join("Gamemaster"), await world.join("Player 1")];

  await test.step("the sidebar starts collapsed, and says when that changes", async () => {
    await expect(gm.locator("#chat")).toBeHidden();
    const collapses = await gm.evaluate(() => {
      const heard = [];
      Hooks.on("collapseSidebar", (_sidebar, collapsed) => heard.push(collapsed));
      ui.sidebar.expand();
      ui.sidebar.collapse();
      ui.sidebar.changeTab("actors", "primary");
      return heard;
    });
    expect(collapses).toEqual([false, true]);
    await expect(gm.locator("#actors")).toBeHidden();

    await openTab(gm, "Chat");
    await expect(gm.locator("#chat")).toBeVisible();
  });

  await test.step("a setting's choices are a list, and a restricted menu is the GM's", async () => {
    for (const page of [gm, player]) {
      await page.evaluate(() => {
        const choices = { 1: "Slow", 2: "Fast" };
        game.settings.register("world", "pace", {
          name: "Pace",
          config: true,
          type: Number,
          default: 1,
          choices,
        });
        class Menu extends foundry.applications.api.DialogV2 {
          static DEFAULT_OPTIONS = { content: "<p>Tuned</p>" };
        }
        game.settings.registerMenu("world", "tune", { label: "Tune up", type: Menu, restricted: true });
      });
      await openTab(page, "Settings");
    }
    await player.getByLabel("Pace").selectOption("Fast");
    expect(await player.evaluate(() => game.settings.get("world", "pace"))).toBe(2);
    await expect(button(player, "Tune up")).toHaveCount(0);
    await button(gm, "Tune up").click();
    await expect(gm.getByText("Tuned")).toBeVisible();
  });

  await test.step("a condition is an effect that every client sees, and that toggles off", async () => {
    await gm.evaluate(async () => {
      CONFIG.statusEffects = [{ id: "damp", name: "Damp" }];
      await Actor.create({ name: "Kai", type: "pc" });
    });
    const toggle = (id: string) =>
      gm.evaluate(async (status) => Boolean(await game.actors.getName("Kai").toggleStatusEffect(status)), id);
    const statuses = () => player.evaluate(() => [...game.actors.getName("Kai").statuses]);
    expect(await toggle("damp")).toBe(true);
    await expect.poll(statuses).toEqual(["damp"]);
    expect(await toggle("damp")).toBe(false);
    await expect.poll(statuses).toEqual([]);
    await expect(toggle("prone")).rejects.toThrow(/not in CONFIG.statusEffects/);
  });

  await test.step("a reload keeps the font size, and collapses the sidebar again", async () => {
    await expect(player.locator("html")).toHaveCSS("font-size", "16px");
    await player.getByLabel("Font size").selectOption("24 px");
    await player.reload();
    await expect(player.locator("html")).toHaveCSS("font-size", "24px");
    await ready(player);
    expect(await player.evaluate(() => ui.sidebar.expanded)).toBe(false);
  });
});

test("a player's messages and sounds", async ({ world }) => {
  const player = await world.join("Player 1", { viewport: { width: 1024, height: 768 } });

  await test.step("a small screen gets only a pip, until the chat is opened", async () => {
    await say(player, "Over here");
    await expect(player.locator(".has-pip")).toHaveAccessibleName("Chat");
    await expect(player.locator("#chat-notifications .chat-message")).toHaveCount(0);
    await openTab(player, "Chat");
    await expect(player.locator(".has-pip")).toHaveCount(0);
  });

  await test.step("a sound is recorded, and one that is missing fails", async () => {
    const play = (src: string) =>
      player.evaluate((path) => foundry.audio.AudioHelper.play({ src: path, volume: 0.5 }, false), src);
    await play("sounds/notify.wav");
    await expect(play("sounds/missing.ogg")).rejects.toThrow(/no sound at/);
    expect(await player.evaluate(() => playedSounds)).toEqual([
      { src: "sounds/notify.wav", volume: 0.5, channel: "interface" },
    ]);
    await expect.poll(() => world.takeErrors(/missing\.ogg/)).toHaveLength(1);
  });
});

test("a message that is out of view shows for five seconds", async ({ world }) => {
  const player = await world.join("Player 1");
  const notification = player.locator("#chat-notifications .chat-message");
  await player.clock.install();
  await player.clock.pauseAt(Date.now() + 1000);
  await say(player, "Over here");
  await expect(notification).toContainText("Over here");
  await player.clock.runFor(4900);
  await expect(notification).toBeVisible();
  await player.clock.runFor(400);
  await expect(notification).toHaveCount(0);

  await openTab(player, "Chat");
  await say(player, "In plain sight");
  await expect(player.getByText("In plain sight")).toHaveCount(1);
});

test("the chat, the journal, the Combat tab, and the parts of the API that have no screen", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster");

  await test.step("the chat's export has each message's content as text", async () => {
    await say(gm, "<p>Salt &amp; iron</p><p>Second line</p>");
    await openTab(gm, "Chat");
    const [download] = await Promise.all([
      gm.waitForEvent("download"),
      button(gm, "Export chat log").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(/\] Gamemaster\nSalt & iron\nSecond line$/);
  });

  await test.step("rolls in the chat box and in text read the speaker's data", async () => {
    await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Kai", type: "pc" });
      actor.getRollData = () => ({ luck: { bonus: 30 }, curse: -2 });
      await game.user.update({ character: actor.id });
    });
    await type(gm, "/r 1d1 + @luck.bonus + @curse + @missing");
    await expect(gm.locator("#chat .dice-total")).toHaveText(["29"]);
    await type(gm, "Now [[@luck.bonus + 1]], later [[/r @luck.bonus + 2]]{again}, never [[soup]]");
    await expect(gm.locator("#chat .message-content").last()).toHaveText(
      "Now 31, later again, never [[soup]]",
    );
    await gm.locator("#chat .inline-roll", { hasText: "again" }).click();
    await expect(gm.locator("#chat .dice-total")).toHaveText(["29", "32"]);

    await type(gm, "/r soup");
    await expect(notice(gm)).toContainText('the formula "soup"');
    await expect(gm.getByLabel("Chat message")).toHaveValue("/r soup");
  });

  await test.step("a GM edits, adds and deletes a journal's pages", async () => {
    await writeAtlas(gm);
    await openTab(gm, "Journal");
    await button(gm, /^Atlas/).click();
    const [sheet, dialog] = [gm.locator(".journal-sheet"), gm.locator(".dialog")];
    for (const [action, name] of [
      ["Edit page", "Docks"],
      ["Add page", "Tower"],
    ]) {
      await button(sheet, action).click();
      await dialog.getByLabel("Name").fill(name);
      await dialog.getByLabel("Text").fill(`About the ${name}`);
      await button(dialog, "Save").click();
      await expect(sheet.locator("article")).toHaveText(`${name}About the ${name}`);
    }
    await button(sheet, "Vault").click();
    await expect(sheet.locator("article")).toContainText("In the Vault");
    await button(sheet, "Delete page").click();
    await button(dialog, "Yes").click();
    await expect(sheet.locator("nav button")).toHaveText(["Docks", "Tower", "Add page"]);
    await sheet.locator('[data-action="close"]').click();
  });

  await test.step("the Combat tab rolls the system's initiative, and throws if there is none", async () => {
    await gm.evaluate(async () => {
      await Actor.create({ name: "Rin", type: "pc" });
      CONFIG.Combat.initiative.formula = "";
    });
    await openTab(gm, "Combat");
    await button(gm, "Create encounter").click();
    await gm.getByLabel("Add a combatant").selectOption("Rin");
    await button(gm, "Roll initiative for Rin").click();
    await expect.poll(() => world.takeErrors(/no initiative formula/)).toHaveLength(1);

    await gm.evaluate(() => void (CONFIG.Combat.initiative.formula = "1d1 + 6"));
    await button(gm, "Roll initiative for Rin").click();
    await expect(gm.locator(".combatant")).toHaveText("Rin7");
  });

  await test.step("the core's editImage stores the path that is typed", async () => {
    await gm.evaluate(async () => {
      class Sheet extends foundry.applications.api.DocumentSheetV2 {
        static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
        _renderHTML = () =>
          `<img src="${this.document.img}" alt="Icon" data-action="editImage" data-edit="img" width="99">`;
        _replaceHTML = (html, content) => (content.innerHTML = html);
      }
      const document = await Macro.create({ name: "Wave", img: "icons/svg/item-bag.svg" });
      await new Sheet({ document }).render(true);
    });
    await gm.getByAltText("Icon").click();
    await gm.getByLabel("Address").fill("icons/svg/mystery-man.svg");
    await button(gm, "Confirm").click();
    await expect
      .poll(() => gm.evaluate(() => game.macros.getName("Wave").img))
      .toBe("icons/svg/mystery-man.svg");
  });

  await test.step("a token starts hostile and blind, and its bar reads its actor", async () => {
    const seen = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Kai", type: "pc" });
      const token = new TokenDocument({ actorId: actor.id, actorLink: true, bar1: { attribute: "grit" } });
      actor.system.grit = { value: 2, max: 5 };
      return { token: token.toObject(), bar: token.getBarAttribute("bar1") };
    });
    expect(seen.token).toMatchObject({
      disposition: -1,
      displayName: 0,
      displayBars: 0,
      sight: { enabled: false },
    });
    expect(seen.bar).toEqual({ type: "bar", attribute: "grit", value: 2, max: 5, editable: false });
  });

  await test.step("an unlinked token's conditions are its own", async () => {
    const seen = await gm.evaluate(async () => {
      CONFIG.statusEffects = [{ id: "damp", name: "Damp" }];
      const base = await Actor.create({ name: "Guard", type: "face" });
      const { tokens } = await Scene.create({
        name: "Gate",
        tokens: [{ actorId: base.id, actorLink: false }],
      });
      const [{ actor }, hooks] = [tokens.contents[0], []];
      for (const hook of ["createActiveEffect", "deleteActiveEffect"]) Hooks.on(hook, () => hooks.push(hook));
      await actor.toggleStatusEffect("damp");
      const [own, shared] = [[...actor.statuses], [...base.statuses]];
      await actor.toggleStatusEffect("damp");
      return { own, shared, after: [...actor.statuses], hooks };
    });
    expect(seen).toEqual({
      own: ["damp"],
      shared: [],
      after: [],
      hooks: ["createActiveEffect", "deleteActiveEffect"],
    });
  });

  await test.step("batches and writes in flight together each get their own answer", async () => {
    const names = await gm.evaluate(async () => {
      const [a, b, c] = await Macro.createDocuments(["A", "B", "C"].map((name) => ({ name })));
      const batch = Macro.updateDocuments([
        { _id: a.id, name: "A2" },
        { _id: b.id, name: "B2" },
      ]);
      const answers = await Promise.all([batch, c.update({ name: "C2" })]);
      return answers.flat().map(({ name }) => name);
    });
    expect(names).toEqual(["A2", "B2", "C2"]);
  });

  await test.step("a semaphore runs one task at a time, also after one that fails", async () => {
    const steps = await gm.evaluate(async () => {
      const [semaphore, log] = [new foundry.utils.Semaphore(1), []];
      const task = async (name) => {
        log.push(`start ${name}`);
        await new Promise((done) => setTimeout(done));
        log.push(`end ${name}`);
        if (name === "a") throw new Error(name);
      };
      const results = await Promise.allSettled(["a", "b"].map((name) => semaphore.add(task, name)));
      return [...log, ...results.map(({ status }) => status)];
    });
    expect(steps).toEqual(["start a", "end a", "start b", "end b", "rejected", "fulfilled"]);
  });
});

test("what V14 and the contrary host change @both", async ({ world, generation, contrary }) => {
  const [gm, player] = [await world.join("Gamemaster"), await world.join("Player 1")];

  await test.step("the host throws on what it doesn't know", async () => {
    const messages = await gm.evaluate(
      async (otherMode) => {
        const attempts = [
          () => game.canvas,
          () => mergeObject({}, {}),
          () => Hooks.on("renderChatMessage", () => {}),
          () => game.i18n.localize("SPARK.NoSuchKey"),
          () => game.settings.get("core", otherMode),
          () => new Roll("1d6").toMessage({}, { [otherMode]: "public" }),
          () => foundry.applications.handlebars.renderTemplate("systems/spark-rpg/none.hbs", {}),
        ];
        return Promise.all(
          attempts.map((attempt) =>
            Promise.resolve()
              .then(attempt)
              .then(
                () => "allowed",
                () => "threw",
              ),
          ),
        );
      },
      generation === 13 ? "messageMode" : "rollMode",
    );
    expect(messages).toEqual(Array(7).fill("threw"));
    expect(world.takeErrors(/none\.hbs/)).toHaveLength(1);
  });

  await test.step("a window's actions keep to their buttons, and only V14 has child windows", async () => {
    await player.evaluate(async () => {
      const { DialogV2 } = foundry.applications.api;
      globalThis.pressed = [];
      const note = ({ button }) => pressed.push(button);
      const control = (action, visible) => ({
        icon: "fa-solid fa-bell",
        label: `Ring ${action}`,
        action,
        visible,
      });
      const controls = [control("left", true), control("right", true), control("never", () => false)];
      const actions = { left: note, right: { handler: note, buttons: [2] } };
      globalThis.host = await new DialogV2({ actions, window: { controls }, position: { top: 0 } }).render(
        true,
      );
      await host.renderChild?.(new DialogV2({ content: "A child" }));
    });
    await expect(button(player, /^Ring/)).toHaveCount(2);
    for (const control of await button(player, /^Ring/).all()) {
      await control.click();
      await control.click({ button: "right" });
    }
    expect(await player.evaluate(() => pressed)).toEqual([0, 2]);
    await expect(player.getByText("A child")).toHaveCount(generation === 14 ? 1 : 0);
    await player.evaluate(async () => void (await host.close()));
    await expect(player.locator(".dialog")).toHaveCount(0);
  });

  await test.step("the active scene is a picture whose notes open their pages", async () => {
    await closeWindows(gm);
    await writeAtlas(gm);
    await gm.evaluate(async () => {
      const { id: entryId, pages } = game.journal.getName("Atlas");
      const notes = [{ entryId, pageId: pages.getName("Vault").id, x: 800, y: 500 }];
      const background = { src: "icons/svg/item-bag.svg" };
      const picture = game.release.generation < 14 ? { background } : { levels: [{ background }] };
      const coast = { name: "Coast", width: 1600, height: 1000, padding: 0, notes, ...picture };
      await Scene.createDocuments([{ name: "Void", active: false }, coast]);
    });
    await expect(player.getByRole("figure", { name: "Void" })).toBeVisible();
    await openTab(gm, "Scenes");
    await button(gm, /^Coast/).click();
    await expect(player.getByRole("figure", { name: "Coast" }).locator("img")).toBeVisible();
    await expect(player.locator("#board .note")).toHaveCount(0);
    await button(gm.locator("#board"), "Vault").click();
    await expect(gm.locator(".journal-sheet article")).toContainText("In the Vault");
  });

  await test.step("only a contrary host reloads a tab that comes back", async () => {
    await player.evaluate(() => (globalThis.isOld = true));
    await world.dropConnection(player);
    expect(await player.evaluate(() => "isOld" in globalThis)).toBe(!contrary);
  });

  await test.step("a restart reloads the tabs that it names, and the others reconnect", async () => {
    await gm.evaluate(() => (globalThis.isOld = true));
    await world.restart(gm);
    expect(await gm.evaluate(() => "isOld" in globalThis)).toBe(false);
    expect(
      await gm.evaluate(() => game.scenes.filter(({ active }) => active).map(({ name }) => name)),
    ).toEqual(["Coast"]);
    await say(gm, "back");
    await expect
      .poll(() => player.evaluate(() => game.messages.map(({ content }) => content)))
      .toEqual(["back"]);
  });
});
