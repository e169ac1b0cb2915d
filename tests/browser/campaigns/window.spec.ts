import { rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, closeWindows, expect, expectAccessible, notice, previewOnly, test } from "../support/index";
import { saved } from "../support/files";
import { hideTable, sendAll, tableOf, writing } from "../support/table";

const shelfOf = (page: Page) => page.locator("#spark-campaigns");
const quickStart = (page: Page) =>
  page.evaluate(() => game.system.api.setup.quickStart({ setting: "neonihon", players: 2 }));

async function openCampaigns(page: Page) {
  await closeWindows(page);
  await page.evaluate(() => game.system.api.campaigns.open());
  return shelfOf(page);
}

/** The campaign in play as it is stored, with each id replaced by its place in order of appearance. */
async function campaignIn(page: Page) {
  const text = await page.evaluate(() => {
    const [{ actor: setting }] = game.system.api.table.view().people;
    const flags = ({ flags }) => flags["spark-rpg"] ?? {};
    const actors = game.actors.filter((actor) => actor.uuid === setting || flags(actor).campaign === setting);
    const journal = game.journal.filter((entry) => flags(entry).episode?.setting === setting);
    const documents = [...actors, ...journal].sort((a, b) => a.name.localeCompare(b.name));
    const local = ["_stats", "folder", "ownership", "organised", "restoring", "time"];
    const ids = documents.map(({ id }) => id);
    const json = JSON.stringify(documents.map((document) => document.toObject()));
    const numbered = json.replace(/Compendium[\w.-]+|\w{16}/g, (id) =>
      ids.includes(id) ? `#${ids.indexOf(id)}` : id,
    );
    const data = JSON.parse(numbered, (key, value) =>
      local.includes(key) || JSON.stringify(value) === "{}" ? undefined : value,
    );
    return JSON.stringify({ ids, data });
  });
  return JSON.parse(text);
}

const playScene = (gm: Page, question: string) =>
  sendAll(gm, "rollFraming", ...writing(question), ["answer", { text: "Yes." }], "endScene");

const questionsIn = (page: Page) =>
  page.evaluate(() =>
    game.journal
      .filter(({ flags }) => flags["spark-rpg"]?.episode)
      .map(({ pages }) => pages.map(({ flags }) => flags["spark-rpg"].record.question.text)),
  );

test("a second campaign of the same setting has its own cast, and switching back loses nothing", async ({
  world,
}) => {
  const [gm] = await world.from("quickStart");
  await playScene(gm, "Who leads?");
  await gm.evaluate(async () => void (await Actor.create({ name: "Kenji", type: "majorNpc" })));
  const first = await campaignIn(gm);

  await button(tableOf(gm), "Campaigns").click();
  await button(shelfOf(gm), "New campaign").click();
  await expect(gm.locator("#spark-setup")).toContainText("NeoNihon");
  await expect(tableOf(gm)).toHaveCount(0);
  await quickStart(gm);
  const second = await campaignIn(gm);
  expect(second.ids.filter((id) => first.ids.includes(id))).toEqual([]);
  expect(second.data.filter(({ type }) => type === "pc")).toHaveLength(2);
  await gm.evaluate(() => game.system.api.map.open());
  await gm.locator("#spark-map").getByText("PCs and Major NPCs").click();
  await expect(gm.locator("#spark-map")).toContainText(second.data.find(({ type }) => type === "pc").name);
  await expect(gm.locator("#spark-map")).not.toContainText("Kenji");
  await closeWindows(gm);
  await hideTable(gm);
  await playScene(gm, "Who follows?");
  expect(await questionsIn(gm)).toEqual([["Who leads?"], ["Who follows?"]]);
  const folders = await gm.evaluate(() => game.actors.map(({ folder }) => folder?.id));
  expect([folders.includes(undefined), new Set(folders).size]).toEqual([false, 2]);

  const list = await openCampaigns(gm);
  await expectAccessible(gm);
  await button(list, "Play this one").click();
  await expect(list.getByRole("listitem").first()).toContainText("In play");
  expect(await campaignIn(gm)).toEqual(first);
});

test("a played campaign is restored in another world after a cut, equal and playable @both", async ({
  world,
  contrary,
}) => {
  previewOnly();
  const [gm] = await world.from("quickStart", ["Gamemaster"], { collapsed: true });
  await hideTable(gm);
  await gm.evaluate(async () => {
    await Actor.create({ name: "The assassin", type: "majorNpc", ownership: { default: 0 } });
    const pc = game.actors.find(({ type }) => type === "pc");
    await pc.update({ name: "Ana’s own", [`ownership.${game.users.getName("Player 1").id}`]: 3 });
  });
  await playScene(gm, "Who leads?");
  const before = await campaignIn(gm);
  const text = await saved(button(await openCampaigns(gm), "Save as a file"));
  expect(JSON.parse(text).notice).toContain("secrets");
  await world.leave(gm);

  rmSync(world.data, { recursive: true });
  await world.restart();
  const host = await world.join("Gamemaster", { collapsed: true });
  const list = await openCampaigns(host);
  const choose = (buffer: Buffer) =>
    list.locator("[type=file]").setInputFiles({ name: "c.json", mimeType: "application/json", buffer });
  await choose(Buffer.from(text.replace(/"influence":\d+/, '"influence":"lots"')));
  await expect(notice(host).last()).toContainText(/damaged at .*influence/);
  expect(await host.evaluate(() => game.actors.size)).toBe(0);

  // As Notepad saves "Unicode".
  await choose(Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(list.getByLabel("Ana’s own").locator(":checked")).toHaveText("Player 1");
  await list.getByLabel("Ana’s own").selectOption({ label: "Player 4" });
  if (!contrary) await expectAccessible(host);
  await host.evaluate(() => void Hooks.once("preCreateJournalEntry", () => false));
  await button(list, "Restore this campaign").click();
  await expect(list).toContainText("It will continue from where it stopped");
  expect(await host.evaluate(() => game.system.api.table.view().people)).toEqual([]);
  await button(list, "Restore this campaign").click();
  await expect(list).toContainText("In play");

  expect((await campaignIn(host)).data).toEqual(before.data);
  const seen = await host.evaluate(() => ({
    character: game.users.getName("Player 4").character.name,
    hidden: game.actors.getName("The assassin").ownership.default,
    actors: game.actors.size,
  }));
  expect(seen).toEqual({ character: "Ana’s own", hidden: 0, actors: before.ids.length - 1 });
  await hideTable(host);
  await playScene(host, "Who follows?");
  expect(await questionsIn(host)).toEqual([["Who leads?", "Who follows?"]]);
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
