import {
  button,
  closeWindows,
  expect,
  idOf,
  loadDice,
  ready,
  systemOf,
  test,
  update,
  uuid,
} from "../support";
import { openConflict } from "../support/card";
import {
  agree,
  frame,
  group,
  openDrawer,
  openTable,
  press,
  sendTable,
  startScene,
  statusAt,
  tableOf,
  tryTable,
} from "../support/table";

const influences = (page) =>
  page.evaluate(() =>
    ["NeoNihon", "Shimura", "Gisaku", "Ando"].map((name) => game.actors.getName(name).system.influence),
  );

const records = (page) =>
  page.evaluate(() =>
    game.journal.contents.flatMap(({ pages }) => pages.map(({ flags }) => flags["spark-rpg"].record)),
  );

/** The GM and Shimura's player, each at the Table. The GM looks after Gisaku and Ando. */
async function seated(world) {
  const pages = await world.from("factions", ["Gamemaster", "Player 1"]);
  await Promise.all(pages.map(openTable));
  return pages;
}

async function gainTalent(page, name: string, talent: string) {
  const choice = group(tableOf(page), `${name} gains a Talent.`).first();
  await choice.getByLabel("Talent", { exact: true }).fill(talent);
  await button(choice, "Add it").click();
  await page.waitForFunction(
    ([actor, item]) => game.actors.getName(actor).items.getName(item),
    [name, talent],
  );
}

test("Closing takes claims, objections, healing and the answer, and can be undone", async ({ world }) => {
  const [gm, brian] = await seated(world);
  await update(gm, "Shimura", { "system.attributes.heart.harm": 1, "system.attributes.body.harm": 1 });
  await startScene(gm);
  await press(brian, "And we move on");
  await press(brian, "Refuted: Emotions");
  for (const belief of ["Respect must", "My people", "Men will", "Danger"])
    await press(gm, `Confirmed: ${belief}`);
  await press(brian, "Object: Respect must");
  await button(group(tableOf(brian), /heals 1 Harm/), "Heart").click();
  await tableOf(brian).getByLabel("The answer").fill("Ando stays");
  await press(brian, "I have finished claiming");
  await expect(statusAt(gm)).toContainText("Still claiming: Gisaku and Ando.");
  await expect(tableOf(gm)).toContainText(
    /Shimura: \+2 Influence, heals 1 Heart Harm.*Objection from Shimura/s,
  );
  await press(gm, "End the scene");
  await expect.poll(() => influences(brian)).toEqual([5, 6, 7, 5]);

  await press(gm, "Undo the last Closing");
  await expect.poll(() => influences(brian)).toEqual([4, 4, 4, 4]);
  await press(brian, "Allow: Respect must");
  await expect(tableOf(gm)).toContainText("Ando: +2 Influence");
  await press(gm, "End the scene");
  await expect.poll(() => influences(brian)).toEqual([5, 6, 7, 6]);
  await expect(brian.locator("#chat .sp-notice", { hasText: "Scene 1 closes" })).toHaveCount(1);
  await expect.poll(() => records(gm)).toMatchObject([{ answer: { text: "Ando stays" } }]);
  expect((await records(gm))[0].claims[0]).toMatchObject({ name: "Shimura", how: "refuted" });
});

test("each of several Inspirations is answered, and a declined one is told", async ({ world }) => {
  const [gm, brian] = await seated(world);
  await gm.evaluate(() => game.settings.set("spark-rpg", "inspirationCost", 4));
  await sendTable(gm, "goTo", { phase: "reflecting" });
  await press(brian, "Inspire Ando");
  await button(group(tableOf(gm), /^Gisaku can inspire/), "Inspire Shimura").click();
  await expect(statusAt(brian)).toContainText("Your move, Shimura: will you let yourself be inspired?");
  await button(group(tableOf(gm), /offers to inspire Ando/), "Decline").click();
  await expect(tableOf(brian)).toContainText("Ando declined the Inspiration that Shimura offered.");

  const offer = group(tableOf(brian), /offers to inspire Shimura/);
  await offer.getByLabel(/Play a short scene/).fill("They share the last rice.");
  await offer.getByLabel("The new Belief").fill("Love is strength");
  await button(offer, "Accept").click();
  await expect(group(tableOf(gm), "Shimura")).toContainText("Love is strength");
  await gainTalent(brian, "Shimura", "Teaching");
  expect(await records(gm)).toMatchObject([
    { after: "Love is strength", story: "They share the last rice." },
  ]);

  // A choice waits, also into the next episode.
  await press(gm, "Start the next episode");
  await gainTalent(gm, "Gisaku", "Defiance");
});

