import { beforeEach, describe, expect, test } from "vitest";
import { actionCommands, fateCommands, succeeds } from "../../../companions/src/seeds/rules/action";
import { memoryKinds } from "../../../companions/src/seeds/rules/archetypes";
import { rebelCommands } from "../../../companions/src/seeds/rules/rebel";
import { ARCHETYPES } from "../../../companions/src/seeds/rules/state";
import { capHealth } from "../../../companions/src/shared/rules/table";
import { TestTable, textOf } from "./table";

let table: TestTable, ilex: string, sorrel: string;

const rebel = (more: object) => ({
  ...{ archetype: "heart", bloom: 1, blight: 1, fate: 2, health: { value: 2, max: 2 }, effects: [] },
  ...{
    points: { bloom: 0, blight: 0 },
    rolled: 0,
    zeroed: false,
    crossroads: 0,
    story: "playing",
    heirs: [],
  },
  ...more,
});
const act = (...faces: number[]) =>
  table.rolling(...faces).send("Ilex", ilex, { type: "act", pool: "bloom", memory: "Rain" });
const own = (command: object) => table.send("Ilex", ilex, command);

beforeEach(() => {
  table = new TestTable({ rebel: rebelCommands, action: actionCommands, fate: fateCommands });
  ilex = table.add("rebel", "Ilex", rebel({ bloom: 2 }));
  sorrel = table.add("rebel", "Sorrel", rebel({ health: { value: 0, max: 3 } }));
});

describe("an action", () => {
  test("4, 5, 2 succeeds, and with doubt fails", () => {
    const card = act(4, 5, 2);
    expect(succeeds(table.at(card))).toBe(true);
    table.send("Sorrel", card, { type: "doubt" });
    expect(succeeds(table.at(card))).toBe(false);
    expect(table.refusal("GM", card, { type: "doubt" })).toBe("Doubted");
  });

  test("the Director picks the consequence, once", () => {
    const card = act(4, 3, 2);
    expect(table.refusal("Ilex", card, { type: "suffer", setback: "loss" })).toBe("Director");
    table.send("GM", card, { type: "suffer", setback: "harm" });
    expect(table.refusal("Ilex", card, { type: "buy", purchase: "success" })).toBe("NotNow");
    expect(table.refusal("GM", card, { type: "suffer", setback: "harm" })).toBe("NotNow");
    expect(table.at(ilex).health.value).toBe(1);
  });

  test("Fate overcomes doubt, until a veto refunds it", () => {
    const card = act(4, 5, 2);
    table.send("Sorrel", card, { type: "doubt" });
    table.send("Ilex", card, { type: "buy", purchase: "success" });
    expect([succeeds(table.at(card)), table.at(ilex).fate]).toEqual([true, 1]);
    table.send("Sorrel", card, { type: "veto" });
    expect([succeeds(table.at(card)), table.at(ilex).fate]).toEqual([false, 2]);
    expect(table.refusal("Sorrel", card, { type: "veto" })).toBe("NotNow");
    expect(table.refusal("Ilex", card, { type: "buy", purchase: "success" })).toBe("Vetoed");
  });

  test("a veto takes back a consequence that the rebel has picked", () => {
    const card = act(1, 1, 1);
    table.send("Ilex", card, { type: "buy", purchase: "choice" });
    table.send("Ilex", card, { type: "suffer", setback: "harm" });
    table.send("Sorrel", card, { type: "veto" });
    expect(table.at(ilex)).toMatchObject({ fate: 2, health: { value: 2 } });
    expect(table.at(card).setback).toBe("none");
  });

  test("Fate buys an action that failed outright, which nobody can then doubt", () => {
    const card = act(1, 1, 1);
    table.send("Ilex", card, { type: "buy", purchase: "success" });
    expect([succeeds(table.at(card)), table.at(ilex).fate]).toEqual([true, 1]);
    expect(table.refusal("Sorrel", card, { type: "doubt" })).toBe("Bought");
  });

  test("a veto comes too late once the harm has led to a new Archetype", () => {
    table.at(ilex).health.value = 0;
    const card = act(1, 1, 1);
    table.send("Ilex", card, { type: "buy", purchase: "choice" });
    table.send("Ilex", card, { type: "suffer", setback: "harm" });
    own({ type: "change", archetype: "edge" });
    expect(table.refusal("Sorrel", card, { type: "veto" })).toBe("MovedOn");
  });

  test("a memory needs no words, and its die joins a roll of the other kind", () => {
    const card = table.rolling(2, 5).send("Ilex", ilex, { type: "act", pool: "blight", recalls: true });
    expect(table.at(card)).toMatchObject({ dice: [2, 5], added: "bloom" });
  });

  test("the next roll ends the doubting", () => {
    const card = act(6, 6, 6);
    act(6, 6, 6);
    expect(table.refusal("Sorrel", card, { type: "doubt" })).toBe("MovedOn");
  });
});

