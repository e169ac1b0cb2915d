import { companionCast } from "../../../scripts/demo/companions";
import {
  button,
  expect,
  expectAccessible,
  notice,
  openSheet,
  previewOnly,
  systemOf,
  test,
  update,
} from "../support";
import { enter, influence, reload, showCard, unsaved, vetoUpdates, worksheet } from "../support/saving";
import { openDrawer, openTable } from "../support/table";

const stored = (page) => expect.poll(() => systemOf(page, "Shimura"), { timeout: 40_000 });

/** A player's sheet, with 20 Influence. The GM is there only if she is among the others. */
async function playerSheet(world, others: string[] = []) {
  const [brian, gm] = await world.from("guide", ["Player 1", ...others]);
  await update(brian, "Shimura", { "system.influence": 20 });
  const sheet = await openSheet(brian, "Shimura");
  await expect(influence(sheet)).toHaveValue("20");
  return { gm, brian, sheet };
}

/** A worksheet with two lines of the player's. */
async function twoLines(world) {
  const shown = await worksheet(world);
  for (const text of ["Metropolis", "Dune"]) {
    await enter(shown.title, text);
    await expect(shown.title).toHaveValue("");
  }
  return { ...shown, line: shown.hers.locator(".sp-worksheet-line textarea").last() };
}

test.beforeEach(previewOnly);

test.describe("a sheet's field", () => {
  test("says that it is being saved, until it is", async ({ world }) => {
    const { sheet } = await playerSheet(world);
    world.setDelay(60_000);
    await enter(influence(sheet), "77");
    expect(await influence(sheet).getAttribute("aria-busy")).toBe("true");
    world.setDelay(0);
    await expect(influence(sheet)).not.toHaveAttribute("aria-busy");
    await expect(influence(sheet)).toHaveValue("77");
  });

  for (const loss of ["loseReply", "loseWrite"] as const) {
    test(`is saved after an earlier save was lost (${loss})`, async ({ world }) => {
      const { gm, brian, sheet } = await playerSheet(world, ["Gamemaster"]);
      const { lost } = world[loss](brian);
      await sheet
        .getByRole("button", { name: /^Harm on the Heart/ })
        .first()
        .click();
      await lost;
      await enter(influence(sheet), "77");
      await stored(gm).toMatchObject({ influence: 77 });
      await expect(unsaved(brian.locator(".sp-sheet"))).toHaveCount(0);
    });
  }

  test("is not saved while offline, and is sent when the line is back @both", async ({ world }) => {
    const { brian, sheet } = await playerSheet(world);
    await world.disconnect(brian);
    await enter(influence(sheet), "77");
    await expect(unsaved(sheet)).toContainText(/Not saved.*try again automatically/);
    await world.reconnect(brian);
    await stored(brian).toMatchObject({ influence: 77 });
    await expect(unsaved(sheet)).toHaveCount(0);
  });

  test("doesn't overwrite what changed while its tab was away", async ({ world }) => {
    const { gm, brian, sheet } = await playerSheet(world, ["Gamemaster"]);
    await world.disconnect(brian);
    await enter(influence(sheet), "77");
    await update(gm, "Shimura", { "system.influence": 5 });
    await world.reconnect(brian);
    await expect(unsaved(sheet)).toContainText("Someone changed this meanwhile, to “5”.");
    await expect(influence(sheet)).toHaveValue("77");
    await stored(gm).toMatchObject({ influence: 5 });
    await button(sheet, "Save mine").click();
    await stored(gm).toMatchObject({ influence: 77 });
  });

  test("keeps a value that a module vetoed, to try again", async ({ world }) => {
    const { gm, brian, sheet } = await playerSheet(world, ["Gamemaster"]);
    const allow = await vetoUpdates(brian);
    await enter(influence(sheet), "77");
    await expect(influence(sheet)).toHaveAccessibleDescription(/Not saved.*a module refused/);
    await update(gm, "Shimura", { name: "Shimura the Bold" });
    await expect(sheet).toContainText("the Bold");
    await expect(influence(sheet)).toHaveAttribute("aria-invalid", "true");
    await expectAccessible(brian);
    await allow();
    await button(sheet, "Try again").click();
    await expect.poll(() => systemOf(brian, "Shimura the Bold")).toMatchObject({ influence: 77 });
    await expect(influence(sheet)).not.toHaveAttribute("aria-invalid");
  });

  test("comes back half typed after a reload, on a sheet that opens unlocked", async ({ world }) => {
    const { brian, sheet } = await playerSheet(world);
    const name = sheet.getByRole("textbox", { name: "Name" });
    await button(sheet, /^Edit$/)
      .first()
      .click();
    await name.fill("Shimura the");
    await reload(brian);
    await expect(name).toHaveValue("Shimura the");
    await expect(unsaved(sheet)).toContainText("You were still writing this.");
    await button(sheet, "Discard").click();
    await expect(name).toHaveValue("Shimura");
  });

  test("keeps rich text that wasn't saved, through a reload", async ({ world }) => {
    const { brian, sheet } = await playerSheet(world);
    const notes = sheet.locator("prose-mirror");
    await vetoUpdates(brian);
    await notes.locator("button.toggle").click();
    await brian.keyboard.type("Owes a horse");
    await button(notes, "Save").click();
    await expect(unsaved(sheet)).toContainText("Not saved");
    await expect(notes).toContainText("Owes a horse");
    await reload(brian);
    await expect(notes).toContainText("Owes a horse");
    await button(unsaved(sheet), "Save mine").click();
    await stored(brian).toMatchObject({ notes: expect.stringContaining("Owes a horse") });
    await expect(unsaved(sheet)).toHaveCount(0);
  });
});

