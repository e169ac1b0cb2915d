import { readFileSync } from "node:fs";
import { listFiles } from "../../../scripts/packs/files";
import { button, closeWindows, expect, expectAccessible, loadDice, openSheet } from "../support";
import { previewOnly, test, update } from "../support";
import { card, cards, confirm, gmOf, group, stored } from "../support/companions";
import { enter } from "../support/saving";

const modules = ["companions/dist"];
const FIXTURE = "tests/fixtures/companions-1";

test.use({ worldOptions: { modules } });

test("a player finds no hidden actor in any list or card", async ({ world }) => {
  const [gm, player] = [await gmOf(world), await world.join("Player 1")];
  await gm.evaluate(async () => {
    const system = { aspects: [{ text: "Secret plan" }], health: { value: 1, max: 2 } };
    const [lodge] = await Actor.createDocuments(
      ["organisation", "adventurer", "rebel"].map((type) => {
        return {
          name: `Secret ${type}`,
          type: `spark-companions.${type}`,
          system,
          ownership: { default: 0 },
        };
      }),
    );
    const { send } = await game.system.api.extension.loadKit();
    await send(lodge.type, lodge.uuid, { type: "declare", rival: game.actors.getName("Ferry Guild").uuid });
  });
  await button(card(player), "Dispute it").click();
  await expect(card(player)).toContainText("The higher Force acts first");
  await expect(group(card(player), "Someone")).toBeVisible();

  await update(gm, "Ilex", { "system.points.bloom": 1 });
  for (const name of ["Ferry Guild", "Wren", "Ilex"]) await openSheet(player, name);
  await expect(player.getByLabel("Healing goes to")).toContainText("Sorrel");
  await update(gm, "Wren", { "system.grit": 2 });
  const markup = () =>
    player.locator(".sc-sheet, #chat").evaluateAll((all) => all.map((it) => it.innerHTML).join());
  expect(await markup()).not.toContain("Secret");
  await update(gm, "Ilex", { "system.story": "dead" });
  await expect(group(player, "Sorrel")).toBeVisible();
  expect(await markup()).not.toContain("Secret");
});

test("each game can be played from a new sheet, with nothing typed", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const made = async (type: string) => {
    await closeWindows(gm);
    const data = { name: type, type: `spark-companions.${type}`, ownership: { default: 2 } };
    await gm.evaluate(async (it) => void (await Actor.create(it)), data);
    return openSheet(gm, type);
  };

  await test.step("an organisation's Beads follow its skills, and a sample fills it in", async () => {
    const sheet = await made("organisation");
    await enter(sheet.getByLabel("Force"), "7");
    await expect(sheet.getByLabel("Beads")).toHaveValue("5");
    await closeWindows(gm);
    await button(await openSheet(gm, "organisation"), /^Edit$/)
      .first()
      .click();
    await button(sheet, "College of the Quiet Hour").click();
    await confirm(gm, "Use the sample");
    await stored(gm, "College of the Quiet Hour").toMatchObject({ skills: { knowledge: 8 }, beads: 4 });
  });

  await test.step("an adventurer takes a sample Spark into a quick conflict", async () => {
    const sheet = await made("adventurer");
    await sheet.getByText("40 sample Sparks").click();
    await button(sheet, "Bookworm").click();
    await button(sheet, "Done").click();
    await expect(group(sheet, "Sparks").getByRole("button")).toHaveText([
      /Bookworm/,
      /Spark 2/,
      /Spark 3/,
      /Spark 4/,
    ]);
    await sheet.getByLabel("Quick").click();
    await expect(sheet.getByLabel("Its Grit")).toBeHidden();
    await enter(sheet.getByLabel("Threat"), "A clerk");
    await loadDice(gm, [4, 2]);
    await button(card(gm), "Roll d4").click();
    await button(card(gm), "Stand").click();
    await expect(card(gm)).toContainText(/Quick conflict\s*adventurer wins/);
  });

  await test.step("a rebel's effects follow a change of Archetype, which asks first", async () => {
    const sheet = await made("rebel");
    await button(sheet, "Done").click();
    await update(gm, "rebel", { "system.points.blight": 2, "system.health.value": 9 });
    await expect(sheet.getByLabel("Health", { exact: true })).toHaveValue("2");
    await button(sheet, "2 Blight: See the bonds between people").click();
    await expect(card(gm)).toContainText("See the bonds between people");
    await update(gm, "rebel", { "system.bloom": 5 });
    await expectAccessible(gm);
    await button(sheet, "Change Archetype").click();
    await confirm(gm, "Change Archetype");
    await expect(sheet).toContainText("Reopen an old wound");
  });

  await test.step("seven 7s with magic read 77 on the button and on the card", async () => {
    const sheet = await made("hero");
    await update(gm, "hero", { "system.pool": Array(7).fill(7) });
    await button(sheet, "67, the whole set").click();
    await sheet.getByLabel("With magic").click();
    await expect(sheet.locator('[data-key="chosen"]')).toContainText("Rank 7");
    await button(sheet, "Act with 77").click();
    await expect(card(gm)).toContainText(/77.*hero of myth/s);
  });
});

test.describe("a world that was played with the first release of the module", () => {
  test.use({ worldOptions: { modules, fixture: FIXTURE } });

  test("opens whole, and its conflicts go on @both", async ({ world }) => {
    previewOnly();
    const gm = await world.join("Gamemaster");
    for (const collection of ["actors", "messages"]) {
      const loaded = await gm.evaluate(
        (name) => game[name].map((it) => [it.id, it.toObject().system]),
        collection,
      );
      const sources = listFiles(FIXTURE, collection).map((file) =>
        JSON.parse(readFileSync(`${FIXTURE}/${file}`, "utf8")),
      );
      expect(Object.fromEntries(loaded)).toMatchObject(
        Object.fromEntries(sources.map(({ _id, system }) => [_id, system])),
      );
    }
    await expect(await openSheet(gm, "Ilex")).toContainText(/Making a friend.*Read a crowd/s);
    await expect(await openSheet(gm, "Iron Heron")).toContainText("sustained at Rank 2");
    await closeWindows(gm);
    await button(cards(gm).first(), "Agree").click();
    await expect(cards(gm).first()).toContainText("Salt Company concedes to Ferry Guild.");

    const storm = cards(gm).filter({ hasText: "The storm" });
    await button(storm, "Stand").click();
    await expect(storm).toContainText("The storm loses 1 Grit");
    await gm.evaluate(() => game.actors.getName("Wren").delete());
    await expect(storm).toContainText("Wren has been deleted");
    await button(storm, "Call it off").click();
    await expect(storm).toContainText("The conflict was called off.");
  });
});
