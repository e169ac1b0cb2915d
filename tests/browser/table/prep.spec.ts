import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { button, closeWindows, expect, expectAccessible, test } from "../support";
import { group, hideTable, openTable, press, sendAll } from "../support/table";

const [ENDING] = parse(readFileSync("packs/neonihon/episodes/2.yaml", "utf8")).episode.endings;

test("the GM starts a card, reveals a Faction, and picks how the episode ended", async ({ world }) => {
  const [gm] = await world.from("quickStart", ["Gamemaster"], { collapsed: true });
  await hideTable(gm);
  await gm.evaluate(async () => {
    const { send, world: stored } = await game.system.api.extension.loadKit();
    const faction = {
      name: "The Ferrymen",
      faceName: "Old Watashi",
      agenda: "Close the river",
      hidden: true,
    };
    await send("prep", stored.setting().uuid, { type: "addFaction", ...faction });
    await game.system.api.prep.open();
  });
  const prep = gm.locator("#spark-prep");
  await expect(prep.locator(".sp-scene-card")).toHaveCount(8);
  await button(prep, "New card").click();
  await expect(prep.getByLabel("Title", { exact: true })).toBeFocused();
  for (const text of ["Add a Faction", "Make your own", "Hidden"])
    await prep.locator("summary", { hasText: text }).first().click();
  await expectAccessible(gm);
  await button(prep, "Reveal The Ferrymen").click();
  await expect(gm.locator(".sp-moment")).toContainText("The Ferrymen");

  await closeWindows(gm);
  await sendAll(gm, ["goTo", { phase: "closing" }], "endScene", ["goTo", { phase: "reflecting" }]);
  await gm.evaluate(() => game.system.api.prep.open());
  const pick = button(group(prep.locator("[data-key=episode2]"), ENDING.title), "It ended");
  await pick.click();
  await expect(pick).toHaveAttribute("aria-pressed", "true");
  await closeWindows(gm);
  await sendAll(gm, "nextEpisode", "settleAgendas");
  const table = await openTable(gm);
  await press(gm, "Use all of your drafts");
  await expect(table.locator(".sp-agenda", { hasText: ENDING.focus.text })).toContainText("Focus");
});