test("a memory adds the die of its Archetype", () => {
  const kinds = ARCHETYPES.map((each) => [
    each,
    [false, true].map((magic) => memoryKinds(each, magic).join()),
  ]);
  expect(Object.fromEntries(kinds)).toEqual({
    edge: ["blight", "blight"],
    heart: ["bloom", "bloom"],
    inspired: ["bloom", "bloom"],
    nourisher: ["", "bloom"],
    visionary: ["bloom,blight", "bloom,blight"],
  });
  table.at(ilex).archetype = "nourisher";
  expect(table.refusal("Ilex", ilex, { type: "act", pool: "blight", memory: "Ash" })).toBe("NoMemory");
  table.at(ilex).archetype = "visionary";
  const card = table.rolling(1, 1, 2, 3).send("Ilex", ilex, { type: "magic", memory: "Ash", adds: "blight" });
  expect(table.at(card)).toMatchObject({ bloom: [1, 1], blight: [2, 3] });
  expect(table.at(ilex).points).toEqual({ bloom: 0, blight: 3 });
});

describe("magic", () => {
  test("Bloom 6+3 against Blight 4 gives 5 Bloom points, until the scene ends", () => {
    table.rolling(6, 3, 4).send("Ilex", ilex, { type: "magic" });
    expect(table.at(ilex).points).toEqual({ bloom: 5, blight: 0 });
    expect(table.refusal("Ilex", ilex, { type: "cast", kind: "bloom", cost: 1, patient: ilex })).toBe(
      "Unhurt",
    );
    own({ type: "cast", kind: "bloom", cost: 1, patient: sorrel });
    own({ type: "cast", kind: "bloom", cost: 3 });
    expect([table.at(ilex).points.bloom, table.at(sorrel).health.value]).toEqual([1, 1]);
    expect(table.refusal("Ilex", ilex, { type: "cast", kind: "bloom", cost: 2 })).toBe("bloom");
    table.send("Sorrel", sorrel, { type: "endScene" });
    expect(table.at(ilex).points.bloom).toBe(1);
    table.send("GM", sorrel, { type: "endScene" });
    expect(table.at(ilex).points.bloom).toBe(0);
  });

  test.each([
    [1, 3],
    [2, 2],
  ])("3 against 3 zeroes out: after %i Crossroads, Health is %i", (crossroads, health) => {
    table.at(ilex).crossroads = crossroads;
    table.rolling(1, 2, 3).send("Ilex", ilex, { type: "magic" });
    expect(table.refusal("Ilex", ilex, { type: "magic" })).toBe("Zeroed");
    own({ type: "grow", kind: "blight" });
    expect(table.at(ilex)).toMatchObject({ blight: 2, health: { value: health, max: health } });
    expect(table.refusal("Ilex", ilex, { type: "grow", kind: "blight" })).toBe("NotNow");
  });
});

