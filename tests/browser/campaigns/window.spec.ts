import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, closeWindows, expect, expectAccessible, notice, previewOnly, test } from "../support/index";
import { saved } from "../support/files";
import { hideTable, sendAll } from "../support/table";
import { contentsOf } from "../../unit/support/campaign-file";

async function openCampaigns(page: Page) {
  await closeWindows(page);
  await page.evaluate(() => game.system.api.campaigns.open());
  return page.locator("#spark-campaigns");
}

test("a campaign file of version 2.0 is restored after a cut, whole and playable @both", async ({
  world,
  contrary,
}) => {
  previewOnly();
  const text = readFileSync("tests/fixtures/files-2.0/campaign.json", "utf8");
  const gm = await world.join("Gamemaster", { collapsed: true });
  await hideTable(gm);
  const list = await openCampaigns(gm);
  const choose = (buffer: Buffer) =>
    list.locator("[type=file]").setInputFiles({ name: "c.json", mimeType: "application/json", buffer });
  await choose(Buffer.from(text.replace(/"influence": ?\d+/, '"influence":"lots"')));
  await expect(notice(gm).last()).toContainText(/damaged at .*influence/);
  expect(await gm.evaluate(() => game.actors.size)).toBe(0);

  // As Notepad saves "Unicode".
  await choose(Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(list.getByLabel("Tachibana Kaede").locator(":checked")).toHaveText("Player 1");
  await list.getByLabel("Tachibana Kaede").selectOption({ label: "Player 4" });
  if (!contrary) await expectAccessible(gm);
  await gm.evaluate(() => void Hooks.once("preCreateJournalEntry", () => false));
  await button(list, "Restore this campaign").click();
  await expect(list).toContainText("It will continue from where it stopped");
  expect(await gm.evaluate(() => game.system.api.table.view().people)).toEqual([]);
  await button(list, "Restore this campaign").click();
  await expect(list).toContainText("In play");

  const seen = await gm.evaluate(() => ({
    character: game.users.getName("Player 4").character.name,
    hidden: game.actors.getName("Justice Ogawa").ownership.default,
    actors: game.actors.size,
  }));
  expect(seen).toEqual({
    character: "Tachibana Kaede",
    hidden: 0,
    actors: JSON.parse(text).actors.length + 1,
  });
  const again = await saved(button(await openCampaigns(gm), "Save as a file"));
  expect(contentsOf(again)).toMatchObject(contentsOf(text));
  await closeWindows(gm);
  await sendAll(gm, ["goTo", { phase: "closing" }], ["answer", { text: "It plays on." }], "endScene");
  expect(await gm.evaluate(() => game.system.api.chronicle.markdown())).toMatch(
    /The Cable Year.*this is freight.*The porters sit down.*guards it all night.*It plays on/s,
  );
});

test("of two Settings from before campaigns, each takes the actors it names, and the rest stay in both", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster");
  await gm.evaluate(async () => {
    const pc = (name: string) => ({ _id: name.padEnd(16, "0"), name, type: "pc" });
    const setting = (name: string, seated: string[]) => {
      const roster = seated.map((each) => ({ actor: `Actor.${pc(each)._id}`, name: each }));
      return { name, type: "setting", system: { table: { roster } } };
    };
    const settings = [setting("First", ["Ana", "Both"]), setting("Second", ["Ben", "Both"])];
    await Actor.createDocuments([...["Ana", "Ben", "Both", "Loose"].map(pc), ...settings], { keepId: true });
  });
  const folders = () =>
    gm.evaluate(() => game.actors.map(({ name, folder }) => `${name} ${folder?.name}`).sort());
  await expect
    .poll(folders)
    .toEqual([
      "Ana First",
      "Ben Second",
      "Both undefined",
      "First First",
      "Loose undefined",
      "Second Second",
    ]);

  const list = await openCampaigns(gm);
  await list.getByText("Shared by all campaigns (2)").click();
  await expectAccessible(gm);
  await button(list, /^Move to /)
    .last()
    .click();
  await expect(list).toContainText("Shared by all campaigns (1)");
});
