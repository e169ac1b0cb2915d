import { expect, test } from "vitest";
import { readLanguage } from "../../../scripts/build/languages";
import { clashesAmong } from "../../../src/campaign/ideas/pure/clashes";
import { ideasFrom } from "../../../src/campaign/ideas/pure/ideas";

const english = readLanguage("lang/en").SPARK;
const t = (key: string, data = {}) =>
  key
    .split(".")
    .reduce((texts, part) => texts[part], english)
    .replace(/\{(\w+)\}/g, (_blank, name) => data[name]);

const held = (holder: string, wording: string, isLastToken = false) => ({ holder, wording, isLastToken });
const frame = (title: string) => {
  return { title, platform: `${title} pier`, tilt: `${title} storm`, question: `${title}?`, aims: [] };
};

/** A group's own setting: no frames, places or Mysteries. */
const OWN = {
  ...{ frames: [], places: [], mysteries: [], used: [], secrets: [], npcs: [], talents: ["Boats"] },
  scene: { platform: "", tilt: "", question: "" },
  pcs: [{ name: "Rin", history: ["They robbed me"] }],
  beliefs: [held("Rin", "Debts are sacred"), held("Iron Sea", "Oil is blood")],
  factions: [
    { id: "a", name: "Stokers", face: "Ash", mandate: "Feed the fires", agenda: "Strike", samples: [] },
    { id: "b", name: "Harpooners", face: "", mandate: "Hunt", agenda: "Arm the fleet", samples: [] },
  ],
  ties: [{ from: "a", to: "b", sentence: "Stokers starve Harpooners" }],
  facts: ["Whales are engines."],
  names: ["Mara", "Tomas"],
};
const offered = (kind: string, more = {}) =>
  ideasFrom({ ...OWN, ...more }, { kind, faction: "a" }, t).map(({ texts }) => texts.join(" / "));

test.each(["platform", "tilt", "question", "agenda", "npc"])(
  "a group's own setting has ideas for the %s, with every blank filled",
  (kind) => {
    const ideas = ideasFrom(OWN, { kind, faction: "a" }, t);
    expect(ideas.length).toBeGreaterThan(1);
    expect(JSON.stringify(ideas)).not.toMatch(/undefined|\{\w+\}/);
  },
);

test("a Belief that is one token from a Refresh comes first", () => {
  const beliefs = [...OWN.beliefs, held("Bo", "Land is a myth", true)];
  expect(offered("question", { beliefs })[0]).toMatch(/Land is a myth.*Bo/);
});

test.each(["tilt", "question", "agenda"])(
  "no idea for the %s speaks of the Setting as of a person",
  (kind) => {
    for (const isLastToken of [false, true]) {
      const beliefs = [OWN.beliefs[0], { ...held("Iron Sea", "Oil is blood", isLastToken), isWorlds: true }];
      const ideas = JSON.stringify(ideasFrom({ ...OWN, beliefs }, { kind, faction: "a" }, t));
      expect(ideas).not.toMatch(/Iron Sea|undefined/);
      if (isLastToken) expect(ideas).toContain("Oil is blood");
    }
  },
);

test("a frame whose Platform was chosen offers its Tilt first", () => {
  const scene = { ...OWN.scene, platform: "Second pier" };
  expect(offered("tilt", { frames: [frame("First"), frame("Second")], scene })[0]).toBe("Second storm");
});

test("a frame that has been played is not offered again", () => {
  const ideas = offered("tilt", { frames: [frame("First"), frame("Second")], used: ["First pier"] });
  expect(ideas.filter((text) => text.endsWith("storm"))).toEqual(["Second storm"]);
});

test("the setting's own words are held back when they name something hidden", () => {
  const ideas = offered("platform", { places: ["The den of the moths", "A pier"], secrets: ["Moths"] });
  expect([ideas.includes("A pier"), ideas.join().includes("moths")]).toEqual([true, false]);
});

test("a new NPC gets a name that no other has, and a Strength", () => {
  expect(offered("npc", { npcs: ["Mara"] })).toEqual(["Tomas / Trusted by Stokers"]);
});

test("two people's Beliefs on one subject are the likeliest clash", () => {
  const [debts, oil, paid] = [...OWN.beliefs, held("Bo", "Only fools pay their debts")];
  expect(clashesAmong([debts, oil, paid], [])).toEqual([[debts, paid]]);
});
