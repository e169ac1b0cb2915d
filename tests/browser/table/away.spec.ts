import { button, expect, expectAccessible, ready, systemOf, test, uuid } from "../support/index";
import { catchUp, click, next, setupOf } from "../support/setup";
import { group, sendTable, tableOf, tryTable } from "../support/table";

const awayOf = (page) => page.locator("#spark-away");
const hold = (page, command) => page.evaluate((given) => game.system.api.table.hold(given), command);
const tableState = async (page) => (await systemOf(page, "NeoNihon")).table;

test("three players act with no GM and leave, and their moves are played when she arrives @both", async ({
  world,
}) => {
  const [first] = await world.from("factions");
  await sendTable(first, "goTo", { phase: "closing" });
  await world.leave(first);

  const brian = await world.join("Player 1");
  expect(await tryTable(brian, "done", { actor: uuid("Shimura") })).toMatch(/needs a connected GM/);
  await button(tableOf(brian), /^Confirmed: /)
    .first()
    .click();
  await expect(awayOf(brian)).toContainText(/Waiting for the GM[^]*Claim a Belief: /);
  await hold(brian, { type: "answer", text: "Nobody stays." });
  await hold(brian, { type: "answer", text: "Shimura stays <b>alone</b>." });
  await expect(awayOf(brian).locator("blockquote")).toHaveText(["Shimura stays <b>alone</b>."]);
  await expect(hold(brian, { type: "answer" })).rejects.toThrow(/text/);
  expect((await tableState(brian)).scene.claims).toEqual([]);
  await expectAccessible(brian);
  await world.leave(brian);

  const chris = await world.join("Player 2");
  await button(tableOf(chris), /^Refuted: /)
    .first()
    .click();
  await hold(chris, { type: "setLimit", kind: "veil", topic: "Torture", on: true });
  await button(awayOf(chris), /^Withdraw: Claim/).click();
  await expect(awayOf(chris).locator(".sp-away-move")).toHaveText([
    /Claim.*Player 1/s,
    /Answer.*Player 1/s,
    /Torture/,
  ]);
  await world.leave(chris);

  const dave = await world.join("Player 3");
  const [{ faction }] = (await tableState(dave)).agenda.lines;
  await hold(dave, { type: "writeAgenda", faction, text: "Burn the granary" });
  await world.leave(dave);

  const gm = await world.join("Gamemaster");
  await expect.poll(async () => (await tableState(gm)).boundaries.veils).toEqual(["Torture"]);
  const { scene } = await tableState(gm);
  expect(scene.claims).toMatchObject([{ actor: uuid("Shimura"), how: "confirmed" }]);
  expect(scene.answer).toMatchObject({ actor: uuid("Shimura"), text: "Shimura stays <b>alone</b>." });
  await gm.evaluate(async () => {
    await Actor.create({ name: "Kenji", type: "majorNpc" });
    await Actor.create({ name: "The assassin", type: "majorNpc", ownership: { default: 0 } });
  });
  await sendTable(gm, "endScene");

  const back = await world.join("Player 3");
  await expect(awayOf(back)).toContainText(
    /Moves that weren’t played[^]*Saika[^]*Burn the granary[^]*isn’t yours to write/,
  );
  await expect(awayOf(back)).toContainText(/Since you were last here[^]*Shimura stays[^]*Kenji entered/);
  await expect(awayOf(back)).not.toContainText("assassin");
  await expectAccessible(back);
  await button(awayOf(back), "Got it").click();
  await button(awayOf(back), /^Dismiss/).click();
  await button(back.locator(".dialog"), /^Dismiss/).click();
  await expect(awayOf(back)).toHaveCount(0);
});

test("the news is clear of the Table on a laptop, and in front of it on a phone", async ({ world }) => {
  const [gm, ...players] = await world.guideTable(2);
  await sendTable(gm, "goTo", { phase: "framing" });
  for (const page of players) await page.reload().then(() => ready(page));
  for (const page of players) await page.waitForFunction(() => game.user.getFlag("spark-rpg", "seen"));
  await world.leave(...players);
  await gm.evaluate(async () => void (await Actor.create({ name: "Kenji", type: "majorNpc" })));

  const laptop = await world.join("Player 1", { viewport: { width: 1366, height: 768 }, collapsed: true });
  await expect(awayOf(laptop)).toContainText("Kenji entered");
  const [news, table] = [await awayOf(laptop).boundingBox(), await tableOf(laptop).boundingBox()];
  expect(news.x).toBeGreaterThanOrEqual(table.x + table.width);

  const phone = await world.join("Player 2", { viewport: { width: 390, height: 844 }, collapsed: true });
  await button(awayOf(phone), "Got it").click();
  await expect(awayOf(phone)).toHaveCount(0);
});

test("a player makes a whole character alone, and it is theirs once a GM has connected", async ({
  world,
}) => {
  const [first] = await world.guideTable(0);
  await sendTable(first, "goTo", { phase: "framing" });
  await first.reload().then(() => ready(first));
  await world.leave(first);
  const ana = await world.join("Player 4");
  await ana.evaluate(() => game.system.api.setup.open());
  const type = async (label: string, text: string) => {
    await setupOf(ana).getByLabel(label, { exact: true }).fill(text);
    await ana.keyboard.press("Enter");
  };
  await catchUp(ana);
  await click(ana, "Create a character");
  await type("Name", "Rin");
  await type("Concept: who are they, in one line?", "A courier");
  await next(ana, "Beliefs");
  for (const belief of ["Roads are freedom", "Debts are sacred", "Nobody waits"]) {
    await type("A Belief", belief);
    await expect(setupOf(ana).getByLabel("A Belief", { exact: true })).toHaveValue("");
  }
  await next(ana, "Attributes");
  for (const die of ["Body a d20", "Mind a d8"]) await click(ana, `Make ${die}`);
  await next(ana, "Talents");
  for (let count = 1; count <= 7; count++) {
    await setupOf(ana).getByLabel("Search").fill(`Knack ${count}`);
    await button(group(setupOf(ana), "Deep"), `Add “Knack ${count}”`).click();
    await expect(setupOf(ana).getByLabel("Search")).toHaveValue("");
  }
  await click(ana, /^Prelude$/);
  await click(ana, "Finish the character");
  await expect(awayOf(ana)).toContainText(/Join with a new character[^]*Rin/);
  await world.leave(ana);

  const gm = await world.join("Gamemaster");
  await expect(awayOf(gm)).toContainText("Rin joined the table");
  const made = await gm.evaluate(() => {
    const { character, flags } = game.users.getName("Player 4");
    const isSeated = game.system.api.table.view().people.some(({ actor }) => actor === character.uuid);
    return [character.name, character.items.size, isSeated, Object.keys(flags["spark-rpg"])];
  });
  expect(made).toEqual(["Rin", 10, true, ["seen"]]);
});