test.describe("a window's field", () => {
  test("on the worksheet waits for a GM who is away", async ({ world }) => {
    const { gm, ana, hers, line } = await twoLines(world);
    await gm.context().close();
    await ana.waitForFunction(() => !game.users.activeGM);
    await enter(line, "Solaris");
    await expect(unsaved(hers)).toContainText(/Not saved.*connected GM/);
    const back = await world.join("Gamemaster");
    await expect(back.locator(".sp-worksheet-line textarea").last()).toHaveValue("Solaris");
    await expect(unsaved(hers)).toHaveCount(0);
  });

  test("on the worksheet keeps words that were refused, until they are discarded", async ({ world }) => {
    const { hers, line } = await twoLines(world);
    await enter(line, "Metropolis");
    await expect(unsaved(hers)).toContainText("Not saved");
    await expect(unsaved(hers)).not.toContainText("automatically");
    await expect(line).toHaveValue("Metropolis");
    await button(hers, "Discard").click();
    await expect(line).toHaveValue("Dune");
  });

  test("in a form comes back after a reload, but not once it was sent", async ({ world }) => {
    const { ana, title } = await worksheet(world);
    await title.fill("Metro");
    await reload(ana);
    await expect(title).toHaveValue("Metro");
    await title.press("Enter");
    await expect(title).toHaveValue("");
    await reload(ana);
    await expect(title).toHaveValue("");
  });

  test("of character creation is sent when the line is back", async ({ world }) => {
    const [gm, ana] = await world.from("quickStart", ["Gamemaster", "Player 1"]);
    const setup = ana.locator("#spark-setup");
    await button(setup, "Choose a character").click();
    await button(setup, "Create a character").click();
    await button(setup, /^Concept/).click();
    await world.disconnect(ana);
    await enter(setup.getByLabel("Name"), "Rin");
    await expect(unsaved(setup)).toContainText("Not saved");
    await world.reconnect(ana);
    await gm.waitForFunction(() => game.actors.getName("Rin"));
  });

  test("for an Agenda is sent when the line is back", async ({ world }) => {
    const [gm] = await world.from("factions");
    const table = await openTable(gm);
    await openDrawer(gm, "agenda");
    await world.disconnect(gm);
    await enter(table.getByLabel("Agenda of Guild"), "Buy the village");
    await expect(unsaved(table)).toContainText("Not saved");
    await world.reconnect(gm);
    await expect(unsaved(table)).toHaveCount(0, { timeout: 30_000 });
    expect((await systemOf(gm, "NeoNihon")).table.agenda.lines[1].text).toBe("Buy the village");
  });
});

test("a card of the map goes back when its move isn't stored", async ({ world }) => {
  const [gm, brian] = await world.from("factions", ["Gamemaster", "Player 1"]);
  await brian.evaluate(() => game.system.api.map.open());
  const card = button(brian.locator("#spark-map"), /^Guild/);
  const place = await card.getAttribute("transform");
  await gm.context().close();
  await brian.waitForFunction(() => !game.users.activeGM);
  await card.press("ArrowDown");
  await expect(notice(brian)).toContainText("connected GM");
  await expect(card).toHaveAttribute("transform", place);
});

test("a draft on a module's card comes back after a reload", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  await (await showCard(gm, 1)).getByLabel("Words").fill("Half a thou");
  await reload(gm);
  await expect((await showCard(gm, 1)).getByLabel("Words")).toHaveValue("Half a thou");
});

test.describe("a module", () => {
  test.use({ worldOptions: { modules: ["companions/dist"] } });

  async function guildSheet(world) {
    const gm = await world.join("Gamemaster");
    await gm.evaluate(
      async (cast) => void (await Actor.createDocuments(cast, { keepId: true })),
      companionCast([]),
    );
    return { gm, sheet: await openSheet(gm, "Ferry Guild") };
  }

  test("has its sheet drawn again without fetching a template", async ({ world }) => {
    const { gm, sheet } = await guildSheet(world);
    const fetched = world.templateFetches(gm);
    await button(sheet, /^Edit$/)
      .first()
      .click();
    await expect(sheet.getByLabel("Resources")).toBeEditable();
    expect(world.templateFetches(gm)).toBe(fetched);
  });

  test("has its sheet's fields marked, and kept through a reload", async ({ world }) => {
    const { gm, sheet } = await guildSheet(world);
    await button(sheet, /^Edit$/)
      .first()
      .click();
    await vetoUpdates(gm);
    await enter(sheet.getByLabel("Resources"), "1");
    await expect(unsaved(sheet)).toContainText("Not saved");
    await reload(gm);
    await expect(sheet.getByLabel("Resources")).toHaveValue("1");
  });
});
