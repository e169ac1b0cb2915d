// The three published settings, as compiled into dist/. Run `npm run build` first.
import { describe, expect, test } from "vitest";
import { levelsAssigned } from "../../../src/rules/person";
import { flagsOf, linksIn, namesOf, ofType, readBuilt, withRole } from "./compiled";

const { packs, pack, uuids } = await readBuilt("dist");

// `ours` is for a setting whose names and places we wrote. `ourTalents` counts those that the author lacks.
// `hisPcs` are the PCs of his example of play.
const SETTINGS = [
  {
    id: "neonihon",
    title: "NeoNihon",
    scopes: [21, 24, 25],
    ours: true,
    ourTalents: 49,
    hisPcs: ["Ando357", "Gisaku", "Shimura"],
  },
  { id: "quiet-revolution", title: "Quiet Revolution", scopes: [24, 24, 30], ours: false, ourTalents: 0 },
  {
    id: "elemental-kingdom",
    title: "The Elemental Kingdom",
    scopes: [16, 31, 49],
    ours: false,
    ourTalents: 0,
  },
];

describe.each(SETTINGS)("$title", ({ id, title, scopes, ours, ourTalents, hisPcs = [] }) => {
  const [actors, items, journals, tables] = ["actors", "items", "journal", "tables"].map((kind) =>
    pack(`${id}-${kind}`),
  );
  const [factions, talents] = [ofType(items, "faction"), ofType(items, "talent")];
  const [faces, pcs] = [ofType(actors, "face"), ofType(actors, "pc")];

  test("has one Setting, with four Beliefs and the GM's dice", () => {
    const settings = ofType(actors, "setting");
    expect(namesOf(settings)).toEqual([title]);
    expect(ofType(settings[0].items, "belief")).toHaveLength(4);
    const levels = Object.values(settings[0].system.attributes).map(({ level }) => level);
    expect(levels.sort()).toEqual([2, 3, 3, 4]);
  });

  test("has three Factions for each Belief, each with a mandate, three Agendas and its own emblem", () => {
    expect(factions).toHaveLength(12);
    for (const { name } of ofType(actors, "setting")[0].items)
      expect(
        factions.filter(({ system }) => system.belief === name),
        name,
      ).toHaveLength(3);
    for (const { name, system } of factions) {
      expect(system.mandate, name).toMatch(/\w/);
      expect(system.agendas, name).toHaveLength(3);
    }
    expect(new Set(factions.flatMap(({ system }) => system.agendas)).size).toBe(36);
    expect(new Set(factions.map(({ img }) => img).filter((img) => img?.endsWith(".svg"))).size).toBe(12);
  });

  test("gives each Faction its own Face, with two Strengths and a Weakness", () => {
    const linked = factions.map(({ system }) => uuids.get(system.face));
    expect(namesOf(linked)).toEqual(factions.map(({ system }) => system.faceName));
    expect(namesOf(linked).sort()).toEqual(namesOf(faces).sort());
    for (const { name, system } of faces) {
      expect(system.strengths, name).toHaveLength(2);
      expect(system.weakness, name).toMatch(/\w/);
      expect(system.description, name).toMatch(/\w/);
    }
  });

  test("has its Talents, by scope", () => {
    const count = (scope: string) => talents.filter(({ system }) => system.scope === scope).length;
    expect(["broad", "common", "deep"].map(count)).toEqual(scopes);
  });

  test("has six ready PCs of ours and any of the author's, which character creation would allow", () => {
    expect(pcs).toHaveLength(6 + hisPcs.length);
    for (const { name, system, items: owned } of pcs) {
      expect(system.concept, name).toMatch(/\w/);
      expect(ofType(owned, "belief"), name).toHaveLength(3);
      expect(ofType(owned, "talent"), name).toHaveLength(7);
      expect(levelsAssigned(system), name).toBe(7);
      expect(system.history.length, name).toBeGreaterThanOrEqual(4);
      expect(system.influence, name).toBe(Math.min(system.history.length, 6));
    }
  });

  test("ties each history answer to another ready PC or to a Faction", () => {
    for (const pc of pcs) {
      const others = namesOf([...pcs, ...factions, ...faces].filter((other) => other !== pc));
      for (const { aboutName } of pc.system.history) expect(others, pc.name).toContain(aboutName);
    }
  });

  test("has a guide that opens with a content note and links to every Faction", () => {
    const [guide] = withRole(journals, "guide");
    expect(namesOf(guide.pages).slice(0, 2)).toEqual(["Content note", "Introduction"]);
    const linked = linksIn(guide).map((uuid) => uuids.get(uuid));
    expect(namesOf(factions.filter((faction) => !linked.includes(faction)))).toEqual([]);
  });

  test("has at least six Mysteries, hidden from players", () => {
    const [{ pages }] = withRole(journals, "mysteries");
    const secrets = pages.filter(({ text }) => /^<section [^>]*class="secret"/.test(text.content));
    expect(secrets.length).toBeGreaterThanOrEqual(6);
  });

  test("has tables of names and of places", () => {
    const results = (...roles: string[]) =>
      roles.flatMap((role) => withRole(tables, role)).flatMap((table) => table.results);
    expect(results("names", "familyNames").length).toBeGreaterThanOrEqual(40);
    expect(results("places").length).toBeGreaterThanOrEqual(ours ? 20 : 10);
  });

  test("gives every place a hook", () => {
    const places = namesOf(withRole(tables, "places")[0].results);
    expect(places.filter((place) => place.split(" ").length < 6)).toEqual([]);
  });

  test("marks what we added, and leaves the author's work unmarked", () => {
    const unlike = (documents, mark: true | undefined) =>
      namesOf(documents.filter((each) => flagsOf(each).added !== mark));
    expect(unlike([...pcs, ...withRole(journals, "mysteries")], true).sort()).toEqual(hisPcs);
    for (const faction of factions) expect(flagsOf(faction).added, faction.name).toContain("agendas");
    // Some of a setting's ties may be the author's, so their table may give the credit in its own words.
    expect(withRole(tables, "ties")[0].description).toMatch(/written for this system/i);
    expect(unlike(faces, undefined)).toEqual([]);
    expect(talents.filter((each) => flagsOf(each).added === true)).toHaveLength(ourTalents);
    const lists = ["names", "familyNames", "places"].flatMap((role) => withRole(tables, role));
    expect(namesOf(lists.filter((each) => (flagsOf(each).added === true) !== ours))).toEqual([]);
  });
});

