// Builds a small setting of its own in a scratch project, and then breaks it in every way.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { stringify } from "yaml";
import { buildPacks } from "../../../scripts/packs/build";
import { linksIn, namesOf, ofType, readBuilt } from "./compiled";

const [PC, TALENT, FACTION] = ["actors/ada", "items/sailing", "items/pilots"].map(
  (at) => `packs/reef/${at}.yaml`,
);
const [GUIDE, TABLE] = ["journal/guide", "tables/places"].map((at) => `packs/reef/${at}.yaml`);
const CHAPTER = "docs/manual/01-play.md";

const TYPES = {
  rules: "JournalEntry",
  "reef-actors": "Actor",
  "reef-items": "Item",
  "reef-journal": "JournalEntry",
  "reef-tables": "RollTable",
};
const MANIFEST = JSON.stringify({
  id: "spark-rpg",
  compatibility: { minimum: "13.351" },
  packs: Object.entries(TYPES).map(([name, type]) => ({ name, type, path: `packs/${name}` })),
});
const PILOTS = { belief: "The sea provides", face: "actors/mara" };
const PROJECT = {
  "system.json": MANIFEST,
  "out/system.json": MANIFEST,
  "assets/reef.svg": "<svg/>",
  [CHAPTER]: "# Play\n\n## Dice\n\nSee [the dice](#dice).",
  "packs/reef/actors/setting.yaml": { name: "The Reef", type: "setting", beliefs: ["The sea provides"] },
  "packs/reef/actors/mara.yaml": { _id: "MaraOfTheReef000", name: "Mara", type: "face" },
  [PC]: { name: "Ada", type: "pc", talents: ["items/sailing"] },
  [TALENT]: { name: "Sailing", type: "talent", system: { scope: "common" } },
  [FACTION]: { name: "The Pilots", type: "faction", img: "assets/reef.svg", system: PILOTS },
  [GUIDE]: { name: "Guide", pages: [{ name: "Tides", text: "Ask [the Pilots](@items/pilots)." }] },
  [TABLE]: { name: "Places", results: ["The lighthouse"] },
};

let root: string;
const out = () => path.join(root, "out");
const build = () => buildPacks(out(), root);

/** Writes a file whole if given text, or else lays fields over its sound version. */
function write(file: string, content: string | object) {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  const text = typeof content === "string" ? content : stringify({ ...PROJECT[file], ...content });
  writeFileSync(path.join(root, file), text);
}

beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), "spark-packs-"));
  for (const [file, content] of Object.entries(PROJECT)) write(file, content);
});
afterEach(() => rmSync(root, { recursive: true }));

test("a new setting needs only its files and its entries in the manifest", async () => {
  await build();
  const { pack, uuids } = await readBuilt(out());
  const [pilots] = ofType(pack("reef-items"), "faction");
  expect(pilots.system).toMatchObject({
    face: "Compendium.spark-rpg.reef-actors.Actor.MaraOfTheReef000",
    faceName: "Mara",
  });
  expect(linksIn(pack("reef-journal")).map((uuid) => uuids.get(uuid))).toEqual([pilots]);
  expect(namesOf(ofType(pack("reef-actors"), "pc")[0].items)).toEqual(["Sailing"]);
});

test("a rebuild takes up an edit, and a renamed document keeps its id", async () => {
  const talents = async () => ofType((await readBuilt(out())).pack("reef-items"), "talent");
  await build();
  const [{ _id }] = await talents();
  write(TALENT, { name: "Seamanship" });
  await build();
  expect(await talents()).toMatchObject([{ _id, name: "Seamanship" }]);
});

const page = (text: string) => ({ pages: [{ name: "Tides", text }] });
const faction = (fields: object) => ({ system: { ...PILOTS, ...fields } });

