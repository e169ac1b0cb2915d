import { beforeEach, describe, expect, test } from "vitest";
import { ANDO, FACE, Game, GISAKU, GM, idOf, SHIMURA, SUKI } from "../../support/game";

let game: Game;
beforeEach(async () => void (game = await new Game().open()));

const declare = (actor: string, fields: object = {}) =>
  game.conflict("declare", actor, { text: "I win", attribute: "mind", ...fields });
const refusal = (...command: Parameters<Game["conflict"]>) => game.refusal(() => game.conflict(...command));
const scores = () => game.view.sides.map(({ score }) => score);
const words = () => game.state.sides.map(({ declarations }) => declarations.map(({ text }) => text));
const talent = (name: string) => `${SHIMURA}.Item.${idOf(name)}`;

/** Gisaku wins by 4 to 1, and pays with the Harm that fills his Body's d4. */
async function fillADie() {
  await game.between({ [GISAKU]: 4, [ANDO]: 1 });
  await game.conflict("pass", ANDO);
  await game.conflict("pay", GISAKU, { harm: { body: 1 } });
}

describe("C16: taking a boost back", () => {
  beforeEach(() => game.between({ [SHIMURA]: 4, [GISAKU]: 6, [ANDO]: 1 }));
  const boost = (actor: string, how = "harm") =>
    game.conflict("boost", actor, { with: how, attribute: "heart" });
  const takeBack = (actor: string, by?: string) => game.conflict("takeBack", actor, {}, by);

  test("boosts come back last first, and cost nothing", async () => {
    await boost(SHIMURA, "influence");
    await boost(SHIMURA);
    await takeBack(SHIMURA, "brian");
    expect(scores()).toEqual([5, 6, 1]);
    await takeBack(SHIMURA, "brian");
    expect(await refusal("takeBack", SHIMURA)).toBe("NoBoost");
    await game.conflict("endBidding");
    await game.conflict("pay", GISAKU, { influence: 1 });
    expect(game.sheet(SHIMURA)).toMatchObject({ influence: 4, attributes: { heart: { harm: 0 } } });
  });

  test("the passes are cleared", async () => {
    await boost(SHIMURA, "influence");
    await game.conflict("pass", ANDO);
    await takeBack(SHIMURA);
    expect(game.state.sides.map(({ passed }) => passed)).toEqual([false, false, false]);
  });

  test("once another side has boosted, only the GM can", async () => {
    await boost(SHIMURA);
    await boost(GISAKU);
    expect(await refusal("takeBack", SHIMURA, {}, "brian")).toBe("Answered");
    expect(await refusal("takeBack", GISAKU, {}, "brian")).toBe("NotYours");
    await takeBack(SHIMURA);
    expect(scores()).toEqual([4, 8, 1]);
  });

  test("the same click twice takes back one", async () => {
    await boost(SHIMURA, "influence");
    await boost(SHIMURA, "influence");
    await game.conflict("takeBack", SHIMURA, { nth: 2 });
    expect(await refusal("takeBack", SHIMURA, { nth: 2 })).toBe("AlreadyTakenBack");
  });

  test("a winning boost comes back until the price is paid", async () => {
    await boost(GISAKU);
    await game.conflict("endBidding");
    await takeBack(GISAKU, "chris");
    expect(game.view).toMatchObject({ phase: "boosting", winner: null });
    await boost(GISAKU);
    await game.conflict("endBidding");
    await game.conflict("pay", GISAKU, { influence: 1 });
    expect(await refusal("takeBack", GISAKU)).toBe("settled");
  });

  test("a boost that tied brings its round back, with any words changed since", async () => {
    await boost(SHIMURA);
    await game.conflict("endBidding");
    await game.conflict("reword", ANDO, { text: "Gentler" });
    await takeBack(SHIMURA, "brian");
    expect(game.state).toMatchObject({ phase: "boosting", round: 1, price: 1, ties: [], beaten: [] });
    expect(scores()).toEqual([4, 6, 1]);
    expect(words()).toEqual([["I win"], ["I win"], ["Gentler"]]);
  });

  test("not once the tie is rolled again", async () => {
    await boost(SHIMURA);
    await game.conflict("endBidding");
    await game.roll({ [GISAKU]: 1 });
    expect(await refusal("takeBack", SHIMURA)).toBe("NoBoost");
  });
});

describe("C17: staying out", () => {
  const outside = () => game.state.outside.map(({ name }) => name);

  test("it is said once, and binds nobody", async () => {
    await declare(SHIMURA);
    for (const actor of [ANDO, ANDO, GISAKU]) await game.conflict("stayOut", actor);
    expect(outside()).toEqual(["Ando", "Gisaku"]);
    await declare(ANDO);
    await game.conflict("support", GISAKU, { target: ANDO });
    expect(outside()).toEqual([]);
  });

  test("it ends a support, but never throws a declaration away", async () => {
    await declare(SHIMURA);
    await game.conflict("support", ANDO, { target: SHIMURA });
    await game.conflict("stayOut", ANDO, {}, "dave");
    expect(game.view.sides[0].die).toBe(6);
    expect(await refusal("stayOut", SHIMURA)).toBe("WithdrawFirst");
  });

  test("an escalation asks afresh", async () => {
    await game.conflict("stayOut", ANDO);
    await game.between({ [SHIMURA]: 2, [GISAKU]: 2 });
    await game.conflict("endBidding");
    expect(outside()).toEqual([]);
  });

  test("an unopposed declaration takes someone out with no roll, at no price", async () => {
    await declare(SHIMURA);
    expect(await refusal("takeOut", ANDO, {}, "brian")).toBe("GMOnly");
    await game.conflict("takeOut", ANDO);
    expect(game.state).toMatchObject({ phase: "settled", winner: SHIMURA, costs: [] });
    expect(game.sheet(ANDO).takenOut).toBe(true);
  });

  test("an opposed one has to be rolled for", async () => {
    await game.between({ [SHIMURA]: null, [GISAKU]: null });
    expect(await refusal("takeOut", ANDO)).toBe("declaring");
    expect(await refusal("letStand")).toBe("NotUnopposed");
    await game.conflict("withdraw", GISAKU);
    expect(game.view).toMatchObject({ phase: "settled", winner: SHIMURA });
  });

  test("the GM lets an unopposed one happen", async () => {
    await declare(SHIMURA);
    await game.conflict("letStand");
    expect(game.state).toMatchObject({ phase: "settled", winner: SHIMURA, takenOut: [] });
  });
});