test("Fate is gained and spent, and a veto refunds its whole cost once", () => {
  table.at(ilex).effects = [{ text: "A door opens", cost: 3, paidIn: "fate" }];
  expect(table.refusal("Ilex", ilex, { type: "useEffect", index: 0 })).toBe("fate");
  own({ type: "gainFate", defending: true });
  const card = own({ type: "useEffect", index: 0 });
  table.send("Sorrel", card, { type: "veto" });
  expect(table.refusal("Sorrel", card, { type: "veto" })).toBe("Vetoed");
  own({ type: "spendFate", spend: "event", words: "The dam breaks" });
  expect(table.at(ilex).fate).toBe(2);
});

test("rest heals 2 with care, and never beyond full Health", () => {
  const healths = [1, 2].map(() => {
    table.send("Sorrel", sorrel, { type: "rest", cared: true });
    return table.at(sorrel).health.value;
  });
  expect(healths).toEqual([2, 3]);
});

describe("an Archetype", () => {
  test.each(ARCHETYPES)("%s brings four effects and two ways to gain Fate", (archetype) => {
    expect(Object.keys(textOf(`COMPANIONS.Seeds.Effects.${archetype}`))).toEqual(["1", "2", "3", "4"]);
    expect(textOf(`COMPANIONS.Seeds.Ways.${archetype}`).split("\n")).toHaveLength(2);
  });

  test("the Edge gives in to their own darkness, and the Visionary undoes every lie", () => {
    expect(textOf("COMPANIONS.Seeds.Effects.edge.4")).toBe("Give in to your own darkness");
    expect(textOf("COMPANIONS.Seeds.Effects.visionary.2")).toBe("Undo every lie present");
  });

  test("its third effect costs 3 points of either kind", () => {
    table.at(ilex).points = { bloom: 3, blight: 4 };
    for (const kind of ["bloom", "blight"]) own({ type: "useEffect", index: 2, kind, words: "A secret" });
    expect(table.at(ilex).points).toEqual({ bloom: 0, blight: 1 });
    expect(table.lastNote).toEqual(["Seeds.Note.Effect", "A secret"]);
  });
});

test("the GM's end of a scene leaves the magic of another campaign's rebels", () => {
  for (const each of [ilex, sorrel]) table.at(each).points.bloom = 2;
  table.elsewhere.add(sorrel);
  table.send("GM", ilex, { type: "endScene" });
  expect([ilex, sorrel].map((each) => table.at(each).points.bloom)).toEqual([0, 2]);
});

test.each([{}, { story: "dead" }, { bloom: 5 }, { zeroed: true }])(
  "a player can start the closing talk, also with %j",
  (state) => {
    Object.assign(table.at(ilex), state);
    const { key } = table.at(own({ type: "closingTalk" }));
    expect(textOf(`COMPANIONS.${key}`).match(/\?$/gm)).toHaveLength(4);
  },
);

test("in the variant, points are spent or let go before anything else", () => {
  table.options.magic = "atOnce";
  table.rolling(6, 3, 4).send("Ilex", ilex, { type: "magic" });
  own({ type: "cast", kind: "bloom", cost: 4 });
  expect(table.refusal("Ilex", ilex, { type: "act", pool: "bloom" })).toBe("Unspent");
  own({ type: "letGo" });
  expect(table.at(act(6, 6, 6)).dice).toHaveLength(3);
});

test.each([
  [{ value: 9 }, { health: { value: 3 } }],
  [{ max: 1 }, { health: { value: 1 } }],
  [{ value: 9, max: 9 }, {}],
])("an edit of %j keeps Health 2 of 3 within its maximum", (health, follows) => {
  expect(capHealth({ health: { value: 2, max: 3 } }, { health })).toEqual(follows);
});

test("a card doesn't name a rebel who is hidden from the players", () => {
  table.hidden.add(sorrel);
  const card = table.rolling(6).send("GM", sorrel, { type: "act", pool: "bloom" });
  expect(table.documents.get(card)).toMatchObject({
    speaker: { alias: "Someone" },
    system: { name: "Someone" },
  });
});