// oxfmt-ignore
test.each([
  ["a value that the model rejects", TALENT, { system: { scope: "huge" } }, 'system.scope: "huge" is not a valid choice'],
  ["a number that it would clamp", PC, { system: { attributes: { body: { level: 7 } } } }, "system.attributes.body.level: the data model would change 7 to 6"],
  ["a value that it would cast", FACTION, faction({ agendas: "Strike" }), 'system.agendas: the data model would change "Strike" to ["Strike"]'],
  ["a value that it would mend", TALENT, { system: { format: 3, scope: "Deep" } }, 'system.scope: the data model would change "Deep" to "deep"'],
  ["a field that it would drop", PC, { system: { history: [{ anwser: "Me" }] } }, "system.history.0.anwser: is not a field of the data model"],
  ["a type without a model", TALENT, { type: "skill" }, 'type: "skill" is not one of talent, belief, faction'],
  ["a tie with one end", TABLE, { results: [{ from: "items/pilots", text: "fear" }] }, "results.0.to: is missing"],
  ["an unknown field", TABLE, { formula: "1d6" }, "formula: is not a known field"],
  ["a missing name", TABLE, { name: undefined }, "name: is missing"],
  ["a malformed id", TABLE, { _id: "places" }, "_id: must be 16 letters or digits"],
  ["a duplicate id", TABLE, { _id: "MaraOfTheReef000" }, '_id: "MaraOfTheReef000" is also the id of packs/reef/actors/mara.yaml'],
  ["a repeated Belief", PC, { beliefs: ["Never", "Never"] }, 'beliefs.1: duplicate id: "Never" is listed twice'],
  ["a repeated result", TABLE, { results: ["Bay", "Bay"] }, 'results.1: duplicate id: "Bay" is listed twice'],
  ["a link to no document", GUIDE, page("[x](@items/pirates)"), 'pages.0.text: broken link: there is no document "items/pirates"'],
  ["a link to no page", GUIDE, page("[x](@journal/guide#winds)"), 'pages.0.text: broken link: "journal/guide" has no page "winds"'],
  ["a link without its @", GUIDE, page("[x](items/pilots)"), 'pages.0.text: broken link: "items/pilots" starts with neither'],
  ["a Talent that isn't there", PC, { talents: ["items/rowing"] }, 'talents.0: broken link: there is no document "items/rowing"'],
  ["a Face that is a PC", FACTION, faction({ face: "actors/ada" }), 'system.face: "actors/ada" is not a face'],
  ["a Belief that the Setting lacks", FACTION, faction({ belief: "Land" }), `system.belief: "Land" is not one of the Setting's Beliefs`],
  ["a missing image", FACTION, { img: "assets/Reef.svg" }, 'img: missing image: "assets/Reef.svg"'],
  ["a missing image in prose", GUIDE, page("![map](assets/map.png)"), 'pages.0.text: missing image: "assets/map.png"'],
  ["a mark on no field", FACTION, { added: ["plans"] }, 'added: "plans" is not a field of system'],
  ["broken YAML", TABLE, "name: [Places", "not valid YAML"],
  ["a pack that the manifest lacks", "packs/reef/macros/dive.yaml", { name: "Dive" }, 'system.json has no pack named "reef-macros"'],
  ["a file that isn't YAML", "packs/reef/items/oars.yml", "name: Oars", "only .yaml files belong in packs/"],
  ["a chapter without a title", CHAPTER, "Play", "line 1: a chapter starts with"],
  ["a chapter's link to no file", CHAPTER, "# Play\n[x](02-harm.md)", "02-harm.md: broken link: there is no such file"],
  ["a chapter's link to no heading", CHAPTER, "# Play\n[x](#harm)", "#harm: broken link: there is no such heading"],
  ["a chapter's missing image", CHAPTER, "# Play\n![x](card.png)", "card.png: missing image"],
])("the build fails on %s", async (_fault, file, content, message) => {
  write(file, content);
  await expect(build()).rejects.toThrow(`${file}: ${message}`);
  expect(existsSync(path.join(out(), "packs"))).toBe(false);
});

test("one build lists every fault, each once, and a second build fails too", async () => {
  write(TALENT, { system: { scope: "huge" } });
  write(GUIDE, page("[x](@nowhere)"));
  const problems = [expect.stringContaining(TALENT), expect.stringContaining(GUIDE)];
  await expect(build()).rejects.toMatchObject({ problems });
  await expect(build()).rejects.toMatchObject({ problems });
});