test("an Evolution is not skipped unasked, and leads the GM through the Factions", async ({ world }) => {
  const [gm] = await world.from("factions");
  const saika = () => gm.evaluate(() => game.actors.getName("NeoNihon").items.getName("Saika").system.belief);
  await gm.evaluate(async () => {
    const belief = "Technology will tame this world";
    await game.actors.getName("NeoNihon").items.getName("Saika").update({ "system.belief": belief });
  });
  for (const name of ["Shimura", "Gisaku", "Ando"]) await update(gm, name, { "system.marked": true });
  await sendTable(gm, "goTo", { phase: "reflecting" });
  const table = await openTable(gm);
  await press(gm, "Start the next episode");
  expect(await agree(gm, "Cancel")).toContain("the world hasn’t evolved");

  await table.getByLabel("The new Belief").fill("This world will tame us");
  await press(gm, /^Evolve/);
  await button(group(table, /^Saika stemmed from “Technology/), "This world will tame us").click();
  await expect.poll(saika).toBe("This world will tame us");
  await button(group(table, /Gisaku gains an Attribute level/), "Body").click();
  await expect
    .poll(() => systemOf(gm, "Gisaku"))
    .toMatchObject({ marked: false, attributes: { body: { level: 2 } } });
});

test("in Advancing the players block, take on an Agenda and replace a tie, and tell why", async ({
  world,
}) => {
  const [gm, brian] = await seated(world);
  const [from, to] = (await systemOf(gm, "NeoNihon")).table.agenda.lines.map(({ faction }) => faction);
  await sendTable(gm, "tie", { from, to, text: "trades with" });
  await sendTable(gm, "goTo", { phase: "reflecting" });
  await sendTable(gm, "nextEpisode");
  await loadDice(gm, [5, 6, 1]);
  await press(brian, "Roll to advance");
  await press(gm, "Block: Saika");
  await tableOf(gm).getByLabel("How and why, for Gisaku").fill("He floods the pass");
  await gm.keyboard.press("Enter");
  await press(brian, "Write their next Agenda: Guild");
  await expect(tableOf(brian)).toContainText("He floods the pass");

  const form = await openDrawer(gm, "tie");
  await expect(form).toContainText("“trades with”");
  await form.getByLabel("What ties them").fill("robs");
  await press(gm, "Replace the tie");
  await agree(gm, "Replace the tie");
  await press(gm, "See what succeeded");
  await expect(tableOf(brian).locator(".sp-agenda-outcome")).toHaveText([
    /Blocked by Gisaku\s*Saika plan A/,
    /Succeeded\s*Guild plan A/,
  ]);
  await tableOf(brian).getByLabel("Agenda of Guild").fill("Buy the village");
  await brian.keyboard.press("Enter");
  await tableOf(gm).getByText("Samples").first().click();
  await press(gm, "Saika plan B");
  await expect(tableOf(brian).getByRole("list", { name: "Agenda card 2" })).toContainText(/Saika plan B/);
  await expect(tableOf(gm).getByLabel("Agenda of Guild")).toHaveValue("Buy the village");
  expect((await systemOf(gm, "NeoNihon")).table.ties).toMatchObject([{ text: "robs" }]);
});

test("a player with no character draws a line and lifts a veil, and no name is stored", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await sendTable(gm, "setLimit", { kind: "veil", topic: "Torture", on: true });
  const guest = await world.join("Player 4");
  await openTable(guest);
  const drawer = await openDrawer(guest, "boundaries");
  await drawer.getByLabel("A topic to leave out").fill("Spiders");
  await guest.keyboard.press("Enter");
  await button(drawer, /Torture/).click();
  await agree(guest, "Remove");
  await expect(await openTable(gm)).toContainText("Soft game · Lines: Spiders");
  await expect
    .poll(async () => (await systemOf(gm, "NeoNihon")).table.boundaries)
    .toEqual({ game: "soft", topics: [], lines: ["Spiders"], veils: [] });
  const id = await guest.evaluate(() => game.user.id);
  expect(JSON.stringify(await systemOf(gm, "NeoNihon"))).not.toContain(id);
});

