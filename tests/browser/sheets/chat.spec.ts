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
