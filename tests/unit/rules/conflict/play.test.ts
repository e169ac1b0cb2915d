import { beforeEach, describe, expect, test } from "vitest";
import { ANDO, FACE, Game, GISAKU, GM, idOf, SHIMURA, SUKI } from "../../support/game";

let game: Game;
beforeEach(async () => void (game = await new Game().open()));

const declare = (actor: string, fields: object = {}, by?: string) =>
  game.conflict("declare", actor, { text: "I win", attribute: "mind", ...fields }, by);
const refusal = (...command: Parameters<Game["conflict"]>) => game.refusal(() => game.conflict(...command));
const dice = () => game.view.sides.map(({ die, bonus }) => `d${die}+${bonus}`);
const broke = (actor: string, mindLeft = 0) => {
  const attributes = Object.entries(game.sheet(actor).attributes).map(([key, { level }]) => {
    return [key, { harm: level - (key === "mind" ? mindLeft : 0) }];
  });
  game.world.edit(actor, { system: { influence: 0, attributes: Object.fromEntries(attributes) } });
};

async function declareAsInTheGuide() {
  await declare(SHIMURA, { talents: ["Military", "Reconnaissance"].map(idOf) }, "brian");
  await declare(
    GISAKU,
    { attribute: "heart", talents: ["Villages", "Leadership", "Confidence-Building"].map(idOf) },
    "chris",
  );
  await game.conflict("support", ANDO, { target: GISAKU }, "dave");
  await declare(GM, { attribute: "body" });
}

/** Shimura and Gisaku tie on 6, Ando has 4, and nobody boosts. */
async function tieForTheLead() {
  await game.between({ [SHIMURA]: 6, [GISAKU]: 6, [ANDO]: 4 });
  for (const actor of [SHIMURA, GISAKU, ANDO]) await game.conflict("pass", actor);
}

describe("the worked examples", () => {
  test("1: the dice and bonuses of the guide's Conflict", async () => {
    await declareAsInTheGuide();
    expect(dice()).toEqual(["d6+3", "d10+6", "d6+3"]);
  });

  test("1: Gisaku wins it with a Harm, which he takes only once he has paid", async () => {
    await declareAsInTheGuide();
    game.dice = [2, 1, 5];
    for (const actor of [SHIMURA, GISAKU, GM]) await game.conflict("roll", actor);
    await game.conflict("boost", GISAKU, { with: "harm" });
    expect(game.view.sides.map(({ score }) => score)).toEqual([5, 9, 8]);
    expect(dice()).toEqual(["d6+3", "d10+6", "d6+3"]);
    for (const actor of [SHIMURA, GM]) await game.conflict("pass", actor);
    expect(game.view).toMatchObject({ phase: "paying", winner: GISAKU, price: 1 });
    expect(game.sheet(GISAKU).attributes.heart.harm).toBe(0);
    await game.conflict("pay", GISAKU, { influence: 1 });
    expect(game.view.phase).toBe("settled");
    expect(game.sheet(GISAKU)).toMatchObject({ influence: 3, attributes: { heart: { level: 3, harm: 1 } } });
  });

  test("3: only the tied go on, at twice the price", async () => {
    await tieForTheLead();
    expect(game.view).toMatchObject({
      phase: "declaring",
      round: 2,
      price: 2,
      sides: [{ actor: SHIMURA }, { actor: GISAKU }],
    });
    expect(await game.refusal(() => declare(ANDO))).toBe("OnlyTheTied");
  });

  test("3: whoever wins the third round gets three declarations, for 4", async () => {
    await tieForTheLead();
    for (const [text, face] of [
      ["And second", 3],
      ["And third", 4],
    ]) {
      await declare(SHIMURA, { text: "A slip" });
      await declare(SHIMURA, { text });
      await game.roll({ [SHIMURA]: face, [GISAKU]: 3 });
      await game.conflict("endBidding");
    }
    expect(game.state.sides[0].declarations.map(({ text }) => text)).toEqual([
      "I win",
      "And second",
      "And third",
    ]);
    expect(await refusal("pay", SHIMURA, { influence: 3 })).toBe("WrongAmount");
    await game.conflict("pay", SHIMURA, { influence: 3, harm: { body: 1 } });
    expect(game.sheet(SHIMURA)).toMatchObject({ influence: 1, attributes: { body: { harm: 1 } } });
  });

  test("4: a Face, and the ends of the dice", async () => {
    await declare(GM, { attribute: "heart", npc: FACE, strengths: [0, 1], weakness: true });
    await declare(GISAKU, { attribute: "spark" });
    for (const actor of [SHIMURA, ANDO]) await game.conflict("support", actor, { target: GISAKU });
    expect(dice()).toEqual(["d12+3", "d20+0"]);
    game.world.edit(GM, { "system.attributes.body.harm": 1 });
    await declare(GM, { attribute: "body", npc: FACE, weakness: true });
    expect(dice()[0]).toBe("d4+3");
    await declare(GM, { attribute: "body", npc: FACE, weakness: true, strengths: [0] });
    expect(dice()[0]).toBe("d4+3");
  });

  test("5: the last die", async () => {
    await game.between({ [GISAKU]: 3, [ANDO]: 4 });
    await game.conflict("boost", GISAKU, { with: "harm", attribute: "body" });
    expect(await refusal("boost", GISAKU, { with: "harm", attribute: "body" })).toBe("NoRoomForHarm");
    await game.conflict("pass", ANDO);
    await game.conflict("pay", GISAKU, { influence: 1 });
    expect(game.view.winner).toBe(GISAKU);
    expect(game.sheet(GISAKU).takenOut).toBe(true);
    expect(await refusal("retire", ANDO)).toBe("NoFilledDie");
    await game.conflict("retire", GISAKU, {}, "chris");
    expect(game.sheet(GISAKU)).toMatchObject({
      takenOut: false,
      retired: true,
      influence: 3,
      attributes: { body: { harm: 0 } },
    });
    expect(await refusal("undo")).toBe("UndoAfterRetiring");
  });
});

