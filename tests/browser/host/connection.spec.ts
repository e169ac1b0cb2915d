/** The preview host's connection, and the faults that tests can give it. */
import type { Page } from "@playwright/test";
import { expect, openSheet, previewOnly, test, update } from "../support";
import { openConflict } from "../support/card";

test.use({ worldOptions: { seed: "guide" } });
test.beforeEach(previewOnly);

/** Starts posting a message without waiting for it. `settled` lists the posts that have ended. */
const post = (page: Page, content: string) =>
  page.evaluate((text) => {
    globalThis.settled ??= [];
    void ChatMessage.create({ content: text }).finally(() => settled.push(text));
  }, content);
const settled = (page: Page) => page.evaluate(() => globalThis.settled);
const chat = (page: Page) => page.evaluate(() => game.messages.map(({ content }) => content));
const expectChat = (page: Page, contents: string[]) => expect.poll(() => chat(page)).toEqual(contents);
const isChat = ({ documentName }) => documentName === "ChatMessage";
const pair = (world) => Promise.all([world.join("Gamemaster"), world.join("Player 1")]);

test("lost writes and replies, missed updates, and templates", async ({ world }) => {
  const [gm, player] = await pair(world);

  await test.step("a lost reply leaves the write stored, and a lost write leaves nothing", async () => {
    world.loseReply(player, ({ entries }) => entries[0].content === "no reply");
    world.loseWrite(player, ({ entries }) => entries[0].content === "no write");
    for (const content of ["first", "no reply", "no write", "last"]) await post(player, content);

    await expectChat(gm, ["first", "no reply", "last"]);
    await expectChat(player, ["first", "last"]);
    expect(await settled(player)).toEqual(["first", "last"]);
    expect(world.writes(player).filter(isChat)).toHaveLength(4);
  });

  await test.step("a write that a disconnection cuts never settles", async () => {
    world.setDelay(60_000);
    await post(player, "cut");
    await world.disconnect(player);
    world.setDelay(0);
    await world.reconnect(player);
    await post(player, "next");
    await expect.poll(() => settled(player)).toEqual(["first", "last", "next"]);
  });

  await test.step("a tab that comes back has missed what happened, and sends what it held", async () => {
    await player.evaluate(() => {
      globalThis.events = [];
      for (const event of ["disconnect", "connect"]) game.socket.on(event, () => events.push(event));
    });
    await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([...game.messages.keys()])));
    await expectChat(player, []);
    await world.disconnect(player);
    await gm.waitForFunction(() => !game.users.getName("Player 1").active);
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "missed" })));
    await world.join("Player 2");
    await post(player, "held");
    await world.reconnect(player);

    await expectChat(gm, ["missed", "held"]);
    await gm.evaluate(async () => void (await game.messages.contents[0].update({ content: "edited" })));
    await post(gm, "heard");
    await expectChat(player, ["held", "heard"]);
    expect(await player.evaluate(() => events)).toEqual(["disconnect", "connect"]);
    expect(await player.evaluate(() => game.users.getName("Player 2").active)).toBe(false);
  });

  await test.step("a template is fetched once by its path, and each time under a name", async () => {
    const path = "systems/spark-rpg/templates/diagnose/lines.hbs";
    const fetchesFor = async (paths) => {
      const before = world.templateFetches(player);
      await player.evaluate(
        async (given) => void (await foundry.applications.handlebars.loadTemplates(given)),
        paths,
      );
      return world.templateFetches(player) - before;
    };
    expect([await fetchesFor({ lines: path }), await fetchesFor({ lines: path })]).toEqual([1, 1]);
    expect([await fetchesFor([path]), await fetchesFor([path])]).toEqual([1, 0]);
    await player.evaluate((name) => Handlebars.unregisterPartial(name), path);
    expect(await fetchesFor([path])).toBe(1);
  });

  await test.step("a tab that missed updates can read the server's documents, as copies", async () => {
    await world.disconnect(player);
    await update(gm, "Shimura", { "system.influence": 9 });
    await world.reconnect(player);
    const seen = await player.evaluate(async () => {
      const kept = game.actors.getName("Shimura");
      const all = await CONFIG.DatabaseBackend.get(Actor.implementation, { query: {} }, game.user);
      const [fresh] = await Actor.database.get(Actor.implementation, { query: { _id: kept.id } }, game.user);
      return {
        influence: [kept.system.influence, fresh.system.influence],
        isWhole: all.length === game.actors.size && fresh.items.size === kept.items.size,
        isCopy: game.actors.get(kept.id) === kept && fresh !== kept,
      };
    });
    expect(seen).toEqual({ influence: [4, 9], isWhole: true, isCopy: true });
  });
});

test.describe("under a route prefix", () => {
  test.use({ worldOptions: { seed: "guide", routePrefix: "games/spark" } });

  // A file that is asked for outside the prefix is missing, and any missing file fails a test.
  test("the system plays, with its screens, fonts, pictures and compendiums", async ({ world }) => {
    const gm = await world.join("Gamemaster");
    const conflict = await openConflict(gm);
    await conflict.between({ NeoNihon: 1, Shimura: 6 });
    await expect(gm.locator("#chat")).toContainText("Shimura prevails");
    await gm.evaluate(async () => {
      for (const name of ["setup", "map", "chronicle"]) await game.system.api[name].open();
      await Promise.all(game.packs.map((pack) => pack.getDocuments()));
    });

    const sheet = await openSheet(gm, "Shimura");
    await sheet
      .locator("img")
      .first()
      .evaluate((picture) => picture.decode());
    const fonts = () =>
      gm.evaluate(() =>
        [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family),
      );
    await expect.poll(fonts).toContainEqual(expect.stringContaining("Alegreya"));
  });
});
