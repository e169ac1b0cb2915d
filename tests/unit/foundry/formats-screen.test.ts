import { expect, onTestFinished, test } from "vitest";
import { FORMAT } from "../../../src/data/stored";
import { ANDO, Game } from "../support/game";
import { join } from "../support/tab";

const { upgradeWorld } = await import("../../../src/foundry/documents/formats");

test("an older format is stored anew, once, and a newer one is left alone", async () => {
  const played = new Game();
  played.world.edit(ANDO, { "system.format": FORMAT + 1 });
  const tab = await join(played, "gm");
  const written = [];
  const hook = Hooks.on("updateActor", ({ name }) => written.push(name));
  onTestFinished(() => Hooks.off("updateActor", hook));
  await game.settings.set("spark-rpg", "format", 0);
  await upgradeWorld();
  expect(game.settings.get("spark-rpg", "format")).toBe(FORMAT);
  expect(written.sort()).toEqual(["Gisaku", "Kikuchiyo the Cruel", "NeoNihon", "Shimura", "Suki"]);

  await fromUuidSync(ANDO).update({ "system.influence": 0 });
  expect(tab.notices.join()).toContain("A newer version of Spark stored this");
  expect(played.sheet(ANDO)).toMatchObject({ format: FORMAT + 1, influence: 4 });
});
