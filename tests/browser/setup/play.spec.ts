import { button, expect, expectAccessible, ready, systemOf, test } from "../support";
import { catchUp, click, heading, next, setupOf } from "../support/setup";
import { group, press, statusAt } from "../support/table";

async function type(scope, label: string, text: string) {
  await scope.getByLabel(label, { exact: true }).fill(text);
  await scope.page().keyboard.press("Enter");
}

/** Answers the question that a control has asked. */
const answer = (page, name: string | RegExp) => button(page.locator(".dialog"), name).click();

async function add(page, label: string, text: string) {
  await type(setupOf(page), label, text);
  await expect(setupOf(page).getByLabel(label, { exact: true })).toHaveValue("");
}

/** What rules S3 to S6 ask of a table. */
function summary(page) {
  return page.evaluate(() => {
    const setting = game.actors.find(({ type }) => type === "setting");
    const { belief, faction } = setting.itemTypes;
    const { attributes, influence, table } = setting.system;
    const faces = faction
      .map(({ system }) => fromUuidSync(system.face))
      .filter((face) => game.actors.has(face?.id));
    return {
      beliefs: belief.length,
      covered: belief.every(({ name }) => faction.some(({ system }) => system.belief === name)),
      levels: Object.values(attributes)
        .map(({ level }) => level)
        .sort()
        .join(""),
      influence,
      factions: faction.length,
      faces: faces.filter(({ system }) => system.strengths.length === 2 && system.weakness).length,
      agendas: table.agenda.lines.filter(({ text }) => text).length,
      hasTies: table.ties.length > 0,
      actors: game.actors.size,
    };
  });
}
const legal = (factions: number, more: object) => {
  return { beliefs: 3, levels: "2334", factions, faces: factions, agendas: factions, hasTies: true, ...more };
};

test("a quick start whose opening is skipped rolls at once, and the order follows who plays", async ({
  world,
}) => {
  const [gm, ana, ben] = await Promise.all(
    ["Gamemaster", "Player 1", "Player 2"].map((user) => world.join(user)),
  );
  await expect(setupOf(ana)).toContainText("The GM is choosing a setting");
  await expect(button(setupOf(gm), /^2$/)).toHaveAttribute("aria-pressed", "true");
  await click(gm, "4");
  await click(gm, "Quick start: Quiet Revolution");
  for (const page of [ana, ben]) await expect(heading(page)).toHaveText("Where we are");
  await click(gm, "Skip the opening");
  await press(gm, "Roll to frame the scene");
  await expect(statusAt(gm)).toContainText("pick");
  expect(await summary(gm)).toEqual(legal(5, { covered: true, influence: 5, actors: 14 }));

  const [first, last] = [button(setupOf(ana), /^Play /).first(), button(setupOf(ben), /^Play /).last()];
  const names = await Promise.all([first, last].map(async (claim) => (await claim.textContent()).slice(5)));
  await Promise.all([first.click(), last.click()]);
  for (const [index, page] of [ana, ben].entries()) {
    await expect(setupOf(page).getByRole("article", { name: names[index] })).toBeAttached();
    await expect
      .poll(() => page.evaluate(() => game.user.character?.isOwner && game.user.character.name))
      .toBe(names[index]);
  }
  expect((await gm.evaluate(() => game.system.api.table.view())).people).toHaveLength(5);
  const { order } = (await systemOf(gm, "Quiet Revolution")).table.scene;
  expect(order.map(({ name }) => name)).toEqual(expect.arrayContaining(names));

  const again = (page) =>
    page.evaluate(() => game.system.api.setup.quickStart({ setting: "neonihon", players: 2 }).catch(String));
  expect(await again(gm)).toMatch(/already has a table/);
  expect(await again(ana)).toMatch(/Only the GM/);
});

test("a quick start that was cut off is run again without duplicates", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const start = (choice) => gm.evaluate((it) => game.system.api.setup.quickStart(it).catch(String), choice);
  expect(await start({ setting: "narnia", players: 2 })).toMatch(/no setting “narnia”/);
  expect(await start({ setting: "neonihon", players: 0 })).toMatch(/from 1 to 8 players/);
  await gm.evaluate(() => Hooks.on("preCreateActor", () => game.actors.size < 3));
  expect(await start({ setting: "elemental-kingdom", players: 1 })).toMatch(/^Error/);
  await gm.reload().then(() => ready(gm));
  await click(gm, "Continue");
  await expect(statusAt(gm)).toContainText("roll for everyone");
  expect(await summary(gm)).toEqual(legal(3, { covered: true, influence: 2, actors: 9 }));
  expect(await gm.evaluate(() => game.scenes.size)).toBe(2);
});