test("a table of two plays an episode, and a PC retires @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  await Promise.all([gm, brian].map(openTable));
  for (const name of ["Gisaku", "Ando"]) await press(gm, `Mark ${name} as absent`);
  await press(gm, "Frame the first scene");
  await frame(gm, [2, 7], [brian, gm, brian]);

  await update(gm, "Shimura", { "system.attributes.heart.harm": 1 });
  const conflict = await openConflict(gm);
  await conflict.between({ Shimura: 6, NeoNihon: 1 });
  await conflict.send(gm, "endBidding");
  await conflict.send(brian, "pay", "Shimura", { harm: { heart: 1 } });
  await conflict.send(brian, "retire", "Shimura");
  await press(gm, "And we move on");
  await press(brian, "Confirmed: Suki");
  await expect(tableOf(gm)).toContainText("Shimura: +1 Influence");
  await press(gm, "End the scene");

  await expect(button(brian.locator(".sp-launchers"), "Table: your move")).toBeVisible();
  await tableOf(brian).getByLabel("The new character’s name").fill("Kaede");
  await press(brian, "Create the new character");
  await expect(group(tableOf(gm), "Kaede").getByRole("img", { name: "5 Influence" })).toBeVisible();
  expect(await systemOf(brian, "Kaede")).toMatchObject({ budget: { levels: 7, talents: 7 } });
  await press(gm, "End the episode");
  await press(gm, "Start the next episode");
  await expect(statusAt(brian)).toContainText("No character is ready to pick");
  await expect(button(tableOf(brian), "Get your character ready")).toBeVisible();
  expect(await brian.evaluate(() => game.system.api.table.view())).toMatchObject({
    episode: 2,
    phase: "advancing",
    people: [{ actor: uuid("NeoNihon"), tokens: 3 }],
  });
});

test("drafts survive updates, steps survive reloads, and the deleted leave placeholders", async ({
  world,
}) => {
  const [gm, brian] = await world.from("factions", ["Gamemaster", "Player 1"], {
    viewport: { width: 1366, height: 768 },
  });
  await sendTable(gm, "goTo", { phase: "framing" });
  await loadDice(gm, [1, 8, 7, 6]);
  await sendTable(brian, "rollFraming");
  await sendTable(gm, "pick", { actor: uuid("Shimura"), part: "platform" });
  await brian.reload().then(() => ready(brian));
  await expect(statusAt(brian)).toHaveText("Your move, Shimura: write the Platform.");
  await expect(statusAt(gm)).toHaveText("Waiting for Gisaku to pick a part.");

  await gm.evaluate(async () => void (await game.actors.getName("Gisaku").delete()));
  await expect(tableOf(brian)).toContainText("Gisaku (deleted)");
  await sendTable(gm, "pick", { actor: uuid("Ando"), part: "tilt" });
  await tableOf(brian).getByRole("textbox", { name: "Platform" }).fill("A <b>bridge");
  await update(gm, "Shimura", { "system.influence": 9 });
  await gm.evaluate(async () => void (await game.actors.getName("NeoNihon").items.getName("Saika").delete()));
  await expect(group(tableOf(brian), "Shimura").getByRole("img", { name: "9 Influence" })).toBeVisible();
  await brian.keyboard.type("</b> at dusk\n");
  await expect(group(tableOf(brian), "Platform")).toContainText("A <b>bridge</b> at dusk");
  await expect(await openDrawer(brian, "agenda")).toContainText("Saika (deleted)");
  expect(await tryTable(brian, "claim", { actor: uuid("Ando"), belief: idOf("Belief1") })).toBe(
    "You can’t act for Ando.",
  );

  await press(brian, "Compact view");
  const [table, chat] = await Promise.all([
    tableOf(brian).boundingBox(),
    brian.locator("#chat").boundingBox(),
  ]);
  expect(table.x + table.width).toBeLessThanOrEqual(chat.x);
  expect(table.y + table.height).toBeLessThanOrEqual(768);
  await closeWindows(brian);
  await brian.keyboard.press("Shift+B");
  await expect(tableOf(brian)).toBeVisible();
});

test("“Please try another way” needs no GM, and leaves no trace of who asked", async ({ world }) => {
  const [gm, brian, chris] = await world.guideTable(2);
  await sendTable(gm, "setTopic", { topic: "Famine", welcome: true });
  await world.leave(gm);
  const stored = () =>
    chris.evaluate(() => JSON.stringify([game.messages.contents, game.actors.contents, game.users.contents]));
  await expect(await openTable(chris)).toContainText("Soft game · Welcome topics: Famine");
  const before = await stored();
  await button(await openTable(brian), "Please try another way").click();
  for (const page of [brian, chris])
    await expect(page.locator(".sp-signals")).toContainText(/Please try another way\s+Someone at the table/);
  expect(await stored()).toBe(before);
});
