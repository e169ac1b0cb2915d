import { expect, test } from "vitest";
import { BELIEFS, Episode, FACTIONS } from "../../rules/table/support";
import { GM, SHIMURA } from "../../support/game";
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

test("E3: only the GM is offered to mark an Agenda, and a foiled one needs no Block", async () => {
  const game = await Episode.in("advancing", [SHIMURA]);
  expect((await windowOf(game, "gm", "table")).reason("Foiled in play: Saika")).toBeNull();
  await game.table("markAgenda", { faction: FACTIONS[0], inPlay: "foiled" });
  await game.table("rollAdvancing");
  const his = await windowOf(game, "brian", "table");
  expect(his.part(".sp-agenda").text).toContain("Foiled in play");
  expect(his.buttons.filter((name) => /^Block|in play/.test(name))).toEqual([
    "Block: Guild",
    "Block: Temple",
  ]);
});

test("during the opening, a player's filled button leads back to it", async () => {
  const game = await Episode.in("framing");
  game.set(GM, { setup: { opening: "boundaries" } });
  expect((await windowOf(game, "brian", "table")).part(".sp-cue").buttons).toEqual(["Back to the opening"]);
});