test("a published setting, and a character made without special permission", async ({ world }) => {
  const [gm, ana] = await Promise.all(["Gamemaster", "Player 1"].map((user) => world.join(user)));
  await expectAccessible(gm);
  await click(gm, "1");
  await click(gm, "Choose step by step: NeoNihon");
  await expect(setupOf(ana)).toContainText("The survey promised us a garden");
  await next(gm, "Pick three Beliefs");
  await expect(setupOf(gm).locator(".sp-gap")).toHaveText("Chosen Beliefs: 0 of 3.");
  for (const belief of ["Technology", "We are nothing", "The secrets"]) await click(gm, `Choose: ${belief}`);
  await next(gm, "Rank");
  await button(group(setupOf(gm), /strongest/), "Mind").click();
  await button(group(setupOf(gm), /weakest/), "Heart").click();
  await next(gm, "Pick the Factions");
  await click(gm, "Choose: The Saika");
  await expect(setupOf(ana)).toContainText("Your turn.");
  await click(ana, "Choose: The Shrine Tenders");
  await click(ana, "Choose: Moto Bio");
  await expectAccessible(ana);
  await next(gm, "Meet the Faces");
  await click(gm, "Back");
  await ana.reload().then(() => ready(ana));
  await expect(button(setupOf(ana), /^Chosen/)).toHaveCount(3);
  await next(gm, "Meet the Faces");
  await next(gm, "Make ties");
  await add(ana, "What ties them", "owes money to");
  await next(gm, "Agendas");
  for (const card of await setupOf(gm).locator(".sp-faction-cards > *").all())
    await card.locator(".sp-sample").last().click();
  await expect(button(setupOf(gm), "Finish the setting")).not.toHaveAttribute("aria-disabled");
  await click(gm, "Finish the setting");

  await expect(heading(ana)).toHaveText("Where we are");
  await click(gm, /^Characters$/);
  await click(ana, "Create a character");
  await click(ana, /The Saika Mercenaries/);
  await next(ana, "Concept");
  await type(setupOf(ana), "Concept: who are they, in one line?", "A courier");
  await click(ana, "Suggest a name");
  await expect(setupOf(ana).getByLabel("Name")).not.toHaveValue("");
  await type(setupOf(ana), "Name", "Rin");
  await next(ana, "Beliefs");
  await click(ana, "The greatest honour is to serve your clan");
  for (const belief of ["Roads are freedom", "Debts are sacred"]) await add(ana, "A Belief", belief);
  await expectAccessible(ana);
  await ana.reload().then(() => ready(ana));
  await click(ana, "Make Body a d20");
  await expect(button(setupOf(ana), "Make Mind a d10")).toHaveAttribute(
    "data-reason",
    /more levels than are left \(2\)/,
  );
  await click(ana, "Make Mind a d8");
  await next(ana, "Talents");
  for (const talent of ["Athletics", "Lowlands", "Boats", "Piloting", "Smuggling", "Shrine Roads"])
    await click(ana, new RegExp(`^${talent}$`));
  await setupOf(ana).getByLabel("Search").fill("Kite Signals");
  await button(group(setupOf(ana), "Deep"), "Add “Kite Signals”").click();
  await expect(setupOf(ana).getByLabel("Search")).toHaveValue("");
  await expectAccessible(ana);
  await next(ana, "History");
  for (const text of ["They raised me", "They robbed me"]) await add(ana, "Answer", text);
  await setupOf(ana).getByLabel("Use this question, or write your own").fill("Who taught you to lie?");
  await add(ana, "Answer", "My aunt");
  await button(setupOf(ana).locator(".sp-worksheet-line"), /^Delete/)
    .first()
    .click();
  await expect(ana.locator(".dialog")).toContainText("They raised me");
  await answer(ana, /^Delete$/);
  await expect(setupOf(ana).locator(".sp-worksheet-line")).toHaveText([
    /They robbed me/,
    /to lie\?[^]*My aunt/,
  ]);
  await type(
    setupOf(gm),
    "The Catalyst: a person, place or event from the focus Agenda. Every prelude leads to it.",
    "The last cable lift",
  );
  await next(ana, "Prelude");
  await expect(setupOf(ana)).toContainText("The last cable lift");
  await click(ana, "Finish the character");
  await expect(setupOf(gm)).toContainText(/Rin\s*Player 1/);

  await click(gm, /^First scene$/);
  await click(gm, "Frame the first scene");
  await press(ana, "Roll to frame the scene");
  await expect(statusAt(gm)).toContainText("pick");
  expect(await summary(gm)).toEqual(legal(3, { covered: true, influence: 2, actors: 5 }));
  expect(await systemOf(gm, "Rin")).toMatchObject({
    influence: 2,
    attributes: { body: { level: 6 }, mind: { level: 3 } },
  });
});

