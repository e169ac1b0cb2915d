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

test.use({ worldOptions: { modules: ["companions/dist"] } });

test("two Factions go to war, and the outcome becomes their tie @both", async ({ world }) => {
  const [gm, player] = [await gmOf(world), await world.join("Player 1")];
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
  await gm.locator(".sc-sheet").getByLabel("Resources").fill("3");
  await gm.keyboard.press("Enter");
  await stored(gm, "Bridge Builders").toMatchObject({ skills: { resources: 3 } });

  const sheet = await openSheet(player, "Ferry Guild");
  await sheet.getByLabel("Rival").selectOption("Bridge Builders");
  await sheet.getByLabel("What you set out to do").fill("Stop the bridge");
  await button(sheet, "Declare a conflict").dblclick();
  await expect(card(gm)).toContainText("Stop the bridge");
  await button(card(gm), "Act second").click();
  await loadDice(gm, [4, 3, 1, 5]);
  await button(card(player), "Force 3").click();
  await button(group(card(gm), "Bridge Builders"), "Resources 3").click();

  await card(player).getByText("Spend a Bead", { exact: true }).click();
  await button(card(player), "Span the river").click();
  await button(card(gm), "Take the Bead").click();
  await expect(card(player)).toContainText("The gap is 6.");
  await expect(button(card(player), "Span the river")).toBeDisabled();
  await pressDisabled(button(card(player), "Span the river"));
  await expect(notice(player)).toContainText("already tried that Aspect");
  await expectAccessible(player);
  await button(card(player), "Stand").click();
  await button(group(card(gm), "Bridge Builders"), "Stand").click();

  await expect(card(player)).toContainText("Bridge Builders takes a Consequence: Mild or worse.");
  await card(gm).getByLabel("The Aspect that it leaves").fill("Burnt scaffolds");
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
  await button(cards(gm).first(), "Write it as their tie").click();
  await confirm(gm, "Write it as their tie");
  await expect(cards(player).first()).toContainText("Written as their tie");
  await expect(cards(player)).toHaveCount(3);
  expect((await systemOf(player, "The Valley")).table.ties).toMatchObject([
    { fromName: "Ferrymen", text: "has forced terms on", toName: "Bridge Builders" },
  ]);
  expect((await storedChat(gm))[0]).toMatch(
    /^Ferry Guild against Bridge Builders .*Stop the bridge .*6 stress on Order Bridge Builders concedes/,
  );
});

test("SPARK DICE: a Disaster, a conflict, an advance and the oracle @both", async ({ world }) => {
  const [gm, player] = [await gmOf(world), await world.join("Player 1")];
  await gm.evaluate(async () => void (await game.settings.set("spark-companions", "explosion", "paid")));
  await loadDice(gm, [2, 7, 8, 3, 7, 1, 3, 4]);
  const sheet = await openSheet(player, "Wren");
  await button(sheet, "Rooftop runner").click();
  await button(group(sheet, "Fate’s die"), "d8").click();
  await expect(sheet.locator("dl")).toHaveText(/Critical\s*9%.*Twist\s*13%.*Disaster\s*9%/s);
  await button(sheet, "Roll d8 against d8").dblclick();
  await expect(card(gm)).toContainText("Disaster");
  await expect(sheet.getByLabel("Grit", { exact: true })).toHaveValue("2");
  await expect(button(sheet, "Roll d8 against d8")).toBeVisible();
  await button(card(player), "Reroll your die").click();
  await button(card(player), "Explode").click();
  await expect(card(gm)).toContainText("= 11");
  await expect(sheet.getByLabel("Grit", { exact: true })).toHaveValue("1");

  await sheet.getByLabel("Threat").fill("The watch");
  await sheet.getByLabel("Its Grit").fill("2");
  await button(sheet, "Face the threat").click();
  await button(card(player), "Rooftop runner").click();
  await button(card(player), "Roll d8").click();
  await expect(card(gm)).toContainText("As it stands, The watch loses 2 Grit.");
  await expectAccessible(player);
  await button(card(player), "Stand").click();
  await expect(card(gm)).toContainText("Wren wins.");

  await button(sheet, "End the adventure").click();
  await confirm(player, "End the adventure");
  await button(sheet, "Raise Old maps").click();
  await stored(gm, "Wren").toMatchObject({ grit: 5, advances: 0, sparks: [{}, {}, {}, { die: 6 }] });

  await button(gm, "Oracle").click();
  await gm.getByLabel("Ask a yes-or-no question").fill("Is the gate <open>?");
  await gm.keyboard.press("Enter");
  await button(gm, "Tell the table").click();
  await expect(card(player)).toHaveText("Is the gate <open>? (Even) Yes, but…");
  await expect(cards(player)).toHaveCount(5);
  expect(await storedChat(gm)).toEqual([
    "Wren scores 11. Fate scores 7. Success",
    "Wren against The watch 1. The watch loses 2 Grit Wren wins.",
    "Wren ends the adventure with 5 Grit and an advance to spend.",
    "Wren raises Old maps to d6.",
    "Is the gate <open>? (Even) Yes, but…",
  ]);
});

