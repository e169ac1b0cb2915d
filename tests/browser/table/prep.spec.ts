import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { parse } from "yaml";
import { button, closeWindows, expect, expectAccessible, test } from "../support";
import { group, openDrawer, openTable, press, sendAll } from "../support/table";

const unfold = (scope: Locator, name: string) => scope.locator("summary", { hasText: name }).first().click();

async function write(field: Locator, text: string) {
  await field.fill(text);
  await field.blur();
  await expect(field).not.toHaveAttribute("aria-busy");
}

test("the GM preps an episode alone, a player finds none of it, and she reveals it", async ({ world }) => {
  const [gm] = await world.from("quickStart");
  const table = await openTable(gm);
  await gm.evaluate(() => game.system.api.prep.open());
  const prep = gm.locator("#spark-prep");
  await expect(prep.locator(".sp-scene-card")).toHaveCount(8);

  await write(prep.getByLabel("Your notes"), "The ferryman is the heir.");
  await button(prep, "New card").click();
  await expect(prep.getByLabel("Title", { exact: true })).toBeFocused();
  for (const [part, text] of [
    ["Title", "The crossing"],
    ["Platform", "The night ferry"],
    ["Tilt", "It stops in midstream"],
    ["Question", "Who pays the toll?"],
    ["Place", "The far bank"],
    ["Private note", "Nobody pays"],
  ]) {
    await write(
      prep.getByRole("textbox", { name: part, exact: true }).or(prep.getByRole("combobox", { name: part })),
      text,
    );
  }
  await unfold(prep, "Add a Faction");
  await unfold(prep, "Make your own");
  const own = prep.locator('[data-key="own"]');
  await own.getByLabel("Name").fill("The Ferrymen");
  await own.getByLabel("Its Face").fill("Old Watashi");
  await own.getByLabel("Its first Agenda").fill("Close the river");
  await own.getByLabel("Keep it hidden").check();
  await button(own, "Add this").click();
  await unfold(prep, "Hidden");
  await expect(button(prep, "Reveal The Ferrymen")).toBeVisible();
  await expectAccessible(gm);

  const player = await world.join("Player 1");
  const theirs = await openTable(player);
  await player.evaluate(() => game.system.api.map.open());
  await expect(button(theirs, "Prep")).toHaveCount(0);
  expect(await player.content()).not.toMatch(/ferry|Watashi|Close the river/i);

  await button(prep, "Reveal The Ferrymen").click();
  await expect(player.locator(".sp-moment")).toContainText("The Ferrymen");
  await expect(player.locator("#spark-map")).toContainText("Old Watashi");
  await expect(button(prep, "Use this for The Ferrymen")).toBeEnabled();
  await closeWindows(gm);
  await openTable(gm);
  await button(await openDrawer(gm, "agenda"), "Close the river").click();
  await expect(player.locator("#spark-map")).toContainText("Close the river");
  await press(gm, "Prep");
  await button(table.getByRole("group", { name: "The crossing" }), "Use this").click();
  await expect(theirs).toContainText("Who pays the toll?");
  expect(await player.content()).not.toMatch(/is the heir|Nobody pays/);

  await test.step("she picks how the episode ended, and the next one stays hers until she uses it", async () => {
    const { endings, mystery, npcs } = parse(readFileSync("packs/neonihon/episodes/2.yaml", "utf8")).episode;
    const [{ title, catalyst, focus }] = endings;
    await sendAll(gm, ["goTo", { phase: "closing" }], "endScene", ["goTo", { phase: "reflecting" }]);
    await gm.evaluate(() => game.system.api.prep.open());
    const pick = button(group(prep.locator("[data-key=episode2]"), title), "It ended");
    await pick.click();
    await expect(pick).toHaveAttribute("aria-pressed", "true");
    await gm.evaluate(() => foundry.applications.instances.get("spark-prep").close().then(Boolean));
    await sendAll(gm, "nextEpisode", "settleAgendas");
    await expect(theirs).toContainText("Episode 2");
    const shown = await player.evaluate(() => document.body.textContent);
    const secrets = [catalyst, focus.text, mystery.answer, npcs[0].name].flatMap((it) =>
      it.trim().split("\n"),
    );
    expect(secrets.filter((line) => line && shown.includes(line))).toEqual([]);
    await press(gm, "Use all of your drafts");
    await expect(theirs.locator(".sp-agenda", { hasText: focus.text })).toContainText("Focus");
  });
});
