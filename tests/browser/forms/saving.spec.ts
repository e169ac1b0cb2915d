/** Saving over a real line, and through reloads. */
import { companionCast } from "../../../scripts/demo/companions";
import { TIMING } from "../../../src/referee/protocol";
import {
  button,
  expect,
  expectAccessible,
  notice,
  openSheet,
  previewOnly,
  ready,
  systemOf,
  test,
  update,
} from "../support";
import { enter, influence, reload, showCard, unsaved, vetoUpdates } from "../support/saving";
import { holdTimers } from "../support/timers";

const stored = (page) => expect.poll(() => systemOf(page, "Shimura"), { timeout: 40_000 });

test.beforeEach(previewOnly);

test("a field is not saved while offline, and is sent when the line is back @both", async ({ world }) => {
  const [brian] = await world.from("guide", ["Player 1"]);
  const sheet = await openSheet(brian, "Shimura");
  await world.disconnect(brian);
  await enter(influence(sheet), "77");
  await expect(unsaved(sheet)).toContainText(/Not saved.*try again automatically/);
  await world.reconnect(brian);
  await stored(brian).toMatchObject({ influence: 77 });
  await expect(unsaved(sheet)).toHaveCount(0);
});

test("a player's changes on a bad line", async ({ world }) => {
  const [brian, gm] = await world.from("factions", ["Player 1", "Gamemaster"]);
  const sheet = await openSheet(brian, "Shimura");

  await test.step("a button is pending at once and through a redraw, and keeps its size", async () => {
    const die = button(sheet, /^Harm on the Mind/).first();
    const box = await die.boundingBox();
    world.setDelay(60_000);
    expect(await die.evaluate((it: HTMLElement) => (it.click(), it.ariaBusy))).toBe("true");
    await openSheet(brian, "Shimura");
    expect(await die.getAttribute("aria-busy")).toBe("true");
    expect(await die.boundingBox()).toEqual(box);
    world.setDelay(0);
    await expect(die).not.toHaveAttribute("aria-busy");
  });

  const passDeadline = await holdTimers(brian, TIMING.reply);
  for (const [loss, value] of [
    ["loseWrite", 55],
    ["loseReply", 66],
  ] as const) {
    await test.step(`a field is saved after an earlier save was lost (${loss})`, async () => {
      const { lost } = world[loss](brian, ({ documentName }) => documentName === "Actor");
      await button(sheet, /^Harm on the Heart/)
        .first()
        .click();
      await lost;
      await enter(influence(sheet), String(value));
      await passDeadline();
      await stored(gm).toMatchObject({ influence: value });
      await expect(unsaved(sheet)).toHaveCount(0);
    });
  }

  await test.step("a field doesn't overwrite what changed while its tab was away", async () => {
    await ready(brian);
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

  await test.step("a card of the map goes back when its move isn't stored", async () => {
    await brian.evaluate(() => game.system.api.map.open());
    const card = button(brian.locator("#spark-map"), /^Guild/);
    const place = await card.getAttribute("transform");
    await world.leave(gm);
    await brian.waitForFunction(() => !game.users.activeGM);
    await card.press("ArrowDown");
    await expect(notice(brian).filter({ hasText: "connected GM" })).toBeVisible();
    await expect(card).toHaveAttribute("transform", place);
  });
});

test("a vetoed save says so, and a reload keeps rich text, a name and a draft", async ({ world }) => {
  const [brian] = await world.from("guide", ["Player 1"]);
  const sheet = await openSheet(brian, "Shimura");
  const [notes, name] = [sheet.locator("prose-mirror"), sheet.getByRole("textbox", { name: "Name" })];
  const noteThat = (text: string) => unsaved(sheet).filter({ hasText: text });
  await (await showCard(brian, 1)).getByLabel("Words").fill("Half a thou");
  await vetoUpdates(brian);

  await enter(influence(sheet), "77");
  await expect(influence(sheet)).toHaveAccessibleDescription(/Not saved.*a module refused/);
  await expectAccessible(brian, ".sp-unsaved, [aria-invalid]");
  await button(unsaved(sheet), "Discard").click();

  await button(sheet.locator(".sp-sheet-tools"), "Edit").click();
  await notes.locator("button.toggle").click();
  await brian.keyboard.type("Owes a horse");
  await button(notes, "Save").click();
  await expect(unsaved(sheet)).toContainText("Not saved");
  await expect(notes).toContainText("Owes a horse");
  await name.fill("Shimura the");
  await reload(brian);

  await expect(name).toHaveValue("Shimura the");
  await button(noteThat("You were still writing this."), "Discard").click();
  await expect(name).toHaveValue("Shimura");
  await expect(notes).toContainText("Owes a horse");
  await button(unsaved(sheet), "Save mine").click();
  await stored(brian).toMatchObject({ notes: expect.stringContaining("Owes a horse") });
  await expect(unsaved(sheet)).toHaveCount(0);
  await expect((await showCard(brian, 1)).getByLabel("Words")).toHaveValue("Half a thou");
});

test.describe(() => {
  test.use({ worldOptions: { seed: "guide", modules: ["companions/dist"] } });

  test("a module's actors roll a d6, and their sheets fetch no template twice and keep a refused field", async ({
    world,
  }) => {
    const gm = await world.join("Gamemaster");
    await gm.evaluate(
      async (cast) => void (await Actor.createDocuments(cast, { keepId: true })),
      companionCast([]),
    );
    const formulas = await gm.evaluate(async () => {
      const types = Object.keys(CONFIG.Actor.dataModels).filter((type) => type.includes("."));
      const data = types.map((type) => ({ actorId: game.actors.find((actor) => actor.type === type).id }));
      const combatants = await (await Combat.create({})).createEmbeddedDocuments("Combatant", data);
      return combatants.map((each) => each.getInitiativeRoll().formula);
    });
    expect(formulas, "its actors' initiative").toEqual(["1d6", "1d6", "1d6", "1d6"]);

    const sheet = await openSheet(gm, "Ferry Guild");
    const fetched = world.templateFetches(gm);
    await button(sheet, /^Edit$/)
      .first()
      .click();
    await expect(sheet.getByLabel("Resources")).toBeEditable();
    expect(world.templateFetches(gm)).toBe(fetched);

    await vetoUpdates(gm);
    await enter(sheet.getByLabel("Resources"), "1");
    await expect(unsaved(sheet)).toContainText("Not saved");
    await reload(gm);
    await expect(sheet.getByLabel("Resources")).toHaveValue("1");
  });
});