test("Seeds of Rebellion: doubt, a veto, magic and a Crossroads @both", async ({ world }) => {
  const [gm, player] = [await gmOf(world), await world.join("Player 1")];
  await loadDice(gm, [4, 5, 2, 6, 3, 4, 1, 2, 3]);
  const sheet = await openSheet(player, "Ilex");
  await sheet.getByLabel("Share a memory").fill("The orchard before the smoke");
  await button(sheet, "Act with Bloom").click();
  await expect(card(player)).toContainText("Ilex succeeds.");
  await button(card(gm), "Doubt it").click();
  await button(card(player), "Succeed anyway").click();
  await expect(sheet.getByLabel("Fate", { exact: true })).toHaveValue("1");
  await button(card(gm), "Veto").dblclick();
  await button(card(gm), "Harm").click();
  await stored(player, "Ilex").toMatchObject({ fate: 2, health: { value: 2 } });
  await expect(card(player)).toContainText("loses 1 Health");

  await button(sheet, "Work magic").click();
  await expect(card(gm)).toContainText("Ilex gains 5 Bloom");
  await expectAccessible(player);
  await card(player).getByLabel("Healing goes to").selectOption("Sorrel");
  await button(card(player), "Heal (1)").click();
  await expect(card(player)).toContainText("Sorrel heals 1");
  await expect(sheet.getByLabel("Healing goes to")).toHaveValue(uuid("Sorrel"));
  await pressDisabled(button(cards(player).nth(-2), "Heal (1)"));
  await expect(notice(player)).toContainText("Sorrel is at full Health.");

  await button(sheet, "Work magic").click();
  await expect(card(gm)).toContainText("Ilex zeroes out");
  await update(gm, "Ilex", { "system.bloom": 4 });
  await button(card(player), "Gain a Bloom die").click();
  await button(sheet, /^Die$/).click();
  await confirm(player, "Die");
  await button(group(sheet, "Sorrel"), "Give a Bloom die").click();
  await stored(gm, "Sorrel").toMatchObject({ bloom: 2, health: { value: 3, max: 3 } });
  expect((await storedChat(gm)).slice(0, 2)).toEqual([
    "An action with Bloom The orchard before the smoke 4, 5, 2 Doubted Ilex fails, and loses 1 Health.",
    "Bloom 6, 3 Blight 4 Ilex gains 5 Bloom until the scene ends.",
  ]);
});

test("Lone Wolf Fists, in French: sets, Focus slots and the end of a scene @both", async ({ world }) => {
  const gm = await gmOf(world, { lang: "fr" });
  await loadDice(gm, [3, 10, 10, 5, 2, 3, 3, 9]);
  const sheet = await openSheet(gm, "Iron Heron");
  await button(sheet, "Lancer 4d10").press("Enter");
  await expect(sheet.getByRole("heading").and(gm.locator(":focus"))).toBeVisible();
  await expect(button(card(gm), "20, toute la série")).toBeVisible();
  await button(card(gm), "Dé montrant 3").click();
  await button(sheet, "Garder le dé").click();
  await expect(group(sheet, "Dé gardé montrant 3")).toBeVisible();
  await button(sheet, "Vider les dés").click();
  await button(sheet, "Lancer 4d10").click();
  await expect(button(card(gm), "toute la série")).toHaveText(["12", "33", "19"]);
  await button(sheet, "33, toute la série").click();
  await sheet.getByLabel("Compétence").selectOption("Agilité");
  await sheet.getByLabel("Maintenir").check();
  await expectAccessible(gm);
  await button(card(gm), "Agir avec 33").click();
  await expect(card(gm)).toHaveText(/Agilité\s+33.*Rang 3/s);

  await button(group(sheet, "Still Water Stance"), "Préparer").click();
  await button(sheet, "Charger").click();
  await expect(button(sheet, "Déchaîner")).toBeVisible();
  await button(sheet, "Terminer la scène").click();
  await confirm(gm, "Terminer la scène");
  await stored(gm, "Iron Heron").toMatchObject({
    prana: 7,
    pool: [],
    focus: [{ holds: "technique", charge: 3 }],
  });

  // A new actor of each game opens unlocked, and takes a new line in its list.
  const lists = { organisation: "aspects", adventurer: "sparks", rebel: "effects", hero: "techniques" };
  for (const [type, list] of Object.entries(lists)) {
    await closeWindows(gm);
    await gm.evaluate(
      async (name) => void (await Actor.create({ name, type: `spark-companions.${name}` })),
      type,
    );
    const blank = await openSheet(gm, type);
    if (type === "rebel") await button(blank, "Modifier ces effets").click();
    await button(blank, /^Ajouter un/).click();
    await expect(blank.locator("textarea:focus")).toBeVisible();
    await gm.keyboard.type("Écrit\n");
    await expect.poll(async () => JSON.stringify((await systemOf(gm, type))[list].at(-1))).toContain("Écrit");
  }
  expect((await storedChat(gm)).slice(1, 3)).toEqual([
    "Effort 4d10 2, 3, 3, 9",
    "Agilité 33 Rang 3 : augmenté Maintenue",
  ]);
});
