import { beforeEach, describe, expect, test } from "vitest";
import { adventurerCommands } from "../../../companions/src/dice/rules/adventurer";
import { fateRollCommands } from "../../../companions/src/dice/rules/fate-roll";
import { answerTo, entriesOf, PROMPTS } from "../../../companions/src/dice/rules/oracle";
import { struggleCommands } from "../../../companions/src/dice/rules/struggle";
import { oddsOf, outcomeOf, resultOf, score } from "../../../companions/src/dice/rules/throws";
import { TestTable, textOf } from "./table";

let table: TestTable, wren: string, rook: string;

const adventurer = () => ({
  grit: 3,
  advances: 0,
  sparks: [8, 6, 6, 4].map((die) => ({ name: `d${die}`, die })),
});
const roll = (sparks: number[], ...faces: number[]) =>
  table.rolling(...faces).send("Wren", wren, { type: "roll", sparks, fate: 8 });

beforeEach(() => {
  table = new TestTable({
    adventurer: adventurerCommands,
    fateRoll: fateRollCommands,
    struggle: struggleCommands,
  });
  wren = table.add("adventurer", "Wren", adventurer());
  rook = table.add("adventurer", "Rook", adventurer());
});

describe("a roll against Fate", () => {
  test("2 against 7 is a Disaster, and costs 1 Grit", () => {
    expect(resultOf(table.at(roll([0], 2, 7)))).toBe("disaster");
    expect(table.at(wren).grit).toBe(2);
  });

  test("two Sparks roll the higher die +2: 4+2 against 6 is a Twist", () => {
    const card = table.at(roll([3, 0], 4, 6));
    expect([card.sides[0].die, resultOf(card)]).toEqual([8, "twist"]);
  });

  test("no Spark rolls a d4, and none counts twice", () => {
    expect(table.at(roll([], 4, 1)).sides[0]).toMatchObject({ die: 4, bonus: 0 });
    for (const [sparks, why] of [
      [[0, 0], "Malformed"],
      [[0, 1, 2], "TooLong"],
      [[9], "NoSpark"],
    ]) {
      expect(table.refusal("Wren", wren, { type: "roll", sparks, fate: 8 })).toBe(why);
    }
  });

  test("a lead of 5 either way is a Critical or a Disaster", () => {
    expect([5, 4, 0, -4, -5].map(outcomeOf)).toEqual(["critical", "success", "twist", "failure", "disaster"]);
  });

  test("option A: 6 then 6 is 12 with no third die, and Fate never explodes", () => {
    table.options.explosion = "free";
    expect(table.at(roll([1], 6, 6, 8)).sides.map(score)).toEqual([12, 8]);
  });

  test("option B: the die explodes once, for 1 Grit, after Fate is seen", () => {
    expect(table.refusal("Wren", roll([1], 6, 8), { type: "explode" })).toBe("NoExplosion");
    table.options.explosion = "paid";
    const card = roll([1], 6, 8);
    table.rolling(6).send("Wren", card, { type: "explode" });
    expect([score(table.at(card).sides[0]), table.at(wren).grit]).toEqual([12, 2]);
    expect(table.refusal("Wren", card, { type: "explode" })).toBe("NoExplosion");
  });

  test.each([
    [1, 2],
    [7, 1],
  ])("rerolling Fate to %i after a Disaster leaves %i Grit", (face, grit) => {
    const card = roll([0], 2, 7);
    expect(table.refusal("Rook", card, { type: "reroll", die: 1 })).toBe("NotYours");
    table.rolling(face).send("Wren", card, { type: "reroll", die: 1 });
    expect(table.at(wren).grit).toBe(grit);
    expect(table.refusal("Wren", card, { type: "reroll", die: 0 })).toBe("Rerolled");
  });

  test("the next move closes the card, and a second click is stale", () => {
    const card = roll([0], 2, 3);
    table.send("Wren", wren, { type: "rest", turn: 1 });
    expect(table.refusal("Wren", wren, { type: "rest", turn: 1 })).toBe("Stale");
    expect(table.refusal("Wren", card, { type: "reroll", die: 0 })).toBe("MovedOn");
  });

  test("the odds are exact", () => {
    const d6 = { die: 6, bonus: 0 };
    const inParts = (odds, parts) => Object.values(odds).map((chance) => Number((chance * parts).toFixed(6)));
    expect(inParts(oddsOf(d6, 6, "none"), 36)).toEqual([1, 14, 6, 14, 1]);
    expect(inParts(oddsOf(d6, 6, "free"), 216)).toEqual([26, 70, 30, 84, 6]);
  });
});

