import { expect, test } from "vitest";
import { Game, GISAKU, GM, SHIMURA } from "../support/game";
import { lookAs, sheetOf, windowOf } from "../support/screen";

test("a history answer names its subject as they are called now, and as they were once they are gone", async () => {
  const played = new Game();
  const answer = { question: "Who?", answer: "Him", about: GISAKU, aboutName: "Character of Player 2" };
  played.world.edit(SHIMURA, { "system.history": [answer] });
  const history = async () => (await sheetOf(played, "brian", SHIMURA)).part(".sp-history").text;
  expect(await history()).toContain("Who? Gisaku");
  played.world.remove(GISAKU);
  expect(await history()).toContain("Who? Character of Player 2");
});

test("a held move names the ready PC that it takes, who may still be only in a compendium", async () => {
  await lookAs(new Game(), "guest");
  const { lineOf } = await import("../../../src/features/away/moves");
  const { _id } = game.packs.contents
    .flatMap(({ index }) => index.contents)
    .find(({ name }) => name === "Hotaru88");
  const move = { id: "move", desk: "setup", target: GM, command: { type: "claim", id: _id } };
  expect(lineOf(move).what).toMatch(/: Hotaru88$/);
});

test("a campaign that was stored without a date shows none", async () => {
  const { text } = await windowOf(new Game(), "gm", "campaigns");
  expect(text).toContain("NeoNihon");
  expect(text).not.toMatch(/19(69|70)/);
});
