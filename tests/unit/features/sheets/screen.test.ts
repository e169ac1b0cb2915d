import { expect, test } from "vitest";
import { FACE, Game, GM, idOf, SUKI } from "../../support/game";
import { sheetOf } from "../../support/screen";

test("a player reads what a Face is like, and only the GM reads its Strengths and notes", async () => {
  const game = new Game();
  const limited = await sheetOf(game, "brian", FACE);
  expect(limited.text).toContain("He leads the Saika");
  expect(limited.html).not.toMatch(/Banditry|War Criminal|harvest/);
  expect((await sheetOf(game, "gm", FACE)).html).toMatch(/Banditry.*War Criminal.*harvest/s);
});

test("a player reads a Major NPC's Strengths", async () => {
  expect((await sheetOf(new Game(), "brian", SUKI)).text).toContain("Stubborn hope");
});

test("a player's view of the Setting and of a Faction holds nothing of the GM's", async () => {
  const game = new Game();
  const system = { agendas: ["Wake the ship"], notes: "<p>Wake it soon</p>" };
  game.world.edit(GM, { "system.notes": "<p>The ship is awake.</p>" });
  game.world.put("Item", { _id: idOf("Guild"), name: "Guild", type: "faction", system }, GM);
  game.world.put(
    "Item",
    { _id: idOf("Cabal"), name: "Cabal", type: "faction", system: { hidden: true } },
    GM,
  );

  const setting = await sheetOf(game, "brian", GM);
  expect(setting.text).toContain("Technology will tame this world");
  expect(setting.reason("Guild")).toBeNull();
  expect(setting.html).not.toMatch(/ship is awake|Cabal|<input|<textarea/);
  const faction = await sheetOf(game, "brian", `${GM}.Item.${idOf("Guild")}`);
  expect(faction.text).toContain("Guild");
  expect(faction.html).not.toContain("Wake");
});
