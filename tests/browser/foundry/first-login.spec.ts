import { button, closeWindows, expect, openSheet, previewOnly, systemOf, test, uuid } from "../support";

test.beforeEach(previewOnly);

const activeScene = (page) => page.evaluate(() => game.scenes.active?.name);
const character = (page) => page.evaluate(() => game.user.character?.name);
const quickStart = (gm) =>
  gm.evaluate(() => game.system.api.setup.quickStart({ setting: "neonihon", players: 2 }));

test.describe("in an untouched world", () => {
  test.use({ worldOptions: { untouched: true } });

  test("a quick start replaces the default Scene and lifts the pause @both", async ({ world }) => {
    const gm = await world.join("Gamemaster");
    await expect(gm.locator(".tour")).toBeVisible();
    expect(await gm.evaluate(() => game.scenes.active.id)).toBe("NUEDEFAULTSCENE0");
    await gm.keyboard.press("Escape");
    await expect(gm.locator(".tour")).toHaveCount(0);
    await expect(gm.locator("#spark-setup")).toBeVisible();

    const ana = await world.join("Player 1");
    await expect(ana.locator("#pause")).toBeVisible();
    await quickStart(gm);
    await expect(ana.locator("#pause")).toBeHidden();
    await expect.poll(() => activeScene(ana)).toBe("The Cloud Stair at Dusk");
    await expect(ana.locator(".user-config")).toHaveCount(0);
  });
});

test("at the table: a player's PC, Escape, the pencil, a forged sender, and a stream view", async ({
  world,
}) => {
  const [gm, brian] = await world.guideTable(1);

  await test.step("their only PC becomes their character", async () => {
    await expect.poll(() => character(brian)).toBe("Shimura");
    await expect(brian.locator(".user-config")).toHaveCount(0);
  });

  await test.step("the keyboard reaches the pencil, and Escape closes only the top window", async () => {
    await brian.evaluate(() => game.system.api.table.open());
    const sheet = await openSheet(brian, "Shimura");
    const pencil = sheet.locator("prose-mirror > button.toggle");
    await pencil.focus();
    await expect(pencil).toBeFocused();
    await pencil.blur();
    await brian.keyboard.press("Escape");
    await expect(sheet).toHaveCount(0);
    await expect(brian.locator("#spark-table")).toBeVisible();
  });

  await closeWindows(brian);

  await test.step("User Configuration stays open when they open it, and stores their pick", async () => {
    await gm.evaluate(async () => {
      const ownership = { [game.users.getName("Player 1").id]: 3 };
      await game.actors.getName("Ando").update({ ownership });
    });
    await brian.waitForFunction(() => game.actors.getName("Ando").isOwner);
    await brian.evaluate(async () => void (await game.user.sheet.render({ force: true })));
    await brian.getByLabel("Player Character").selectOption({ label: "Ando" });
    await button(brian.locator(".user-config"), "Save Player Configuration").click();
    await expect.poll(() => character(brian)).toBe("Ando");
  });

  await test.step("an id that a player adds to a message is not taken for its sender", async () => {
    const answered = await brian.evaluate(
      () =>
        new Promise((resolve) => {
          game.socket.on("system.spark-rpg", ({ kind, to }) => kind === "pong" && resolve(to));
          game.socket.emit("system.spark-rpg", { kind: "ping" }, game.users.activeGM.id);
        }),
    );
    expect(answered).toBe(await gm.evaluate(() => game.users.getName("Player 1").id));
  });

  await test.step("the GM's stream view shows the chat, and neither writes nor referees", async () => {
    const stream = await gm.context().newPage();
    const sent: string[] = [];
    stream.on("pageerror", (error) => world.errors.push(String(error.stack)));
    stream.on("console", (message) => message.type() === "error" && world.errors.push(message.text()));
    stream.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
    await stream.goto(`${world.url}/stream?user=Gamemaster`);
    await stream.locator("#chat").waitFor();

    await gm.evaluate(() => game.system.api.conflict.open());
    await brian.evaluate(
      async (id) => void (await fromUuidSync(id).update({ "system.influence": 9 })),
      uuid("Shimura"),
    );
    await expect(stream.locator(".chat-message")).toContainText("Conflict");
    await expect.poll(async () => (await systemOf(stream, "Shimura")).influence).toBe(9);
    await expect(stream.locator(".application, .sp-launchers")).toHaveCount(0);
    expect(sent.filter((frame) => /modifyDocument|system\.spark-rpg/.test(frame))).toEqual([]);
    await stream.close();
  });
});

test("the Table leaves room for a scaled sidebar and the scene controls", async ({ world }) => {
  const [gm] = await world.guideTable(0, { viewport: { width: 1700, height: 1000 } });
  await gm.evaluate(() => game.settings.set("core", "uiConfig", { uiScale: 1.5 }));
  await gm.reload();
  await gm.waitForFunction(() => globalThis.game?.ready);
  await gm.evaluate(() => (ui.sidebar.expand(), game.system.api.table.open()));
  const [controls, table, sidebar] = await Promise.all(
    ["#scene-controls", "#spark-table", "#sidebar"].map((id) => gm.locator(id).boundingBox()),
  );
  expect(sidebar.width).toBe(522);
  expect(table.x + table.width).toBeLessThanOrEqual(sidebar.x);
  expect(table.x).toBeGreaterThanOrEqual(controls.x + controls.width);
});
