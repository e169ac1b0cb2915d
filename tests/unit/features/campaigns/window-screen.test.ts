/** Several campaigns in one world, and one campaign in two worlds. */
import { expect, test } from "vitest";
import { idOf } from "../../support/game";
import { closeTab } from "../../support/screen";
import { asIfReady, asReferee, settled } from "../../support/tab";
import { emptyWorld } from "../../support/welcome";

const { registerCampaigns } = await import("../../../../src/features/campaigns");
const { followPlaces } = await import("../../../../src/features/places/follow");

/** A restore changes each id that begins like the Setting's, as a game's numbered ids all do. */
async function newWorld() {
  const { played, tab } = await emptyWorld();
  played.newId = () => foundry.utils.randomID();
  return { tab };
}

const quickStart = () => game.system.api.setup.quickStart({ setting: "neonihon", players: 2 });
const flagsOf = ({ flags }) => flags["spark-rpg"] ?? {};

/** The campaign in play as it is stored, with each id replaced by its place in order of appearance. */
function campaign() {
  const [{ actor: setting }] = game.system.api.table.view().people;
  const actors = game.actors.filter((actor) => actor.uuid === setting || flagsOf(actor).campaign === setting);
  const journal = game.journal.filter((entry) => flagsOf(entry).episode?.setting === setting);
  const documents = [...actors, ...journal].sort((a, b) => a.name.localeCompare(b.name));
  const local = ["_stats", "folder", "ownership", "organised", "restoring", "time"];
  const ids = documents.map(({ id }) => id);
  // The server spells an apostrophe in HTML its own way, and a game's desks write past it.
  const json = JSON.stringify(documents.map((document) => document.toObject())).replaceAll("&#39;", "'");
  const numbered = json.replace(/Compendium[\w.-]+|\w{16}/g, (id) =>
    ids.includes(id) ? `#${ids.indexOf(id)}` : id,
  );
  const data = JSON.parse(numbered, (key, value) =>
    local.includes(key) || JSON.stringify(value) === "{}" ? undefined : value,
  );
  return { ids, data };
}

async function playScene(text: string) {
  const { send } = game.system.api.table;
  await send({ type: "rollFraming" });
  for (const part of ["platform", "tilt", "question"]) await send({ type: "write", part, text });
  await send({ type: "answer", text: "Yes." });
  await send({ type: "endScene" });
}

const questions = () =>
  game.journal
    .filter((entry) => flagsOf(entry).episode)
    .map(({ pages }) => pages.map((page) => flagsOf(page).record.question.text));

test("a second campaign of the same setting has its own cast and Scene, and switching back loses nothing", async () => {
  const { tab } = await newWorld();
  await asIfReady(registerCampaigns);
  await quickStart();
  await asReferee(followPlaces);
  await playScene("Who leads?");
  await Actor.create({ name: "Kenji", type: "majorNpc" });
  const [first, landing] = [campaign(), game.scenes.active.name];

  await (await tab.open("table")).press("Campaigns");
  await tab.part("#spark-campaigns").press("New campaign");
  expect(tab.part("#spark-setup").text).toContain("NeoNihon");
  expect(tab.parts("#spark-table")).toEqual([]);
  expect(game.scenes.active).toBeFalsy();
  await closeTab();
  await quickStart();
  const second = campaign();
  expect(second.ids.filter((id) => first.ids.includes(id))).toEqual([]);
  const pcs = second.data.filter(({ type }) => type === "pc");
  expect(pcs).toHaveLength(2);
  const map = await tab.map();
  await map.field("PCs and Major NPCs").press();
  await expect.poll(() => map.html, { timeout: 30_000 }).toContain(pcs[0].name);
  expect(map.html).not.toContain("Kenji");
  await closeTab();
  await playScene("Who follows?");
  expect(questions()).toEqual([["Who leads?"], ["Who follows?"]]);
  await settled();
  const folders = game.actors.map(({ folder }) => folder?.id);
  expect([folders.includes(undefined), new Set(folders).size]).toEqual([false, 2]);

  await tab.api.campaigns.startNew();
  await closeTab();
  expect(game.scenes.active).toBeFalsy();
  const list = await tab.open("campaigns");
  await list.part("li").press("Play this one");
  expect(list.part("li").text).toContain("In play");
  expect(campaign()).toEqual(first);
  expect(game.scenes.active.name).toBe(landing);
});

test("a played campaign is restored in another world, equal and playable", async () => {
  const { tab } = await newWorld();
  await quickStart();
  await Actor.create({ name: "The assassin", type: "majorNpc", ownership: { default: 0 } });
  await game.actors.find(({ type }) => type === "pc").update({ ownership: { [idOf("brian")]: 3 } });
  await playScene("Who leads?");
  const before = campaign();
  await (await tab.open("campaigns")).press("Save as a file");
  const text = await tab.savedFile();
  expect(JSON.parse(text).notice).toContain("secrets");

  await newWorld();
  await tab.api.campaigns.restore(new Blob([text]));
  expect(campaign().data).toEqual(before.data);
  expect(game.actors.size).toBe(before.ids.length - 1);
  expect(game.actors.getName("The assassin").ownership.default).toBe(0);
  await playScene("Who follows?");
  expect(questions()).toEqual([["Who leads?", "Who follows?"]]);
});
