import { closeWindows, expect, loadDice, test, update, uuid } from "../support";
import { reload } from "../support/saving";
import { group, hideTable, press, sendAll, statusAt, tableOf } from "../support/table";

test("the Table comes back after a reload, keeps a draft through updates, and has a compact view", async ({
  world,
}) => {
  const [gm] = await world.from("factions", ["Gamemaster"], { collapsed: true });
  await hideTable(gm);
  await loadDice(gm, [1, 8, 7, 6]);
  await sendAll(gm, ["goTo", { phase: "framing" }], "rollFraming", [
    "pick",
    { actor: uuid("Shimura"), part: "platform" },
  ]);
  const brian = await world.join("Player 1", { viewport: { width: 1366, height: 768 } });
  // Even a Table that was closed comes back to someone whose move it is.
  await closeWindows(brian);
  await reload(brian);
  await expect(statusAt(brian)).toHaveText("Your move, Shimura: write the Platform.");

  await tableOf(brian).getByRole("textbox", { name: "Platform" }).fill("A <b>bridge");
  await gm.evaluate(async () => void (await game.actors.getName("NeoNihon").items.getName("Saika").delete()));
  await update(gm, "Shimura", { "system.influence": 9 });
  await expect(group(tableOf(brian), "Shimura").getByRole("img", { name: "9 Influence" })).toBeVisible();
  await brian.keyboard.type("</b> at dusk\n");
  await expect(group(tableOf(brian), "Platform")).toContainText("A <b>bridge</b> at dusk");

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
