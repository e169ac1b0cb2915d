import {
  button,
  closeWindows,
  expect,
  expectAccessible,
  loadDice,
  notice,
  openSheet,
  pressDisabled,
  systemOf,
  test,
  update,
  uuid,
} from "../support";
import { card, cards, confirm, gmOf, group, stored, storedChat } from "../support/companions";
import { enter } from "../support/saving";

test.use({ worldOptions: { modules: ["companions/dist"] } });

test("two Factions go to war, and the outcome becomes their tie", async ({ world }) => {
  const gm = await gmOf(world);
  const factionId = await gm.evaluate(async (guild) => {
    const items = ["Ferrymen", "Bridge Builders"].map((name) => ({
      name,
      type: "faction",
      system: { mandate: "Span the river" },
    }));
    const setting = await Actor.create({ name: "The Valley", type: "setting", items });
    const [from, to] = setting.items.map(({ id }) => id);
    const ties = [{ from, fromName: "Ferrymen", to, toName: "Bridge Builders", text: "mocks" }];
    await setting.update({ "system.table.ties": ties });
    await fromUuidSync(guild).update({ "system.faction": setting.items.getName("Ferrymen").uuid });
    return (await setting.items.getName("Bridge Builders").sheet.render({ force: true })).id;
  }, uuid("Ferry Guild"));
  await button(gm.locator(`[id="${factionId}"]`), "Play as an organisation").dblclick();
  await expect(gm.locator(".sc-sheet").getByRole("textbox", { name: "Weakness" })).toBeFocused();
  await gm.locator(".sc-sheet").getByLabel("Resources").fill("3");
  await gm.keyboard.press("Enter");
  await stored(gm, "Bridge Builders").toMatchObject({ skills: { resources: 3 } });

  await closeWindows(gm);
  const player = await world.join("Player 1");
  await closeWindows(player);
  const sheet = await openSheet(player, "Ferry Guild");
  await sheet.getByLabel("Rival").selectOption("Bridge Builders");
  await sheet.getByLabel("What you set out to do").fill("Stop the bridge");
  await button(sheet, "Declare a conflict").dblclick();
  await expect(card(gm)).toContainText("Stop the bridge");
  await closeWindows(player);
  await button(card(gm), "Act second").click();
  await loadDice(gm, [4, 3, 1, 5]);
  await button(card(player), "Force 3").click();
  await button(group(card(gm), "Bridge Builders"), "Resources 3").click();

  await card(player).getByText("Spend a Bead", { exact: true }).click();
  await button(card(player), "Span the river").click();
  await button(card(gm), "Take the Bead").click();
  await expect(card(player)).toContainText("Ferry Guild leads by 6.");
  await expect(button(card(player), "Span the river")).toBeDisabled();
  await pressDisabled(button(card(player), "Span the river"));
  await expect(notice(player)).toContainText("already tried that Aspect");
  await expectAccessible(player);
  await button(card(player), "Pass").click();
  await button(group(card(gm), "Bridge Builders"), "Pass").click();

  await expect(card(player)).toContainText("Bridge Builders takes a Consequence: Mild or worse.");
  await card(gm).getByLabel("The negative Aspect that you gain").fill("Burnt scaffolds");
  await card(gm).getByLabel("Force").fill("1");
  await button(card(gm), "Take the Consequence").click();
  await stored(player, "Bridge Builders").toMatchObject({
    beads: 4,
    stress: { order: 5 },
    consequences: [{ severity: "mild" }],
  });

  await group(card(gm), "Bridge Builders").getByText("Concession").click();
  await group(card(gm), "Bridge Builders").getByLabel("Your terms").fill("No bridge below the falls");
  await gm.keyboard.press("Enter");
  await expect(card(player)).toContainText("Bridge Builders offers to concede to Ferry Guild.");
  await button(cards(player).first(), "Agree").click();
  await expect(cards(gm).first()).toContainText("This replaces their tie: Ferrymen mocks Bridge Builders.");
  for (const hidden of [true, false]) {
    await gm.evaluate(async (it) => {
      await game.actors.getName("The Valley").items.getName("Ferrymen").update({ "system.hidden": it });
    }, hidden);
    await expect(button(cards(gm).first(), "Write it as their tie")).toHaveCount(hidden ? 0 : 1);
  }
  await button(cards(gm).first(), "Write it as their tie").click();
  await confirm(gm, "Write it as their tie");
  await expect(cards(player).first()).toContainText("tie: Ferry Guild has forced terms on Bridge Builders.");
  await expect(cards(player)).toHaveCount(3);
  expect((await systemOf(player, "The Valley")).table.ties).toMatchObject([
    { fromName: "Ferrymen", text: "has forced terms on", toName: "Bridge Builders" },
  ]);
  expect((await storedChat(gm))[0]).toMatch(
    /^Ferry Guild against Bridge Builders .*Stop the bridge .*6 stress on Order Bridge Builders concedes/,
  );
});