test("Grit runs out, and comes back with rest", () => {
  table.send("Wren", wren, { type: "holdOn" });
  table.send("Wren", wren, { type: "detail", detail: "A loose tile" });
  expect(table.refusal("Wren", wren, { type: "holdOn" })).toBe("LastGrit");
  roll([0], 1, 8);
  expect(table.refusal("Wren", wren, { type: "roll", fate: 4 })).toBe("Out");
  table.send("Wren", wren, { type: "rest" });
  expect(table.at(wren).grit).toBe(1);
});

test("an adventure fills Grit and earns one advance", () => {
  table.send("Wren", wren, { type: "endAdventure" });
  expect(table.refusal("Wren", wren, { type: "rest" })).toBe("Rested");
  table.send("Wren", wren, { type: "raise", spark: 0 });
  expect(table.refusal("Wren", wren, { type: "learn", spark: "Boats" })).toBe("NoAdvance");
  table.send("Wren", wren, { type: "endAdventure" });
  table.at(wren).sparks[1].die = 20;
  expect(table.refusal("Wren", wren, { type: "raise", spark: 1 })).toBe("Highest");
  table.send("Wren", wren, { type: "learn", spark: "Boats" });
  expect(table.at(wren).sparks.map(({ die }) => die)).toEqual([10, 20, 6, 4, 4]);
});

describe("an extended conflict", () => {
  test("costs the loser 1, 2 on a Critical, and both 1 on a Twist", () => {
    const card = table.send("Wren", wren, { type: "face", threat: "Storm", die: "6", grit: 3 });
    for (const faces of [
      [1, 2],
      [3, 3],
      [8, 3],
    ]) {
      table.rolling(...faces).send("Wren", card, { type: "roll", side: 0, sparks: [0] });
      table.send("Wren", card, { type: "stand", side: 0 });
    }
    expect(table.at(card).rounds.map(({ losses }) => losses)).toEqual([
      [1, 0],
      [1, 1],
      [0, 2],
    ]);
    expect(table.at(card)).toMatchObject({ isOver: true, out: [1] });
    expect(table.at(wren).grit).toBe(1);
  });

  test("between adventurers waits for both, and a reroll reopens the round", () => {
    const card = table.send("Wren", wren, { type: "challenge", rival: rook });
    table.rolling(4).send("Wren", card, { type: "roll", side: 0 });
    expect(table.refusal("Wren", card, { type: "roll", side: 0 })).toBe("Rolled");
    expect(table.refusal("Wren", card, { type: "roll", side: 1 })).toBe("NotYours");
    expect(table.refusal("Wren", card, { type: "stand", side: 0 })).toBe("NotNow");
    table.rolling(2).send("Rook", card, { type: "roll", side: 1 });
    table.send("Wren", card, { type: "stand", side: 0 });
    expect(table.refusal("Rook", card, { type: "giveUp", side: 1 })).toBe("FinishRound");
    table.rolling(1).send("Rook", card, { type: "reroll", side: 1, die: 0 });
    table.send("Rook", card, { type: "stand", side: 1 });
    expect(table.at(card).rounds).toEqual([]);
    table.send("Wren", card, { type: "stand", side: 0 });
    expect([table.at(wren).grit, table.at(rook).grit]).toEqual([2, 2]);
    table.send("Wren", card, { type: "giveUp", side: 0 });
    expect(table.at(card)).toMatchObject({ isOver: true, out: [0] });
  });
});