test.each([
  [
    "Shimura",
    [4, 2, 2, 3],
    "Military, Literature, Swords, Reconnaissance, Environmental Suits, Daisho, Haiku",
  ],
  [
    "Gisaku",
    [1, 3, 2, 5],
    "Villages, Trade, Leadership, Storms, Improvised Weapons, Confidence-Building, Wayfinding",
  ],
  [
    "Ando357",
    [3, 3, 3, 2],
    "Observation, Athletics, Emotions, Running, Aikido, People-Watching, Shinto Shrines",
  ],
])("%s is built as in the author's example", (name, levels, talents) => {
  const { system, items } = pack("neonihon-actors").find((actor) => actor.name === name);
  expect(["body", "heart", "mind", "spark"].map((key) => system.attributes[key].level)).toEqual(levels);
  expect(namesOf(ofType(items, "talent")).sort()).toEqual(talents.split(", ").sort());
});

test("The Elemental Kingdom's 51 enchantments are filed by Order", () => {
  const { folders, documents } = packs.find(({ metadata }) => metadata.name === "elemental-kingdom-items");
  const within = (child, order: string) => {
    const parent = folders.find(({ _id }) => _id === child.folder);
    return Boolean(parent) && (parent.name.includes(order) || within(parent, order));
  };
  const count = (order: string) => documents.filter((item) => within(item, order)).length;
  expect(["Flowing", "Resilient", "Radiant", "Whispering"].map(count)).toEqual([12, 15, 12, 12]);
});
