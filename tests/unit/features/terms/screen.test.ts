import { expect, onTestFinished, test } from "vitest";
import { asIfReady, settled } from "../../support/tab";
import { emptyWorld, expectPage, next, welcome } from "../../support/welcome";

const { registerTerms } = await import("../../../../src/features/terms");

/** The tab follows the game's terms, and has the published ones again for the next test. */
async function followTerms() {
  await asIfReady(registerTerms);
  onTestFinished(async () => {
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    await settled();
  });
}

test("the worksheet offers the terms, and the GM then ranks two dice", async () => {
  const { tab, setup } = await welcome();
  await followTerms();
  await setup.press("Choose step by step: NeoNihon");
  await expect.poll(() => setup.buttons, { interval: 5, timeout: 30_000 }).toContain("Next");
  await next(setup, "Pick three Beliefs");
  for (const belief of ["Technology", "We are nothing", "The secrets"])
    await setup.press(`Choose: ${belief}`);
  await next(setup, "Rank");
  await setup.press("Your own terms");
  for (const name of ["Spark and Smoke", "Use these terms"]) await tab.part("#spark-terms").press(name);
  await expectPage(setup, "Rank");
  expect(setup.group(/d8/).texts("button")).toEqual(["Smoke", "Spark"]);
});

test("a setting file brings its terms to a new table", async () => {
  const { played, tab } = await emptyWorld();
  await followTerms();
  const { setup, table, sharing } = tab.api;
  await setup.quickStart({ setting: "neonihon", players: 2 });
  await table.send({ type: "setTerms", terms: { body: "Smoke", faction: "Plane" }, off: ["heart", "mind"] });
  const file = await sharing.export();
  await Actor.deleteDocuments(game.actors.map(({ id }) => id));
  await setup.quickStart({ setting: (await sharing.import(new Blob([file]))).id, players: 2 });
  const { system } = played.world.setting();
  expect(system.table.terms).toMatchObject({ words: { faction: { name: "Plane" } }, off: ["heart", "mind"] });
  expect([system.attributes.body.level, system.attributes.spark.level].sort()).toEqual([3, 4]);
  expect(game.i18n.localize("SPARK.Common.Factions")).toBe("Planes");
});
