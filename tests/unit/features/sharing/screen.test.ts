import { expect, test } from "vitest";
import { Game, MemoryWorld } from "../../support/game";
import { join } from "../../support/tab";

test("an export says which hosted pictures it left out", async () => {
  const tab = await join(new Game(new MemoryWorld([])), "gm");
  const { setup, sharing } = tab.api;
  const img = new URL("systems/spark-rpg/assets/portraits/faction.svg", location.href).href;
  await setup.quickStart({ setting: "neonihon", players: 2 });
  await sharing.export();
  expect(tab.notices).toEqual([]);

  await game.actors.getName("NeoNihon").itemTypes.faction[0].update({ name: "The <b>Pilots", img });
  expect(await sharing.export()).not.toContain(img);
  expect(tab.notices.join()).toContain(`The <b>Pilots (${img})`);
});