describe("declaring", () => {
  test("anyone can close a card on which nobody has declared", async () => {
    await game.conflict("dismiss", undefined, {}, "chris");
    expect(game.view.phase).toBe("cancelled");
  });

  test("a declarer who supports has withdrawn, and the last declaration stands for free", async () => {
    await game.between({ [SHIMURA]: null, [GISAKU]: null, [GM]: null });
    await game.conflict("support", ANDO, { target: GISAKU });
    await game.conflict("support", GISAKU, { target: SHIMURA });
    expect(game.state.sides.map(({ supporters }) => supporters.map(({ actor }) => actor))).toEqual([
      [GISAKU],
      [],
    ]);
    await game.conflict("withdraw", GM);
    expect(game.view).toMatchObject({ phase: "settled", winner: SHIMURA, price: 0 });
    expect(game.sheet(SHIMURA).influence).toBe(4);
  });

  test("the first die fixes every side, until the GM reopens the round", async () => {
    await game.between({ [SHIMURA]: null, [GISAKU]: null });
    await game.conflict("support", ANDO, { target: GISAKU });
    await game.roll({ [SHIMURA]: 3 });
    const late = [
      await refusal("declare", GISAKU, { text: "I win", attribute: "spark" }),
      await refusal("declare", GM, { text: "I win", attribute: "mind" }),
      await refusal("support", GM, { target: GISAKU }),
      await refusal("support", GISAKU, { target: SHIMURA }),
      await refusal("withdraw", ANDO),
      await refusal("stayOut", ANDO),
    ];
    expect(late).toEqual(Array(6).fill("DiceAreOut"));
    game.world.edit(GISAKU, { "system.attributes.mind.level": 6 });
    expect(dice()).toEqual(["d6+0", "d8+0"]);
    await game.conflict("reopen");
    await declare(ANDO);
    expect(game.view.sides.map(({ face }) => face)).toEqual([null, null, null]);
    expect(dice()[1]).toBe("d20+0");
  });

  test("whoever withdraws after the first die concedes, and the winner pays", async () => {
    await game.between({ [SHIMURA]: 6, [GISAKU]: null });
    await game.conflict("withdraw", GISAKU, {}, "chris");
    expect(game.view).toMatchObject({ phase: "paying", winner: SHIMURA, price: 1 });
    expect(game.state.beaten).toMatchObject([{ actor: GISAKU, declarations: ["I win"] }]);
    await game.conflict("reopen");
    await declare(GISAKU);
    expect(game.state).toMatchObject({ phase: "declaring", beaten: [], winner: "" });
  });

  test("conceding after an escalation's first die leaves the winner its doubled price", async () => {
    await game.between({ [SHIMURA]: 3, [GISAKU]: 3 });
    await game.conflict("endBidding");
    await game.roll({ [SHIMURA]: 6 });
    await game.conflict("withdraw", GISAKU);
    expect(game.view).toMatchObject({ phase: "paying", winner: SHIMURA, price: 2 });
  });

  test("a card that was stored in mid-roll finishes, even with a filled Attribute", async () => {
    await game.between({ [SHIMURA]: 3, [GISAKU]: null });
    game.world.edit(GISAKU, { "system.attributes.mind.harm": 2 });
    game.state.sides[1].level = 0;
    expect(await refusal("roll", GISAKU)).toBe("Filled");
    await declare(GISAKU, { attribute: "heart" }, "chris");
    await game.roll({ [GISAKU]: 8 });
    await game.conflict("pass", SHIMURA);
    await game.conflict("pay", GISAKU, { influence: 1 });
    expect(game.view).toMatchObject({ phase: "settled", winner: GISAKU });
  });

  test("E11: words that change after the first die are marked, on the card and in the record", async () => {
    await game.between({ [SHIMURA]: null, [GISAKU]: null });
    await game.conflict("reword", GISAKU, { text: "I stay" });
    await game.roll({ [SHIMURA]: 6, [GISAKU]: 1 });
    await game.conflict("pass", GISAKU);
    await game.conflict("pay", SHIMURA, { influence: 1 });
    for (const text of ["I rule", "I rule the world"])
      await game.conflict("reword", SHIMURA, { text }, "brian");
    expect(game.state.reworded).toEqual([{ actor: SHIMURA, index: 0 }]);
    expect(game.world.live(game.card).content).toContain("I rule the world (Conflict.Reworded)");
    const [{ record }] = game.sheet(GM).table.scene.conflicts;
    expect(record.sides.map(({ reworded }) => reworded)).toEqual([[0], undefined]);
  });

  test("E11: reopening a round takes off only that round's marks", async () => {
    await game.between({ [SHIMURA]: 3, [GISAKU]: 3 });
    await game.conflict("endBidding");
    await declare(SHIMURA, { text: "And more" });
    await game.roll({ [GISAKU]: 2 });
    for (const index of [0, 1]) await game.conflict("reword", SHIMURA, { text: `Other ${index}`, index });
    await game.conflict("reopen");
    expect(game.state.reworded).toEqual([{ actor: SHIMURA, index: 0 }]);
  });

  test("a player's NPC rolls the PC's Spark, without Talents", async () => {
    await declare(
      SHIMURA,
      { attribute: "body", talents: [idOf("Swords")], npc: SUKI, strengths: [0] },
      "brian",
    );
    await declare(ANDO, { npcName: "A guard" }, "dave");
    expect(dice()).toEqual(["d10+0", "d6+0"]);
    game.world.edit(GM, { "system.table.scene.tilt.actor": GISAKU });
    expect(await game.refusal(() => declare(GISAKU, { npc: SUKI }))).toBe("Framed");
  });

  test("the GM's bonus falls with Harm, unless O1 is off", async () => {
    await declare(GM);
    game.world.edit(GM, { "system.attributes.spark.harm": 2 });
    expect(dice()).toEqual(["d8+1"]);
    game.world.options.harmLowersGmBonus = false;
    expect(dice()).toEqual(["d8+3"]);
  });

  test.each([
    ["NotYours", "declare", SHIMURA, { text: "x", attribute: "mind" }, "chris"],
    ["NoWords", "declare", GISAKU, { text: "  ", attribute: "mind" }],
    [
      "OnePerScope",
      "declare",
      GISAKU,
      { text: "x", attribute: "mind", talents: ["Villages", "Farming"].map(idOf) },
    ],
    ["NoSuchTalent", "declare", GISAKU, { text: "x", attribute: "mind", talents: [idOf("Swords")] }],
    ["FacesAreTheGMs", "declare", GISAKU, { text: "x", attribute: "mind", npc: FACE }],
    ["NoSuchStrength", "declare", GM, { text: "x", attribute: "mind", npc: FACE, strengths: [2] }],
    ["NoWeakness", "declare", GM, { text: "x", attribute: "mind", npc: SUKI, weakness: true }],
    ["NoSuchPerson", "declare", FACE, { text: "x", attribute: "mind" }],
    ["Malformed", "declare", GISAKU, { text: "x", attribute: "luck" }],
    ["TooLong", "declare", GISAKU, { text: "x".repeat(2001), attribute: "mind" }],
    ["Malformed", "pay", SHIMURA, { influence: -1 }],
    ["Malformed", "pay", SHIMURA, { harm: { soul: 1 } }],
    ["OwnDeclaration", "support", SHIMURA, { target: SHIMURA }],
    ["NeedsTwo", "roll", SHIMURA, {}],
    ["declaring", "boost", SHIMURA, { with: "harm" }],
    ["Late", "withdraw", SHIMURA, { turn: 2 }],
    ["Declared", "dismiss", undefined, {}, "chris"],
    ["GMOnly", "cancel", undefined, {}, "brian"],
  ])("%s refuses %s", async (key, ...command) => {
    await declare(SHIMURA);
    expect(await refusal(...command)).toBe(key);
  });
});