describe("a Crossroads", () => {
  test("can't be healed away, by the rebel or by another", () => {
    for (const each of [ilex, sorrel]) table.at(each).points.bloom = 1;
    table.at(sorrel).health.value = -1;
    const heal = { type: "cast", kind: "bloom", cost: 1, patient: sorrel };
    expect(table.refusal("Sorrel", sorrel, heal)).toBe("Crossroads");
    expect(table.refusal("Ilex", ilex, heal)).toBe("Crossroads");
  });

  test("comes before the die of a rebel who zeroed out, which would heal it away", () => {
    const failed = table.rolling(1).send("Sorrel", sorrel, { type: "act", pool: "bloom" });
    table.rolling(3, 3).send("Sorrel", sorrel, { type: "magic" });
    table.send("GM", failed, { type: "suffer", setback: "harm" });
    expect(table.refusal("Sorrel", sorrel, { type: "grow", kind: "bloom" })).toBe("Crossroads");
    table.send("Sorrel", sorrel, { type: "change", archetype: "edge" });
    table.send("Sorrel", sorrel, { type: "grow", kind: "bloom" });
    expect(table.at(sorrel)).toMatchObject({ crossroads: 1, bloom: 2, health: { value: 1, max: 4 } });
  });

  test("comes before an inherited die", () => {
    table.at(ilex).story = "dead";
    table.at(sorrel).health.value = -1;
    expect(table.refusal("Ilex", ilex, { type: "bequeath", heir: sorrel, kind: "bloom" })).toBe("Crossroads");
  });

  test.each([
    [1, { value: 1, max: 4 }],
    [2, { value: 0, max: 3 }],
  ])("after %i of them, an inherited die leaves Health at %j", (crossroads, health) => {
    table.at(ilex).story = "dead";
    table.at(sorrel).crossroads = crossroads;
    own({ type: "bequeath", heir: sorrel, kind: "blight" });
    expect(table.at(sorrel)).toMatchObject({ blight: 2, health });
  });

  test("a new Archetype brings its own effects", () => {
    Object.assign(table.at(ilex), { bloom: 5, effects: [{ text: "Old" }], fateGains: "Old" });
    own({ type: "change", archetype: "edge" });
    expect(table.at(ilex)).toMatchObject({ effects: [], fateGains: "" });
  });

  test("comes below 0 Health, not at 0", () => {
    expect(table.refusal("Sorrel", sorrel, { type: "leave", story: "retired" })).toBe("NotNow");
    table.at(sorrel).health.value = -1;
    expect(table.refusal("Sorrel", sorrel, { type: "magic" })).toBe("Crossroads");
    table.send("Sorrel", sorrel, { type: "change", archetype: "edge" });
    expect(table.at(sorrel)).toMatchObject({
      bloom: 1,
      blight: 1,
      health: { value: 0, max: 3 },
      crossroads: 1,
    });
  });

  test("a new Archetype keeps Health, and one more die of the kind that reached 5", () => {
    Object.assign(table.at(ilex), { bloom: 3, blight: 5, health: { value: 6, max: 8 } });
    expect(table.refusal("Ilex", ilex, { type: "change", archetype: "heart" })).toBe("SameArchetype");
    own({ type: "change", archetype: "edge" });
    expect(table.at(ilex)).toMatchObject({ bloom: 1, blight: 2, health: { value: 6, max: 8 } });
  });

  test.each([
    ["dead", "Given"],
    ["retired", "NotNow"],
  ])("only the dead give dice, one to each survivor: %s", (story, why) => {
    const gift = { type: "bequeath", heir: sorrel, kind: "bloom" };
    table.at(ilex).bloom = 5;
    own({ type: "leave", story });
    if (story === "dead") own(gift);
    expect(table.refusal("Ilex", ilex, gift)).toBe(why);
    expect(table.at(sorrel).bloom).toBe(story === "dead" ? 2 : 1);
    expect(table.refusal("Ilex", ilex, { type: "magic" })).toBe("Left");
  });
});
