import { button, expect, expectAccessible, systemOf, test, uuid } from "../support/index";
import { sendTable, tableOf, tryTable } from "../support/table";

const LAPTOP = { viewport: { width: 1366, height: 768 }, collapsed: true };

const awayOf = (page) => page.locator("#spark-away");
const hold = (page, ...commands) =>
  page.evaluate(async (all) => {
    for (const command of all) await game.system.api.table.hold(command);
  }, commands);
const tableState = async (page) => (await systemOf(page, "NeoNihon")).table;

test("a player acts with no GM, her arrival plays the moves, and he returns to the news @both", async ({
  world,
  contrary,
}) => {
  const [brian] = await world.from("scene", ["Player 1"], LAPTOP);
  expect(await tryTable(brian, "moveOn")).toMatch(/needs a connected GM/);
  await hold(brian, { type: "moveOn" });
  for (const claim of ["Confirmed: Emotions", "Refuted: Suki"]) await button(tableOf(brian), claim).click();
  await expect(awayOf(brian)).toContainText(/Waiting for the GM[^]*Claim a Belief: /);
  await button(awayOf(brian), /^Withdraw: Claim.*Suki/).click();
  await expect(awayOf(brian).locator(".sp-away-move")).toHaveCount(2);
  const [{ faction }] = (await tableState(brian)).agenda.lines;
  await hold(
    brian,
    { type: "answer", text: "Nobody stays." },
    { type: "answer", text: "Shimura stays <b>alone</b>." },
    { type: "setLimit", kind: "veil", topic: "Torture", on: true },
  );
  await expect(awayOf(brian).locator("blockquote")).toHaveText(["Shimura stays <b>alone</b>.", "Torture"]);
  await expect(hold(brian, { type: "answer" })).rejects.toThrow(/text/);
  await hold(brian, { type: "writeAgenda", faction, text: "Burn the granary" });
  expect((await tableState(brian)).scene.claims).toEqual([]);
  await world.leave(brian);

  const gm = await world.join("Gamemaster", LAPTOP);
  await expect.poll(async () => (await tableState(gm)).boundaries.veils).toEqual(["Torture"]);
  const { scene } = await tableState(gm);
  expect(scene.claims).toMatchObject([{ actor: uuid("Shimura"), how: "confirmed" }]);
  expect(scene.answer).toMatchObject({ actor: uuid("Shimura"), text: "Shimura stays <b>alone</b>." });
  await gm.evaluate(async () => {
    await Actor.create({ name: "Kenji", type: "majorNpc" });
    await Actor.create({ name: "The assassin", type: "majorNpc", ownership: { default: 0 } });
  });
  await sendTable(gm, "endScene");

  const back = await world.join("Player 1", LAPTOP);
  await expect(awayOf(back)).toContainText(
    /Moves that weren’t played[^]*Saika[^]*Burn the granary[^]*isn’t yours to write/,
  );
  await expect(awayOf(back)).toContainText(/Since you were last here[^]*Shimura stays[^]*Kenji entered/);
  await expect(awayOf(back)).not.toContainText("assassin");
  const [news, table] = [await awayOf(back).boundingBox(), await tableOf(back).boundingBox()];
  expect(news.x).toBeGreaterThanOrEqual(table.x + table.width);
  if (!contrary) await expectAccessible(back);
  await button(awayOf(back), "Got it").click();
  await button(awayOf(back), /^Dismiss/).click();
  await button(back.locator(".dialog"), /^Dismiss/).click();
  await expect(awayOf(back)).toHaveCount(0);
});
