import {
  button,
  closeWindows,
  expect,
  expectAccessible,
  loadDice,
  openSheet,
  test,
  update,
} from "../support";

const lastMessage = (page) => page.evaluate(() => game.messages.contents.at(-1)?.toObject());
const posts = (page) => page.locator("#chat .sp-post");

const changeItem = (page, name: string, changes: object) =>
  page.evaluate(
    async ([wanted, data]) => void (await game.actors.getName("Shimura").items.getName(wanted).update(data)),
    [name, changes],
  );

function chooseVisibility(page, v13: string, v14: string) {
  return page.evaluate(
    ([old, fresh]) =>
      game.release.generation < 14
        ? game.settings.set("core", "rollMode", old)
        : game.settings.set("core", "messageMode", fresh),
    [v13, v14],
  );
}

test("a sheet rolls and posts to the chat", async ({ world }) => {
  const [brian] = await world.from("guide", ["Player 1"]);

  await test.step("an inline roll in the notes rolls the die that is left after Harm", async () => {
    await update(brian, "Shimura", {
      "system.notes": "<p>[[/r @body.die + @influence]]{Strike}</p>",
      "system.influence": 2,
      "system.attributes.body": { level: 4, harm: 1 },
    });
    await loadDice(brian, [5]);
    await (await openSheet(brian, "Shimura")).getByText("Strike").click();
    await expect
      .poll(async () => JSON.parse((await lastMessage(brian))?.rolls[0] ?? "{}"))
      .toMatchObject({ formula: "1d8 + 2", total: 7 });
  });

  await test.step("a Talent is posted from its own sheet, without its secrets", async () => {
    const description = '<p>Three lines.</p><section class="secret"><p>A cipher.</p></section>';
    await changeItem(brian, "Haiku", { "system.description": description });
    await button(await openSheet(brian, "Shimura"), /^Haiku$/).click();
    await button(brian.locator(".sp-item-sheet"), "Post to chat").click();
    await expect(posts(brian)).toHaveText(/Talent\s+Deep \+3\s+Haiku\s+Three lines\./);
    const { content } = await lastMessage(brian);
    expect(content).toContain("Three lines.");
    expect(content).not.toContain("cipher");
    await closeWindows(brian);
    await expectAccessible(brian);
  });
});

test("rolls and posts are seen only by those whom their mode names @both", async ({ world }) => {
  const [brian, gm, chris] = await world.from("guide", ["Player 1", "Gamemaster", "Player 2"]);
  const sheet = await openSheet(brian, "Shimura");

  await test.step("plain rolls", async () => {
    const roll = async (...choices: string[]) => {
      await button(sheet, /^Mind/).click();
      for (const name of [...choices, "Just roll"])
        await button(brian.locator(".sp-roll-window"), name).click();
    };
    const message = (page, index) => page.locator("#chat .chat-message").nth(index);
    await loadDice(brian, [5, 5]);

    await roll("Blind");
    await expect(message(gm, 0).locator(".sp-roll-summary > strong")).toHaveText("5");
    await roll("Private");
    for (const page of [gm, brian])
      await expect(message(page, 1).locator(".sp-roll-summary > strong")).toHaveText("5");
    for (const hidden of [message(brian, 0), message(chris, 0), message(chris, 1)]) {
      await expect(hidden.locator(".message-content")).toHaveText(/^[?\s]+$/);
      await expect(hidden.locator(".sp-die")).toHaveCount(0);
    }
  });

  await test.step("posts", async () => {
    for (const [talent, v13, v14] of [
      ["Military", "gmroll", "gm"],
      ["Literature", "selfroll", "self"],
      ["Haiku", "publicroll", "public"],
    ]) {
      await chooseVisibility(brian, v13, v14);
      await button(sheet, `Post “${talent}”`).click();
      await expect(posts(brian).last()).toContainText(talent);
    }
    await expect(posts(chris)).toHaveText([/Haiku/]);
    await expect(posts(gm)).toHaveText([/Military/, /Haiku/]);
  });
});
