import fc from "fast-check";
import { expect, test } from "vitest";
import { copyOfCampaign } from "../../../../src/features/campaigns/copy";

const NEW = "Restored00000001";
const PLAYERS = { ann: "Ann", bob: "Bob", cat: "Cat" };
const [ANNS, BOBS] = ["AnnsPc0000000000", "BobsPc0000000000"];

const document = (_id: string, ownership: object, more = {}) => ({
  _id,
  name: _id,
  flags: {},
  ownership,
  ...more,
});
const actor = (_id: string, type: string, ownership: object, system = {}) =>
  document(_id, ownership, { type, system, items: [] });

/** Ann and Bob have a PC each, and Cat has none. The NPC's ownership is also what the prep remembers of it. */
function fileWith({ npc = {}, entry = { default: 2 }, page = {} }: Record<string, object>) {
  const prep = { actors: [{ actor: "Actor.TheNpc0000000000", faction: "", ownership: npc }] };
  return {
    players: PLAYERS,
    setting: actor("Setting000000000", "setting", { default: 2 }, { prep }),
    actors: [
      actor("TheNpc0000000000", "majorNpc", npc),
      actor(ANNS, "pc", { default: 2, ann: 3 }),
      actor(BOBS, "pc", { default: 2, bob: 3 }),
    ],
    journal: [document("Entry00000000000", entry, { pages: [document("Page000000000000", page)] })],
  };
}

/** A user's level on the NPC, on the NPC once it is revealed, on the entry and on its page, as Foundry has it. */
function levelsOf({ setting, actors: [npc], journal: [entry] }, user: string) {
  const level = ({ ownership }, inherited = 0) => {
    const own = ownership[user] ?? ownership.default ?? -1;
    return own < 0 ? inherited : own;
  };
  return [
    level(npc),
    level(setting.system.prep.actors[0]),
    level(entry),
    level(entry.pages[0], level(entry)),
  ];
}

const pageLevel = (copy, user: string) => levelsOf(copy, user).at(-1);

test.each([
  ["uncast", "ann"],
  ["without a PC", "cat"],
])("a page that is hidden from a player stays so when they are %s", (_name, user) => {
  const copy = copyOfCampaign(
    fileWith({ page: { default: -1, [user]: 0 } }),
    NEW,
    { [BOBS]: "bob" },
    PLAYERS,
  );
  expect([pageLevel(copy, user), pageLevel(copy, "bob")]).toEqual([0, 2]);
});

test("a page is the GM's alone when the player it was hidden from can't be found", () => {
  const copy = copyOfCampaign(fileWith({ page: { cat: 0 } }), NEW, { [BOBS]: "x" }, { x: "Xia", y: "Yan" });
  expect(["x", "y", "latecomer"].map((user) => pageLevel(copy, user))).toEqual([0, 0, 0]);
});

test("whoever takes over a PC in another world gets its player's grants and denials", () => {
  const file = fileWith({ npc: { default: 0, ann: 3 }, page: { bob: 0 } });
  const copy = copyOfCampaign(file, NEW, { [ANNS]: "x", [BOBS]: "y" }, { x: "Xia", y: "Yan" });
  expect([levelsOf(copy, "x"), levelsOf(copy, "y")]).toEqual([
    [3, 3, 2, 2],
    [0, 0, 2, 0],
  ]);
});

const ownership = (min: number) => {
  const level = fc.integer({ min, max: 3 });
  return fc.record({ default: level, ann: level, bob: level, cat: level }, { requiredKeys: ["default"] });
};
const files = fc.record({ npc: ownership(0), entry: ownership(0), page: ownership(-1) }).map(fileWith);
const runs = { seed: 11, numRuns: 500 };

test("restored in its own world with the same casting, everyone sees what they saw", () => {
  const property = (file) => {
    const copy = copyOfCampaign(file, NEW, { [ANNS]: "ann", [BOBS]: "bob" }, PLAYERS);
    for (const user of [...Object.keys(PLAYERS), "latecomer"])
      expect(levelsOf(copy, user)).toEqual(levelsOf(file, user));
  };
  fc.assert(fc.property(files, property), runs);
});

test("after a restore, with any casting, nobody sees what they couldn't before", () => {
  // Each person comes back as the same user, under the same name, or as a user whom nothing identifies.
  const returns = fc.constantFrom("same", "name", "stranger");
  const people = fc.record({ ann: returns, bob: returns, cat: returns });
  const cast = fc.constantFrom("", "ann", "bob", "cat");
  const property = (file, ways, choices) => {
    const userOf = (person) => (ways[person] === "same" ? person : `new-${person}`);
    const nameOf = (person) => (ways[person] === "stranger" ? `Not ${person}` : PLAYERS[person]);
    const users = Object.fromEntries(Object.keys(PLAYERS).map((person) => [userOf(person), nameOf(person)]));
    const [anns, bobs] = choices.map((person) => person && userOf(person));
    const copy = copyOfCampaign(file, NEW, { [ANNS]: anns, [BOBS]: bobs }, users);

    for (const person of Object.keys(PLAYERS)) {
      // A stranger is taken for the player of their PC. If that is wrong, nothing can know better.
      const isMistaken = ["ann", "bob"].some((player, at) => {
        const taker = choices[at];
        return ways[taker] === "stranger" && taker !== player && [player, taker].includes(person);
      });
      if (ways[person] === "stranger" && isMistaken) continue;
      const before = levelsOf(file, person);
      levelsOf(copy, userOf(person)).forEach((level, at) => expect(level).toBeLessThanOrEqual(before[at]));
    }
  };
  fc.assert(fc.property(files, people, fc.tuple(cast, cast), property), runs);
});
