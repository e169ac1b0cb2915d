import { beforeEach, expect, test } from "vitest";
import { heroCommands } from "../../../companions/src/lone-wolf/rules/hero";
import { resultOf, setsOf, sizeOf } from "../../../companions/src/lone-wolf/rules/sets";
import { SKILLS } from "../../../companions/src/lone-wolf/rules/state";
import { TestTable, textOf } from "./table";

let table: TestTable, heron: string;

const own = (command: object) => table.send("Heron", heron, command);
const refusal = (command: object) => table.refusal("Heron", heron, command);
const act = (pool: number[], more = {}) =>
  resultOf(table.at(own({ type: "act", skill: "power", pool, ...more })));
const offered = () =>
  setsOf(table.at(heron)).map((set) => resultOf({ rank: sizeOf(set), facing: set.facing }));
const held = () => table.at(heron).focus.map(({ holds }) => holds);

function roll(...faces: number[]) {
  table.at(heron).effort = faces.length;
  table.rolling(...faces).send("Heron", heron, { type: "roll" });
}

beforeEach(() => {
  table = new TestTable({ hero: heroCommands });
  const techniques = [{ name: "Beak", cost: 8 }];
  heron = table.add("hero", "Heron", { slots: 2, prana: 10, techniques, pool: [], focus: [], rolled: 0 });
});

test("2, 3, 3, 9 offers 12, 23 and 19, or 13 twice", () => {
  roll(9, 3, 2, 3);
  expect(offered()).toEqual([12, 23, 19]);
  expect([act([1]), act([1])]).toEqual([13, 13]);
  expect(offered()).toEqual([12, 19]);
});

test("a stored 3 makes that set 33, and frees its slot", () => {
  roll(3, 5);
  own({ type: "store", pool: [0] });
  expect(refusal({ type: "roll" })).toBe("Unused");
  own({ type: "empty" });
  roll(2, 3, 3, 9);
  expect(offered()).toEqual([12, 33, 19]);
  expect(act([1, 2], { stored: [0] })).toBe(33);
  expect(held()).toEqual([]);
});

test("10, 10 is 20", () => {
  roll(10, 10);
  expect(act([0, 1])).toBe(20);
});

test.each([
  [7, false, 64],
  [7, true, 74],
  [9, true, 84],
])("%i of a kind, with magic %s, is %i", (dice, magic, result) => {
  roll(...Array(dice).fill(4));
  expect(act([...Array(dice).keys()], { magic })).toBe(result);
});

test("an action takes dice that exist, of one facing, once each", () => {
  roll(2, 3);
  for (const pool of [[], [0, 1], [5]])
    expect(refusal({ type: "act", skill: "heart", pool })).toBe("PickSet");
  expect(refusal({ type: "act", skill: "heart", pool: [0, 0] })).toBe("Malformed");
});

test("with every slot in use, nothing more is stored or sustained", () => {
  roll(1, 2, 3);
  own({ type: "store", pool: [0] });
  own({ type: "prepare", technique: 0 });
  expect(refusal({ type: "store", pool: [0] })).toBe("NoSlot");
  expect(refusal({ type: "act", skill: "heart", pool: [0], sustain: true })).toBe("NoSlot");
  act([], { stored: [0], sustain: true });
  expect(held()).toEqual(["technique", "action"]);
});

test("a Technique is charged in steps, outlasts the scene, and is used at its cost", () => {
  own({ type: "prepare", technique: 0 });
  own({ type: "charge", slot: 0, prana: 5 });
  expect(refusal({ type: "unleash", slot: 0 })).toBe("Uncharged");
  expect(refusal({ type: "charge", slot: 0, prana: 4 })).toBe("TooMuch");
  expect(refusal({ type: "perform", technique: 0 })).toBe("NoPrana");
  own({ type: "endScene" });
  own({ type: "charge", slot: 0, prana: 3 });
  own({ type: "unleash", slot: 0 });
  expect(table.at(heron)).toMatchObject({ prana: 2, focus: [] });
});

test("releasing a Technique frees its slot, and loses its Prana", () => {
  own({ type: "prepare", technique: 0 });
  own({ type: "charge", slot: 0, prana: 5 });
  own({ type: "release", slot: 0 });
  expect(table.at(heron)).toMatchObject({ prana: 5, focus: [] });
});

test.each([
  ["endurance", ["action", "action"]],
  ["senses", []],
])("at the end of a scene, an action beside %s leaves %j", (skill, left) => {
  table.at(heron).slots = 3;
  roll(1, 2, 3, 4);
  act([0], { sustain: true });
  act([0], { sustain: true, skill });
  own({ type: "store", pool: [0] });
  table.send("GM", heron, { type: "endScene" });
  expect([held(), table.at(heron).pool]).toEqual([left, []]);
});

test("Endurance carries only an action of its Rank or less, and both end when its time is up", () => {
  table.at(heron).slots = 3;
  roll(1, 1, 2, 3, 3, 3);
  act([0, 1], { sustain: true, skill: "endurance" });
  act([0], { sustain: true, skill: "senses" });
  act([0, 1, 2], { sustain: true });
  own({ type: "endScene" });
  expect(table.at(heron).focus.map(({ skill }) => skill)).toEqual(["endurance", "senses"]);
  own({ type: "release", slot: 0 });
  expect(held()).toEqual([]);
});

test("within its own scene, an action outlives the Endurance beside it", () => {
  roll(1, 2);
  act([0], { sustain: true, skill: "endurance" });
  act([0], { sustain: true });
  own({ type: "release", slot: 0 });
  expect(held()).toEqual(["action"]);
});

test("the GM ends the scene for the heroes of the campaign in play, and for no other", () => {
  const holding = { pool: [4], focus: [{ holds: "die", facing: 2 }] };
  const [crane, tiger] = ["Crane", "Tiger"].map((name) => table.add("hero", name, structuredClone(holding)));
  table.elsewhere.add(tiger);
  table.send("GM", heron, { type: "endScene" });
  expect(table.at(crane)).toMatchObject({ pool: [], focus: [] });
  expect(table.at(tiger)).toMatchObject(holding);

  roll(3);
  table.send("GM", tiger, { type: "endScene" });
  expect([table.at(tiger).pool, table.at(heron).pool]).toEqual([[], [3]]);
});

test.each(SKILLS)("%s has an example of its own at each Rank", (skill) => {
  const examples = textOf(`COMPANIONS.Wolf.Example.${skill}`);
  expect(Object.keys(examples)).toEqual([..."12345678"]);
  const others = SKILLS.filter((other) => other !== skill).flatMap((other) =>
    Object.values(textOf(`COMPANIONS.Wolf.Example.${other}`)),
  );
  expect(Object.values(examples).filter((example) => others.includes(example))).toEqual([]);
});

test("the Ranks keep to the game's scale", () => {
  const scale = [
    "untrained",
    "world record",
    "concrete",
    "car",
    "railway carriage",
    "building",
    "myth",
    "warship",
  ];
  expect(Object.values(textOf("COMPANIONS.Wolf.Can")).slice(1)).toEqual(
    scale.map((words) => expect.stringContaining(words)),
  );
});
