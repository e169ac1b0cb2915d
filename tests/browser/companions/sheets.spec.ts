import { readFileSync } from "node:fs";
import { listFiles } from "../../../scripts/packs/files";
import { button, closeWindows, expect, openSheet } from "../support";
import { previewOnly, systemOf, test } from "../support";
import { cards, confirm, group, stored } from "../support/companions";
import { enter } from "../support/saving";

const modules = ["companions/dist"];
const FIXTURE = "tests/fixtures/companions-1";

test.use({ worldOptions: { modules } });

test("a new sheet of each game opens for editing, and takes a new line or a sample", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const made = async (type: string) => {
    await closeWindows(gm);
    const data = { name: type, type: `spark-companions.${type}` };
    await gm.evaluate(async (it) => void (await Actor.create(it)), data);
    return openSheet(gm, type);
  };
  const addLine = async (sheet, type: string, list: string) => {
    await button(sheet, /^Add an? /).click();
    await expect(sheet.locator("textarea:focus")).toBeVisible();
    await gm.keyboard.insertText("Written");
    await gm.keyboard.press("Enter");
    await expect
      .poll(async () => JSON.stringify((await systemOf(gm, type))[list].at(-1)))
      .toContain("Written");
  };

  await test.step("an organisation's Beads follow its skills, and a sample fills it in", async () => {
    const sheet = await made("organisation");
    await enter(sheet.getByLabel("Force"), "7");
    await expect(sheet.getByLabel("Beads")).toHaveValue("5");
    await addLine(sheet, "organisation", "aspects");
    await button(sheet, "College of the Quiet Hour").click();
    await confirm(gm, "Use the sample");
    await stored(gm, "College of the Quiet Hour").toMatchObject({ skills: { knowledge: 8 }, beads: 4 });
  });

  await test.step("a sample names an adventurer's first Spark", async () => {
    const sheet = await made("adventurer");
    await addLine(sheet, "adventurer", "sparks");
    await sheet.getByText("40 sample Sparks").click();
    await button(sheet, "Bookworm").click();
    await button(sheet, "Done").click();
    const names = [/Bookworm/, /Spark 2/, /Spark 3/, /Spark 4/, /Written/];
    await expect(group(sheet, "Sparks").getByRole("button")).toHaveText(names);
  });

  await test.step("a rebel adds an effect, and a hero a Technique", async () => {
    const rebel = await made("rebel");
    await button(rebel, "Edit these effects").click();
    await addLine(rebel, "rebel", "effects");
    await addLine(await made("hero"), "hero", "techniques");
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
    await expect(await openSheet(gm, "Ilex")).toContainText(/Read a crowd.*Making a friend/s);
    await expect(await openSheet(gm, "Iron Heron")).toContainText("sustained at Rank 2");
    await closeWindows(gm);
    await button(cards(gm).first(), "Agree").click();
    await expect(cards(gm).first()).toContainText("Salt Company concedes to Ferry Guild.");

    const storm = cards(gm).filter({ hasText: "The storm" });
    await button(storm, "Accept the result").click();
    await expect(storm).toContainText("The storm loses 1 Grit");
    await gm.evaluate(() => game.actors.getName("Wren").delete());
    await expect(storm).toContainText("Wren has been deleted");
    await button(storm, "Call it off").click();
    await expect(storm).toContainText("The conflict was called off.");
  });
});
