import { expect, test } from "vitest";
import { Game, GISAKU, SHIMURA } from "../../support/game";
import { cardOf } from "../../support/screen";

const STATUS = '[data-key="status"]';

test("a cancelled Conflict says that nobody paid", async () => {
  const game = await new Game().open();
  await game.conflict("cancel");
  expect((await cardOf(game, "brian")).part(STATUS).text).toBe("Cancelled. Nobody paid anything.");
});

test("with no GM, the card says so, and a boost is off", async () => {
  const game = await new Game().open();
  await game.between({ [SHIMURA]: 1, [GISAKU]: 2 });
  expect((await cardOf(game, "brian")).reason("+1 for 1 Influence")).toBeNull();
  const alone = await cardOf(game, "brian", { away: ["gm"] });
  expect(alone.text).toContain("No GM is connected");
  expect(alone.reason("+1 for 1 Influence")).toBe("That needs a connected GM. Nothing has changed.");
});
