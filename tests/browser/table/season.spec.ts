// Plays each ready-made season from the quick start to the Advancing after its last episode, by two endings.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { parse } from "yaml";
import { button, expect, test } from "../support";
import { group, openTable, press, sendTable, tableOf } from "../support/table";

const yamlAt = (path: string) => parse(readFileSync(path, "utf8"));

const PUBLISHED = readdirSync("packs")
  .filter((id) => existsSync(`packs/${id}/episodes`))
  .map((id) => ({
    name: id,
    bring: () => Promise.resolve(id),
    starter: yamlAt(`packs/${id}/journal/starter.yaml`).starter,
    episodes: readdirSync(`packs/${id}/episodes`)
      .map((file) => yamlAt(`packs/${id}/episodes/${file}`).episode)
      .sort((a, b) => a.number - b.number),
  }));

const FILE = readFileSync("tests/fixtures/settings/saltmarsh-season.json", "utf8");
const IMPORTED = {
  ...JSON.parse(FILE),
  name: "a setting file",
  bring: (gm: Page) =>
    gm.evaluate(async (text) => (await game.system.api.sharing.import(new Blob([text]))).id, FILE),
};

/** Seats the player with a ready PC, or else with a new one. */
function takeSeat(player: Page) {
  return player.evaluate(async () => {
    const kit = await game.system.api.extension.loadKit();
    const { uuid, system } = kit.world.setting();
    const id = system.setup.ready[0]?.slice("Actor.".length);
    await kit.send("setup", uuid, id ? { type: "claim", id } : { type: "newCharacter" });
  });
}

async function expectUnseen(player: Page, texts: (string | undefined)[]) {
  const shown = await player.evaluate(() => document.body.textContent);
  const lines = texts.flatMap((text) => text?.trim().split("\n") ?? []).filter(Boolean);
  expect(lines.filter((line) => shown.includes(line))).toEqual([]);
}

async function playFirstCard(gm: Page, player: Page, { frames, npcs }) {
  const [{ title, question }, ...others] = frames;
  await sendTable(gm, "goTo", { phase: "framing" });
  const prep = button(tableOf(gm), "Prep");
  // Until the Table shows the scene, this button is the one that opens the page.
  await expect(prep).toHaveAttribute("aria-expanded");
  if ((await prep.getAttribute("aria-expanded")) !== "true") await prep.click();
  await button(group(tableOf(gm), title), "Use this").click();
  await expect(tableOf(player)).toContainText(question);
  await expectUnseen(player, [
    ...frames.map(({ note }) => note),
    ...others.map(({ tilt }) => tilt),
    ...npcs.map(({ secret }) => secret),
  ]);
  await sendTable(gm, "goTo", { phase: "closing" });
  await sendTable(gm, "endScene");
  await sendTable(gm, "goTo", { phase: "reflecting" });
}

async function pickEnding(gm: Page, number: number, { title }) {
  await press(gm, /^Prep$/);
  const page = gm.locator("#spark-prep");
  const pick = button(group(page.locator(`.sp-prep-episode[data-key=episode${number}]`), title), "It ended");
  await pick.click();
  await expect(pick).toHaveAttribute("aria-pressed", "true");
  await gm.evaluate(() => foundry.applications.instances.get("spark-prep").close().then(Boolean));
}

async function advance(gm: Page) {
  await sendTable(gm, "nextEpisode");
  await sendTable(gm, "settleAgendas");
}

for (const { name, bring, starter, episodes } of [...PUBLISHED, IMPORTED]) {
  for (const which of ["first", "last"]) {
    test(`the season of ${name} is played by its ${which} endings, and a player sees none of the prep`, async ({
      world,
    }) => {
      const gm = await world.join("Gamemaster");
      const setting = await bring(gm);
      await gm.evaluate((it) => game.system.api.setup.quickStart({ setting: it, players: 1 }), setting);
      const player = await world.join("Player 1");
      await takeSeat(player);
      await Promise.all([openTable(gm), openTable(player)]);
      await playFirstCard(gm, player, starter);

      for (const [index, episode] of episodes.entries()) {
        const ending = episode.endings.at(which === "first" ? 0 : -1);
        await pickEnding(gm, index + 2, ending);
        await advance(gm);
        await expect(tableOf(player)).toContainText(`Episode ${index + 2}`);
        await expectUnseen(player, [
          ending.catalyst,
          ending.focus.text,
          episode.mystery.answer,
          episode.finale,
        ]);
        await expect(player.locator("#actors")).not.toContainText(episode.npcs[0].name);
        await press(gm, "Use all of your drafts");
        await expect(tableOf(player).locator(".sp-agenda", { hasText: ending.focus.text })).toContainText(
          "Focus",
        );
        await expect(tableOf(player).locator(".sp-agenda:has(> .sp-story)")).toHaveCount(3);
        await playFirstCard(gm, player, episode);
      }

      await advance(gm);
      await expect(tableOf(player).locator(".sp-agenda-outcome")).toHaveCount(3);
      const open = await player.evaluate(() =>
        game.packs.filter((pack) => pack.visible).map((pack) => pack.collection),
      );
      expect(open.filter((pack) => pack.endsWith("-episodes"))).toEqual([]);

      const exported = (secrets: boolean) =>
        gm.evaluate(
          async (it) => JSON.parse(await game.system.api.sharing.export(undefined, { secrets: it })),
          secrets,
        );
      expect((await exported(true)).episodes).toHaveLength(episodes.length);
      expect(JSON.stringify(await exported(false))).not.toMatch(/"(episodes|secret|note)":/);
    });
  }
}
