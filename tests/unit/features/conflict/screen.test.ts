import { expect, test } from "vitest";
import { ANDO, Game, GISAKU, SHIMURA } from "../../support/game";
import { cardOf, windowOf } from "../../support/screen";

const STATUS = '[data-key="status"]';

test("a cancelled Conflict says that nobody paid", async () => {
  const game = await new Game().open();
  await game.conflict("cancel");
  expect((await cardOf(game, "brian")).part(STATUS).text).toBe("Cancelled. Nobody paid anything.");
});

test("with no GM, the card says so, and a boost can be held", async () => {
  const game = await new Game().open();
  await game.between({ [SHIMURA]: 1, [GISAKU]: 2 });
  expect((await cardOf(game, "brian")).reason("+1 for 1 Influence")).toBeNull();
  const alone = await cardOf(game, "brian", { away: ["gm"] });
  expect(alone.text).toContain("No GM is connected");
  expect(alone.reason("+1 for 1 Influence")).toBeNull();
});

test("C1: whoever would roll first is told who has yet to have their say, and after that die a side only rolls or concedes", async () => {
  const game = await new Game().open();
  await game.between({ [SHIMURA]: null, [GISAKU]: null });
  expect((await cardOf(game, "brian")).group("Shimura").text).toContain(
    "Once anyone rolls, nobody can change sides. Still to hear from: Ando and the GM.",
  );
  await game.conflict("support", ANDO, { target: GISAKU });
  await game.roll({ [SHIMURA]: 3 });
  const his = await cardOf(game, "chris");
  expect(his.group("Gisaku").buttons).toEqual(["Roll d8", "Concede"]);
  expect(his.text).not.toContain("Still to hear from");
  expect((await cardOf(game, "dave")).buttons.join()).not.toMatch(/support/i);
});

test("E11: a declaration that was reworded after the dice says so", async () => {
  const game = await new Game().open();
  await game.between({ [SHIMURA]: 1, [GISAKU]: 2 });
  await game.conflict("reword", GISAKU, { text: "I flee" });
  const card = await cardOf(game, "dave");
  expect(card.group("Gisaku").text).toContain("I flee reworded");
  expect(card.group("Shimura").text).not.toContain("reworded");
});

test("C8: a card that is already private is closed to an outsider's macros and windows", async () => {
  const game = await new Game().open();
  await game.between({ [GISAKU]: null });
  game.world.edit(game.card, { whisper: ["chris"] });
  const id = game.card.split(".")[1];
  await cardOf(game, "chris");
  expect(globalThis.game.system.api.conflict.view(id).sides).toHaveLength(1);
  expect((await windowOf(game, "brian", "table")).text).not.toContain("I win");
  expect(() => globalThis.game.system.api.conflict.view(id)).toThrow(/is private/);
});

test("no Attribute is picked beforehand, each says what it is for, and a scope's Talents are a choice", async () => {
  const game = await new Game().open();
  const form = (await windowOf(game, "brian", "table")).part(".sp-declaring");
  expect(form.html).not.toContain('aria-pressed="true"');
  expect(form.group("Attributes").text).toMatch(/Body Fight.*Heart Persuade.*Mind Notice.*Spark Trust/);
  expect(form.group("Common +2").text).toContain("one of:");
});

test("a bidder is told what Harm costs, and the leader is offered no boost", async () => {
  const game = await new Game().open();
  await game.between({ [SHIMURA]: 1, [GISAKU]: 2 });
  expect((await cardOf(game, "brian")).text).toContain("You heal 1 Harm after each scene.");
  const leader = await cardOf(game, "chris");
  expect(leader.text).toContain("In the lead.");
  expect(leader.buttons.join()).not.toMatch(/for 1/);
});
