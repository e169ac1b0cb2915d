import { expect, test } from "vitest";
import { BELIEFS, Episode } from "../../rules/table/support";
import { SHIMURA } from "../../support/game";
import { windowOf } from "../../support/screen";

const STATUS = '.sp-cue [data-key="status"]';

test("someone who leaves keeps their claim in view, and is not told to claim", async () => {
  const game = await Episode.in("closing");
  await game.table("claim", { actor: SHIMURA, belief: BELIEFS[2], how: "confirmed" }, "brian");
  await game.table("unseat", { actor: SHIMURA });
  expect((await windowOf(game, "gm", "table")).group(/^Shimura$/).text).toMatch(/Suki.*Confirmed.*Absent/);
  const his = await windowOf(game, "brian", "table");
  expect(his.part(STATUS).text).toMatch(/Waiting for Gisaku and Ando to claim/);
  expect(his.reason("Shimura is marked absent: join in")).toBeNull();

  await game.table("seat", { actor: SHIMURA }, "brian");
  expect((await windowOf(game, "brian", "table")).part(STATUS).text).toContain("Your move, Shimura");
});