describe("bidding and paying", () => {
  test("a boost reopens the passes, and losers get nothing back", async () => {
    await game.between({ [SHIMURA]: 3, [GISAKU]: 4, [ANDO]: 1 });
    await game.conflict("pass", ANDO);
    expect(await refusal("pass", ANDO)).toBe("AlreadyPassed");
    await game.conflict("boost", SHIMURA, { with: "influence", nth: 1 });
    expect(await refusal("boost", SHIMURA, { with: "influence", nth: 1 })).toBe("AlreadyBoosted");
    await game.conflict("boost", GISAKU, { with: "influence" });
    await game.conflict("pass", SHIMURA);
    expect(game.view.phase).toBe("boosting");
    await game.conflict("pass", ANDO);
    await game.conflict("pay", GISAKU, { influence: 1 });
    expect([SHIMURA, GISAKU].map((actor) => game.sheet(actor).influence)).toEqual([3, 2]);
  });

  test("each click that doesn't settle is one write", async () => {
    const before = game.world.writes;
    await game.between({ [SHIMURA]: null, [GISAKU]: null });
    await game.conflict("support", ANDO, { target: GISAKU });
    await game.roll({ [SHIMURA]: 3, [GISAKU]: 4 });
    await game.conflict("boost", GISAKU, { with: "harm" });
    await game.conflict("pass", SHIMURA);
    expect(game.world.writes - before).toBe(7);
  });

  test("a winner with nothing left wins at once", async () => {
    broke(SHIMURA, 1);
    await game.between({ [SHIMURA]: 3, [GISAKU]: 4 });
    await game.conflict("boost", SHIMURA, { with: "harm" });
    await game.conflict("pass", GISAKU);
    expect(game.view).toMatchObject({ phase: "settled", winner: SHIMURA });
  });

  test("a winner with less than the price pays it all", async () => {
    broke(SHIMURA, 1);
    for (const faces of [
      { [SHIMURA]: 2, [GISAKU]: 2 },
      { [SHIMURA]: 3, [GISAKU]: 1 },
    ]) {
      await game.between(faces);
      await game.conflict("endBidding");
    }
    expect(game.view).toMatchObject({ phase: "paying", price: 2 });
    await game.conflict("pay", SHIMURA, { harm: { mind: 1 } });
    expect(game.sheet(SHIMURA).takenOut).toBe(true);
  });

  test("an escalation applies the Harm so far, and drops whoever has no die", async () => {
    broke(SHIMURA, 1);
    await game.between({ [SHIMURA]: 3, [GISAKU]: 1, [ANDO]: 3 });
    for (const actor of [SHIMURA, GISAKU, GISAKU, ANDO])
      await game.conflict("boost", actor, { with: "harm" });
    await game.conflict("endBidding");
    expect(game.view.sides).toMatchObject([{ actor: GISAKU }, { actor: ANDO, die: 6 }]);
    for (const actor of [GISAKU, ANDO]) expect(await refusal("roll", actor)).toBe("Filled");
    await game.conflict("withdraw", GISAKU);
    expect(game.view).toMatchObject({ phase: "paying", winner: ANDO, price: 1 });
  });

  test("with nobody left there is no winner, and the boosts stay spent", async () => {
    for (const actor of [SHIMURA, GISAKU]) broke(actor, 1);
    await game.between({ [SHIMURA]: 2, [GISAKU]: 2 });
    for (const actor of [SHIMURA, GISAKU]) await game.conflict("boost", actor, { with: "harm" });
    expect(game.view).toMatchObject({ phase: "settled", winner: null });
    expect(game.sheet(GISAKU)).toMatchObject({ takenOut: true, attributes: { mind: { harm: 2 } } });
  });

  test("a deleted winner has withdrawn", async () => {
    await game.between({ [SHIMURA]: 6, [GISAKU]: 2, [ANDO]: 3 });
    for (const actor of [GISAKU, ANDO]) await game.conflict("pass", actor);
    game.world.remove(SHIMURA);
    await game.conflict("review");
    expect(game.view).toMatchObject({ phase: "paying", winner: ANDO });
  });

  test("a Conflict from before there was a Setting closes with its first scene", async () => {
    game.world.edit(game.card, { "system.setting": "" });
    await game.between({ [SHIMURA]: null, [GISAKU]: null });
    await game.conflict("withdraw", GISAKU);
    await game.table("goTo", { phase: "closing" });
    await game.table("endScene");
    expect(await refusal("undo")).toBe("SceneClosed");
  });

  test("settling is clamped to an edited actor, and undo keeps other edits", async () => {
    await game.between({ [SHIMURA]: 6, [GISAKU]: 2 });
    for (let times = 0; times < 3; times++) await game.conflict("boost", GISAKU, { with: "influence" });
    game.world.edit(GISAKU, { "system.influence": 1 });
    await game.conflict("endBidding");
    await game.conflict("pay", SHIMURA, { harm: { body: 1 } });
    expect(game.sheet(GISAKU).influence).toBe(0);
    game.world.edit(GISAKU, { "system.influence": 10 });
    await game.conflict("undo");
    expect(game.sheet(GISAKU).influence).toBe(11);
    expect(game.sheet(SHIMURA).attributes.body.harm).toBe(0);
    expect(await refusal("undo")).toBe("cancelled");
  });
});
