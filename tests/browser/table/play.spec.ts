import {
  button,
  closeWindows,
  expect,
  idOf,
  loadDice,
  ready,
  systemOf,
  test,
  update,
  uuid,
} from "../support";
import { openConflict } from "../support/card";
import {
  frame,
  group,
  openDrawer,
  openTable,
  press,
  sendTable,
  statusAt,
  tableOf,
  tryTable,
} from "../support/table";

test("a table of two plays an episode, and a PC retires @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await Promise.all([gm, brian].map(openTable));
  for (const name of ["Gisaku", "Ando"]) await press(gm, `Mark ${name} as absent`);
  await press(gm, "Frame the first scene");
  await frame(gm, [2, 7], [brian, gm, brian]);

  await update(gm, "Shimura", { "system.attributes.heart.harm": 1 });
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 6, NeoNihon: 1 });
  await conflict.send(gm, "endBidding");
  await conflict.send(brian, "pay", "Shimura", { harm: { heart: 1 } });
  await conflict.send(brian, "retire", "Shimura");
  await press(gm, "And we move on");
  await press(brian, "Confirmed: Suki");
  await expect(tableOf(gm)).toContainText("Shimura: +1 Influence");
  await press(gm, "End the scene");

  await expect(button(brian.locator(".sp-launchers"), "Table: your move")).toBeVisible();
  await tableOf(brian).getByLabel("The new character’s name").fill("Kaede");
  await press(brian, "Create the new character");
  await expect(group(tableOf(gm), "Kaede").getByRole("img", { name: "5 Influence" })).toBeVisible();
  expect(await systemOf(brian, "Kaede")).toMatchObject({ budget: { levels: 7, talents: 7 } });
  await press(gm, "End the episode");
  await press(gm, "Start the next episode");
  await expect(statusAt(brian)).toContainText("No character is ready to pick");
  await expect(button(tableOf(brian), "Get your character ready")).toBeVisible();
  expect(await brian.evaluate(() => game.system.api.table.view())).toMatchObject({
    episode: 2,
    phase: "advancing",
    people: [{ actor: uuid("NeoNihon"), tokens: 3 }],
  });
});

test("drafts survive updates, steps survive reloads, and the deleted leave placeholders", async ({
  world,
}) => {
  const [gm, brian] = await world.from("factions", ["Gamemaster", "Player 1"], {
    viewport: { width: 1366, height: 768 },
  });
  await sendTable(gm, "goTo", { phase: "framing" });
  await loadDice(gm, [1, 8, 7, 6]);
  await sendTable(brian, "rollFraming");
  await sendTable(gm, "pick", { actor: uuid("Shimura"), part: "platform" });
  await brian.reload().then(() => ready(brian));
  await expect(statusAt(brian)).toHaveText("Your move, Shimura: write the Platform.");
  await expect(statusAt(gm)).toHaveText("Waiting for Gisaku to pick a part.");

  await gm.evaluate(async () => void (await game.actors.getName("Gisaku").delete()));
  await expect(tableOf(brian)).toContainText("Gisaku (deleted)");
  await sendTable(gm, "pick", { actor: uuid("Ando"), part: "tilt" });
  await tableOf(brian).getByRole("textbox", { name: "Platform" }).fill("A <b>bridge");
  await update(gm, "Shimura", { "system.influence": 9 });
  await gm.evaluate(async () => void (await game.actors.getName("NeoNihon").items.getName("Saika").delete()));
  await expect(group(tableOf(brian), "Shimura").getByRole("img", { name: "9 Influence" })).toBeVisible();
  await brian.keyboard.type("</b> at dusk\n");
  await expect(group(tableOf(brian), "Platform")).toContainText("A <b>bridge</b> at dusk");
  await expect(await openDrawer(brian, "agenda")).toContainText("Saika (deleted)");
  expect(await tryTable(brian, "claim", { actor: uuid("Ando"), belief: idOf("Belief1") })).toBe(
    "You can’t act for Ando.",
  );

  await press(brian, "Compact view");
  const [table, chat] = await Promise.all([
    tableOf(brian).boundingBox(),
    brian.locator("#chat").boundingBox(),
  ]);
  expect(table.x + table.width).toBeLessThanOrEqual(chat.x);
  expect(table.y + table.height).toBeLessThanOrEqual(768);
  await closeWindows(brian);
  await brian.keyboard.press("Shift+B");
  await expect(tableOf(brian)).toBeVisible();
});

test("“Please try another way” needs no GM, and leaves no trace of who asked", async ({ world }) => {
  const [gm, brian, chris] = await world.guideTable(2);
  await sendTable(gm, "setTopic", { topic: "Famine", welcome: true });
  await world.leave(gm);
  await chris.waitForFunction(() => !game.users.activeGM);
  const stored = () =>
    chris.evaluate(() => JSON.stringify([game.messages.contents, game.actors.contents, game.users.contents]));
  await expect(await openTable(chris)).toContainText("Soft game · Welcome topics: Famine");
  const before = await stored();
  await button(await openTable(brian), "Please try another way").click();
  for (const page of [brian, chris])
    await expect(page.locator(".sp-signals")).toContainText(/Please try another way\s+Someone at the table/);
  expect(await stored()).toBe(before);
});