test("our own setting, filled in together, then exported and played in another world", async ({ world }) => {
  const [gm, ana] = await Promise.all(["Gamemaster", "Player 1"].map((user) => world.join(user)));
  await click(gm, "1");
  await click(gm, "Make our own setting");
  await expect(heading(ana)).toContainText("boundaries");
  await next(gm, "media");
  await Promise.all([
    add(gm, "A book, film, game or song", "Moby-Dick"),
    add(ana, "A book, film, game or song", "Metropolis"),
  ]);
  await next(gm, "inspirations");
  await setupOf(ana).getByLabel("What you like about it").fill("Machines that");
  await add(gm, "What you like about it", "Obsession");
  await ana.keyboard.type(" eat\n");
  await next(gm, "genre");
  await type(setupOf(ana), "Genre", "Sea story");
  await next(gm, "Facts");
  await add(ana, "A Fact", "Whales are <b>engines</b> [[1d6]]");
  await expect(setupOf(gm).locator(".sp-worksheet-line .sp-chip")).toHaveText([
    "Obsession",
    "Machines that eat",
  ]);
  await expectAccessible(gm);
  await next(gm, "title");
  await type(setupOf(gm), "Title", "Iron Sea");
  await next(gm, "Beliefs");
  const beliefs = ["The sea owes us", "Oil is blood", "Captains are gods", "Land is a myth"];
  await add(ana, "A Belief", beliefs.map((belief) => `• ${belief}`).join("\n"));
  for (const belief of beliefs.slice(0, 3)) await click(gm, `Choose: ${belief}`);
  await next(gm, "Rank");
  await button(group(setupOf(gm), /strongest/), "Body").click();
  await button(group(setupOf(gm), /weakest/), "Spark").click();

  const factions = [
    [gm, "Harpooners"],
    [ana, "Stokers"],
  ];
  const fill = async (values: Record<string, string>) => {
    for (const [page, name] of factions) {
      for (const [label, text] of Object.entries(values))
        await type(group(setupOf(page), name), label, `${text} ${name}`);
    }
  };
  await next(gm, "Factions");
  for (const [page, name] of factions) {
    await add(page, "A Faction’s name", name);
    await group(setupOf(page), name).getByRole("combobox").selectOption("Oil is blood");
  }
  await fill({ Mandate: "Feed the" });
  await click(ana, "Delete Harpooners");
  await expect(ana.locator(".dialog")).toContainText("with its mandate, its Face, its ties and its Agenda");
  await answer(ana, "Cancel");
  await next(gm, "Faces");
  await fill({
    "Its Face": "Chief of",
    "First Strength": "Loved by",
    "Second Strength": "Feared by",
    Weakness: "Needs",
  });
  await next(gm, "ties");
  await add(ana, "What ties them", "starve");
  await next(gm, "Agendas");
  const stokers = group(setupOf(ana), "Stokers");
  await button(stokers, "Get an idea").click();
  await button(stokers, "Use this").click();
  await expect(setupOf(gm)).toContainText("An Agenda is missing for: Harpooners.");
  await group(setupOf(gm), "Harpooners").getByLabel("Agenda").fill("Arm the fleet");
  await next(gm, "NPCs and places");
  await add(ana, "A place’s name, and what it is like", "The Boiler Deck, too hot to stand on");
  await add(ana, "An NPC’s name, and who they are", "Ishmael: the only survivor");
  // The last field is saved by the very click that finishes the worksheet.
  await group(setupOf(gm), "Ishmael").getByLabel("Strength").fill("Floats");
  await click(gm, "Finish the setting");
  await expect(heading(gm)).not.toContainText("NPCs and places");
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Iron Sea")?.system.setup.stage))
    .toBe("characters");
  const made = await gm.evaluate(() => {
    const { img, itemTypes, system } = game.actors.getName("Iron Sea");
    return {
      emblems: new Set([img, ...itemTypes.faction.map((faction) => faction.img)]).size,
      backdrop: system.table.backdrop,
      places: system.table.places.map(({ name }) => name),
      strengths: game.actors.getName("Ishmael").system.strengths,
    };
  });
  const backdrop = expect.stringContaining("coast");
  expect(made).toEqual({ emblems: 3, backdrop, places: ["The Boiler Deck"], strengths: ["Floats"] });

  await expect(setupOf(ana)).toContainText("Whales are <b>engines</b>");
  await click(gm, "Skip the opening");
  await click(ana, "Create a character");
  await expect(heading(ana)).toHaveText("1. Focus");
  await click(gm, "Frame the first scene");
  await expect(heading(ana)).toHaveText("1. Concept");
  await click(ana, /^Beliefs$/);
  await expect(button(setupOf(ana), "Land is a myth")).toBeVisible();
  await expect(statusAt(gm)).toContainText("roll for everyone");
  expect(await summary(gm)).toEqual(legal(2, { covered: false, influence: 2, actors: 5 }));
  expect((await systemOf(gm, "Iron Sea")).description).not.toMatch(/<b>|\[\[/);

  const exported = async () => {
    const download = gm.waitForEvent("download");
    await gm.evaluate(() => game.system.api.sharing.export());
    return Buffer.concat(await (await (await download).createReadStream()).toArray());
  };
  const buffer = await exported();
  await world.leave(ana);
  await gm.evaluate(async () => void (await Actor.deleteDocuments([...game.actors.keys()])));
  await click(gm, "Import a setting file");
  await gm
    .locator("#spark-notes [type=file][multiple]")
    .setInputFiles({ name: "sea.json", mimeType: "application/json", buffer });
  await gm.getByRole("button", { name: "Start play" }).click();
  await expect(heading(gm)).toHaveText("Where we are");
  expect(JSON.parse(String(await exported()))).toEqual(JSON.parse(String(buffer)));
});

test("a PC that the GM gave out is taken, a claim can be taken back, and an old PC blocks no new table", async ({
  world,
}) => {
  const [gm, ana] = await world.from("quickStart", ["Gamemaster", "Player 1"]);
  const seated = () =>
    gm.evaluate(() =>
      game.system.api.table
        .view()
        .people.slice(1)
        .map(({ actor }) => fromUuidSync(actor).name),
    );
  const [spare, given] = await seated();
  await gm.evaluate(
    async (name) =>
      void (await game.actors
        .getName(name)
        .update({ ownership: { [game.users.getName("Player 2").id]: 3 } })),
    given,
  );
  await catchUp(ana);
  await setupOf(ana).getByText("Other ready characters").click();
  await expect(button(setupOf(ana), /^Play /)).toHaveCount(8);

  const character = () => ana.evaluate(() => game.user.character?.name ?? null);
  await click(ana, `Play ${spare}`);
  await click(ana, "Go to the Table");
  await press(ana, "Choose another character");
  await click(ana, `Give ${spare} back`);
  await expect.poll(character).toBeNull();
  await click(ana, "Create a character");
  await click(ana, "Choose another character");
  await answer(ana, "Choose another character");
  await click(ana, `Play ${spare}`);
  await expect.poll(character).toBe(spare);
  expect(await seated()).toEqual([spare, given]);

  await gm.evaluate(async () => void (await game.actors.getName("NeoNihon").delete()));
  await gm.evaluate(() => game.system.api.setup.quickStart({ setting: "quiet-revolution", players: 2 }));
  await catchUp(ana);
  await setupOf(ana).getByText("Other ready characters").click();
  await expect(button(setupOf(ana), /^Play /)).toHaveCount(6);
  expect(await seated()).toHaveLength(2);
});
