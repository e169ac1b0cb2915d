import { button, expect, expectAccessible, openSheet, ready, test, update } from "../support";
import { openConflict } from "../support/card";
import { hideTable, openTable, sendTable } from "../support/table";

const PUBLISHED = /\b(Body|Heart|Mind|Influence|Factions?|Faces?|Corps|Esprit|Visages?)\b|Cœur/;

test("a GM's own terms reach every open screen at once, in each user's language", async ({ world }) => {
  const [gm] = await world.from("factions");
  await hideTable(gm);
  await update(gm, "Shimura", { "system.attributes.heart.harm": 1 });
  await sendTable(gm, "goTo", { phase: "collaborating" });
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 6, Gisaku: 1 });
  await conflict.send(gm, "endBidding");
  await conflict.send(gm, "pay", "Shimura", { influence: 1 });
  const player = await world.join("Player 1", { lang: "fr" });
  const [table, sheet] = [await openTable(player), await openSheet(player, "Shimura")];

  await button(await openSheet(gm, "NeoNihon"), "Your own terms").click();
  const form = gm.locator("#spark-terms");
  await form.waitFor();
  await gm.evaluate(async () => void (await game.actors.getName("NeoNihon").sheet.close()));
  await button(form, "Spark and Smoke").click();
  await form.getByRole("textbox", { name: "Faction" }).fill("Order");
  await form.getByRole("textbox", { name: "Influence" }).fill("order");
  await expect(form.getByRole("status")).toContainText("Two terms would be called");
  await form.getByRole("textbox", { name: "Influence" }).fill("<i>Luck</i>");
  await expect(form.getByRole("region", { name: "How it will read" })).toContainText("speaks for an Order");
  await expectAccessible(gm, "#spark-terms");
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