describe("an adventurer in a conflict", () => {
  let card: string;
  beforeEach(() => void (card = table.send("Wren", wren, { type: "challenge", rival: rook })));

  test("can't rest, or be in a second one", () => {
    expect(table.refusal("Wren", wren, { type: "rest" })).toBe("Fighting");
    expect(table.refusal("Rook", rook, { type: "face", threat: "Storm", die: 6, grit: 3 })).toBe("Fighting");
    const third = table.add("adventurer", "Tern", adventurer());
    expect(table.refusal("Tern", third, { type: "challenge", rival: rook })).toBe("Fighting");
  });

  test("can't spend their last Grit, nor roll with none", () => {
    table.at(rook).grit = 0;
    expect(table.refusal("Rook", card, { type: "roll", side: 1 })).toBe("Out");
    table.at(rook).grit = 1;
    table.rolling(4).send("Wren", card, { type: "roll", side: 0 });
    table.rolling(2).send("Rook", card, { type: "roll", side: 1 });
    expect(table.refusal("Rook", card, { type: "reroll", side: 1, die: 1 })).toBe("LastGrit");
    expect(table.refusal("Rook", rook, { type: "detail", detail: "A rope" })).toBe("LastGrit");
  });

  test("can't spend their last Grit on the card of a plain roll", () => {
    table.options.explosion = "paid";
    table.at(wren).grit = 1;
    const plain = roll([1], 6, 7);
    expect(table.refusal("Wren", plain, { type: "reroll", die: 0 })).toBe("LastGrit");
    expect(table.refusal("Wren", plain, { type: "explode" })).toBe("LastGrit");
  });

  test("loses it when a plain roll's Disaster takes their last Grit", () => {
    table.at(wren).grit = 1;
    roll([0], 1, 8);
    expect(table.at(card)).toMatchObject({ isOver: true, out: [0] });
  });

  test("can end it once the other has been deleted", () => {
    expect(table.refusal("Wren", card, { type: "callOff" })).toBe("GmOnly");
    table.documents.delete(rook);
    table.send("Wren", card, { type: "callOff" });
    expect(table.at(card).isOver).toBe(true);
  });
});

describe("a quick conflict", () => {
  test.each([
    [8, 3, [1], 3],
    [3, 3, [], 3],
    [1, 5, [0], 3],
    [1, 6, [0], 2],
  ])("of %i against %i ends at once, with the losers %j and %i Grit left", (face, against, out, grit) => {
    const card = table.send("Wren", wren, { type: "face", threat: "Guard", die: 6, grit: 3, quick: true });
    table.rolling(face, against).send("Wren", card, { type: "roll", side: 0, sparks: [0] });
    table.send("Wren", card, { type: "stand", side: 0 });
    expect(table.at(card)).toMatchObject({ isOver: true, out, rounds: [{ losses: [3 - grit, 0] }] });
    expect(table.at(wren).grit).toBe(grit);
  });

  test("costs a challenged adventurer their Disaster too", () => {
    const card = table.send("Wren", wren, { type: "challenge", rival: rook, quick: true });
    table.rolling(7).send("Wren", card, { type: "roll", side: 0, sparks: [0] });
    table.rolling(2).send("Rook", card, { type: "roll", side: 1 });
    for (const side of [0, 1]) table.send("GM", card, { type: "stand", side });
    expect([table.at(wren).grit, table.at(rook).grit, table.at(card).out]).toEqual([3, 2, [1]]);
  });
});

test("there are 40 different sample Sparks", () => {
  expect(new Set(Object.values(textOf("COMPANIONS.Dice.Sample"))).size).toBe(40);
});

test("words that show nothing are no words", () => {
  expect(table.refusal("Wren", wren, { type: "detail", detail: "\u200b" })).toBe("SayWhat");
});

describe("the oracle", () => {
  test("answers by its bands", () => {
    expect([3, 4, 6, 7, 8, 10, 11].map(answerTo)).toEqual([
      "noAnd",
      "no",
      "no",
      "yesBut",
      "yes",
      "yes",
      "yesAnd",
    ]);
  });

  test("has words for every face of every table", () => {
    expect(entriesOf("scene", [4, 4])).toEqual(["turn.2", "element.4"]);
    for (const prompt of Object.keys(PROMPTS)) {
      const entries = [1, 2, 3, 4, 5, 6].flatMap((face) => entriesOf(prompt, [face, face, face]));
      expect(entries.filter((entry) => !textOf(`COMPANIONS.Oracle.Table.${entry}`))).toEqual([]);
    }
  });
});
