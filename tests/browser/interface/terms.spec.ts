import { button, expect, expectAccessible, openSheet, ready, test, update } from "../support";
import { openConflict } from "../support/card";
import { click, next, setupOf } from "../support/setup";
import { openTable, sendTable } from "../support/table";

const PUBLISHED = /\b(Body|Heart|Mind|Influence|Factions?|Faces?|Corps|Esprit|Visages?)\b|Cœur/;

test("a GM's own terms reach every open screen at once, in each user's language", async ({ world }) => {
  const [gm] = await world.from("factions");
  const player = await world.join("Player 1", { lang: "fr" });
  await update(gm, "Shimura", { "system.attributes.heart.harm": 1 });
  await sendTable(gm, "goTo", { phase: "collaborating" });
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 6, Gisaku: 1 });
  await conflict.send(gm, "endBidding");
  await conflict.send(gm, "pay", "Shimura", { influence: 1 });
  const [table, sheet] = [await openTable(player), await openSheet(player, "Shimura")];

  await button(await openSheet(gm, "NeoNihon"), "Your own terms").click();
  const form = gm.locator("#spark-terms");
  await button(form, "Spark and Smoke").click();
  await form.getByRole("textbox", { name: "Faction" }).fill("Order");
  await form.getByRole("textbox", { name: "Influence" }).fill("order");
  await expect(form.getByRole("status")).toContainText("Two terms would be called");
  await form.getByRole("textbox", { name: "Influence" }).fill("<i>Luck</i>");
  await expect(form.getByRole("region", { name: "How it will read" })).toContainText("speaks for an Order");
  await expectAccessible(gm);
  await expect(sheet).toContainText("Influence");
  await button(form, "Use these terms").click();

  await expect(sheet).toContainText("<i>Luck</i>");
  await expect(sheet.locator(".sp-attributes .sp-icon-smoke")).toBeVisible();
  await expect(sheet.locator(".sp-attributes")).toContainText(/Smoke[^]*Étincelle/);
  await expect(sheet.locator(".sp-attributes")).not.toContainText(PUBLISHED);
  expect(await table.innerHTML()).not.toMatch(/Influence|Faction|Corps|Cœur/);
  await expect(player.locator("#chat")).toContainText("<i>Luck</i>");

  await player.reload();
  await ready(player);
  await expect(player.locator("#chat")).toContainText("<i>Luck</i>");
  await sendTable(gm, "setTerms", { terms: { body: "Body" }, off: [] });
  await expect((await openSheet(player, "Shimura")).locator(".sp-attributes")).toContainText(/Corps[^]*Cœur/);
});

test("the worksheet offers the terms, and the GM then ranks two dice", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  await click(gm, "Choose step by step: NeoNihon");
  await next(gm, "Pick three Beliefs");
  for (const belief of ["Technology", "We are nothing", "The secrets"]) await click(gm, `Choose: ${belief}`);
  await next(gm, "Rank");
  await click(gm, "Your own terms");
  for (const name of ["Spark and Smoke", "Use these terms"])
    await button(gm.locator("#spark-terms"), name).click();
  const weakest = setupOf(gm).getByRole("group", { name: /d8/ });
  await expect(weakest.getByRole("button")).toHaveText(["Smoke", "Spark"]);
});

test("a setting file brings its terms to a new table", async ({ world }) => {
  const [gm] = await world.from("quickStart");
  const terms = { body: "Smoke", faction: "Plane" };
  const system = await gm.evaluate(async (terms) => {
    const { setup, table, sharing } = game.system.api;
    await table.send({ type: "setTerms", terms, off: ["heart", "mind"] });
    const file = await sharing.export();
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    await setup.quickStart({ setting: (await sharing.import(new Blob([file]))).id, players: 2 });
    return game.actors.find(({ type }) => type === "setting").toObject().system;
  }, terms);
  expect(system.table.terms).toMatchObject({ words: { faction: { name: "Plane" } }, off: ["heart", "mind"] });
  expect([system.attributes.body.level, system.attributes.spark.level].sort()).toEqual([3, 4]);
  expect(await gm.evaluate(() => game.i18n.localize("SPARK.Common.Factions"))).toBe("Planes");
});