test("SPARK DICE: a double click rolls once, Grit changes the dice, and the oracle answers", async ({
  world,
}) => {
  const gm = await gmOf(world);
  await gm.evaluate(async () => void (await game.settings.set("spark-companions", "explosion", "paid")));
  await loadDice(gm, [2, 7, 8, 3, 3, 4]);
  const sheet = await openSheet(gm, "Wren");
  await button(sheet, "Rooftop runner").click();
  await button(group(sheet, "Fate’s die"), "d8").click();
  await button(sheet, "Roll d8 against d8").dblclick();
  await expect(card(gm)).toContainText("Disaster");
  await expect(sheet.getByLabel("Grit", { exact: true })).toHaveValue("2");
  await expect(button(sheet, "Roll d8 against d8")).toBeVisible();
  await button(card(gm), "Reroll your die").click();
  await button(card(gm), "Explode").click();
  await expect(card(gm)).toContainText("= 11");
  await expect(sheet.getByLabel("Grit", { exact: true })).toHaveValue("1");
  await enter(sheet.getByLabel("Threat"), "The watch");
  await expect(card(gm)).toContainText("The watch");

  await button(gm.locator(".sc-oracle-bar"), "Oracle").click();
  await enter(gm.getByLabel("Ask a yes-or-no question"), "Is the gate <open>?");
  await expect(gm.getByLabel("Ask a yes-or-no question")).toHaveValue("");
  await button(gm.locator(".sc-oracle"), "Tell the table").click();
  await expect(card(gm)).toHaveText("Is the gate <open>? (50/50) Yes, but…");
  await expectAccessible(gm);
  expect(await storedChat(gm)).toEqual([
    "Wren scores 11. Fate scores 7. Success",
    "Wren against The watch",
    "Is the gate <open>? (50/50) Yes, but…",
  ]);
});

test("Seeds of Rebellion: a double click vetoes once, and a Crossroads asks first", async ({ world }) => {
  const gm = await gmOf(world);
  await loadDice(gm, [1, 1, 2, 6, 3, 4]);
  const sheet = await openSheet(gm, "Ilex");
  await sheet.getByLabel("Share a memory").fill("The orchard before the smoke");
  await button(sheet, "Act with Bloom").click();
  await expect(card(gm)).toContainText("The orchard before the smoke");
  await button(card(gm), "Succeed anyway").click();
  await button(card(gm), "Veto").dblclick();
  await expect(button(card(gm), "Harm")).toBeVisible();

  await button(sheet, "Work magic").click();
  await card(gm).getByLabel("Healing goes to").selectOption("Sorrel");
  await expect(sheet.getByLabel("Healing goes to")).toHaveValue(uuid("Sorrel"));
  await update(gm, "Ilex", { "system.bloom": 5, "system.health.value": 9 });
  await stored(gm, "Ilex").toMatchObject({ fate: 2, health: { value: 3 } });
  await expect(button(sheet, "Change Archetype")).toBeVisible();
  await expectAccessible(gm);
  await button(sheet, "Change Archetype").click();
  await confirm(gm, "Change Archetype");
  await stored(gm, "Ilex").toMatchObject({ archetype: "edge" });
});

test("Lone Wolf Fists, in French: the card acts as was chosen on the sheet", async ({ world }) => {
  const gm = await gmOf(world, { lang: "fr" });
  await loadDice(gm, [2, 3, 3, 3]);
  const sheet = await openSheet(gm, "Iron Heron");
  await button(sheet, "Lancer 4d10").press("Enter");
  await expect(sheet.getByRole("heading").and(gm.locator(":focus"))).toBeVisible();
  await button(card(gm), "33, toute la série").click();
  await sheet.getByLabel("Compétence").selectOption("Agilité");
  await sheet.getByLabel("Maintenir").click();
  await expect(card(gm).getByLabel("Maintenir")).toBeChecked();
  await expectAccessible(gm);
  await button(card(gm), "Agir avec 33").click();
  await expect(card(gm)).toHaveText(/Agilité\s+33.*Rang 3/s);
  expect(await storedChat(gm)).toEqual(["Effort 4d10 2, 3, 3, 3", "Agilité 33 Rang 3 : augmenté Maintenue"]);
});
