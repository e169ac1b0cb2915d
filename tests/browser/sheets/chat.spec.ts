import { button, expect, expectAccessible, loadDice, openSheet, test, update } from "../support";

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

test("an inline roll in the notes rolls the die that is left after Harm", async ({ world }) => {
  const [brian] = await world.from("guide", ["Player 1"]);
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

test("a Talent is posted from its own sheet, without its secrets", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const description = '<p>Three lines.</p><section class="secret"><p>A cipher.</p></section>';
  await changeItem(gm, "Haiku", { "system.description": description });
  await button(await openSheet(gm, "Shimura"), /^Haiku$/).click();
  await button(gm.locator(".sp-item-sheet"), "Post to chat").click();
  await expect(posts(gm)).toHaveText(/Talent\s+Deep \+3\s+Haiku\s+Three lines\./);
  const { content } = await lastMessage(gm);
  expect(content).toContain("Three lines.");
  expect(content).not.toContain("cipher");
  await expectAccessible(gm);
});

test("a post is seen by those whom the chat's mode names @both", async ({ world }) => {
  const [gm, brian, chris] = await world.guideTable(2);
  const sheet = await openSheet(brian, "Shimura");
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