describe("Taken Out, and retiring", () => {
  test("a mark on the wrong person comes off, and the rest stands", async () => {
    await fillADie();
    await game.conflict("takeOut", SHIMURA);
    await game.conflict("spare", SHIMURA);
    expect([SHIMURA, GISAKU].map((actor) => game.sheet(actor).takenOut)).toEqual([false, true]);
    expect(game.view).toMatchObject({ phase: "settled", winner: GISAKU });
    expect(await refusal("spare", GISAKU)).toBe("NotMarked");
  });

  test("nobody retires twice", async () => {
    await fillADie();
    await game.conflict("retire", GISAKU);
    await game.open();
    await fillADie();
    expect(await refusal("retire", GISAKU)).toBe("Retired");
    expect(game.sheet(GISAKU)).toMatchObject({ takenOut: true, attributes: { body: { harm: 1 } } });
  });

  test("the player of a retired PC speaks for an NPC, but not for the PC", async () => {
    game.world.edit(ANDO, { "system.retired": true });
    expect(await game.refusal(() => declare(ANDO))).toBe("Retired");
    await declare(ANDO, { npc: SUKI });
    expect(game.state.sides).toMatchObject([{ npc: SUKI, attribute: "spark" }]);
  });
});

describe("a side follows the sheet until its roll", () => {
  const bonus = () => game.view.sides[0].bonus;
  beforeEach(async () => {
    await declare(SHIMURA, { talents: [idOf("Reconnaissance")] });
    await declare(GM);
  });

  test("a Common Talent that is made Broad gives +1", async () => {
    game.world.edit(talent("Reconnaissance"), { "system.scope": "broad" });
    await game.roll({ [SHIMURA]: 3 });
    game.world.edit(talent("Reconnaissance"), { "system.scope": "deep" });
    expect(scores()[0]).toBe(4);
  });

  test("a deleted Talent counts as it was declared", () => {
    game.world.remove(talent("Reconnaissance"));
    expect(bonus()).toBe(2);
  });

  test("two that come to share a scope count once", async () => {
    await declare(SHIMURA, { talents: ["Military", "Reconnaissance"].map(idOf) });
    game.world.edit(talent("Reconnaissance"), { "system.scope": "broad" });
    expect(bonus()).toBe(1);
  });
});

describe("E11: any declaration can be reworded", () => {
  beforeEach(async () => {
    await game.between({ [SHIMURA]: 6, [GISAKU]: 6, [ANDO]: 1 });
    await game.conflict("endBidding");
    await declare(SHIMURA, { text: "And more" });
  });

  test("the first of two", async () => {
    await game.conflict("reword", SHIMURA, { index: 0, text: "Gentler" }, "brian");
    expect(words()[0]).toEqual(["Gentler", "And more"]);
    expect(await refusal("reword", SHIMURA, { index: 2, text: "Third" })).toBe("NotThatMany");
  });

  test("one that is out of the running, and its old words are gone everywhere", async () => {
    for (const actor of [SHIMURA, GISAKU, ANDO])
      await game.conflict("reword", actor, { index: 0, text: "Gentler" });
    expect(JSON.stringify(game.world.live(game.card))).not.toContain("I win");
  });
});

describe("a hidden NPC", () => {
  const stored = () => JSON.stringify(game.world.live(game.card));
  const setOwnership = (level: number) => game.world.edit(FACE, { "ownership.default": level });

  test("is named nowhere on the stored card", async () => {
    setOwnership(0);
    await declare(GM, { npc: FACE });
    await game.conflict("letStand");
    expect(stored()).not.toContain("Kikuchiyo the Cruel");
  });

  test("who is hidden after a Conflict is not named in the scene's record", async () => {
    await game.table("goTo", { phase: "closing" });
    await declare(GM, { npc: FACE });
    await game.conflict("letStand");
    setOwnership(0);
    await game.table("endScene");
    const [page] = game.world.all("JournalEntry")[0].pages;
    expect(page.text.content).toContain("Chronicle.Lead.won Ui.Someone");
    expect(JSON.stringify([page, game.world.all("ChatMessage").at(-1)])).not.toContain("the Cruel");
  });

  test("loses its name there when it is hidden, and gets it back when it is revealed", async () => {
    await declare(GM, { npc: FACE });
    setOwnership(0);
    await game.conflict("review");
    expect(stored()).not.toContain("Kikuchiyo the Cruel");
    setOwnership(1);
    await game.conflict("review");
    expect(game.world.live(game.card).content).toContain("Kikuchiyo the Cruel");
  });
});
