/** The three ways to a table, and making a character, as the GM and the players press and type. */
import { expect, onTestFinished, test } from "vitest";
import { FACE_FIELDS } from "../../../../src/rules/setup/steps";
import { idOf } from "../../support/game";
import { closeTab } from "../../support/screen";
import { join, settled } from "../../support/tab";
import { emptyWorld, expectPage, next, welcome } from "../../support/welcome";

const STATUS = '.sp-cue [data-key="status"]';
const ONE_PLAYER = { away: ["chris", "dave", "guest"] };
const TWO_PLAYERS = { away: ["dave", "guest"] };

const setting = () => game.actors.find(({ type }) => type === "setting");
const seated = () =>
  game.system.api.table
    .view()
    .people.slice(1)
    .map(({ actor }) => fromUuidSync(actor).name);
const claims = (setup) => setup.buttons.filter((name) => name.startsWith("Play "));
const eventually = (read: () => unknown) => expect.poll(read, { interval: 5, timeout: 10_000 });

/** Gives the tab to a user, with one window open. */
async function turnOf(tab, user: string, window = "setup", options = ONE_PLAYER) {
  await tab.become(user, options);
  return tab.open(window);
}

/** Sends a command to the set-up desk. With the windows closed, it costs no drawing. */
const send = (played, type: string, fields = {}, by?: string) =>
  played.send("setup", setting().uuid, { type, ...fields }, by);

async function add(setup, label: string | RegExp, text: string) {
  await setup.field(label).enter(text);
  expect(setup.field(label).value).toBe("");
}

/** What rules S3 to S6 ask of a table. */
function summary() {
  const { belief, faction } = setting().itemTypes;
  const { attributes, influence, table } = setting().system;
  const faces = faction
    .map(({ system }) => fromUuidSync(system.face))
    .filter((it) => game.actors.has(it?.id));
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
}
const legal = (factions: number, more: object) => {
  return { beliefs: 3, levels: "2334", factions, faces: factions, agendas: factions, hasTies: true, ...more };
};

test("a quick start whose opening is skipped rolls at once, and the order follows who plays", async () => {
  const { tab } = await emptyWorld();
  const as = (user: string, window = "setup") => turnOf(tab, user, window, TWO_PLAYERS);
  expect((await as("brian")).text).toContain("The GM is choosing a setting");
  const setup = await as("gm");
  expect(setup.button(/^2$/).element.getAttribute("aria-pressed")).toBe("true");
  await closeTab();
  await tab.api.setup.quickStart({ setting: "quiet-revolution", players: 4, opening: true });
  await (await tab.open("setup")).press("Skip the opening");
  const table = await tab.open("table");
  await table.press("Roll to frame the scene");
  expect(table.part(STATUS).text).toContain("pick");
  expect(summary()).toEqual(legal(5, { covered: true, influence: 5, actors: 14 }));

  const names = [];
  for (const [user, at] of Object.entries({ brian: 0, chris: -1 })) {
    const theirs = await as(user);
    await theirs.press("Choose a character");
    const name = claims(theirs).at(at).slice("Play ".length);
    await theirs.press(`Play ${name}`);
    expect(theirs.texts("article").join()).toContain(name);
    expect(game.user.character).toMatchObject({ name, isOwner: true });
    names.push(name);
  }
  expect(seated()).toHaveLength(4);
  expect(setting().system.table.scene.order.map(({ name }) => name)).toEqual(expect.arrayContaining(names));

  const again = () => tab.api.setup.quickStart({ setting: "neonihon", players: 2 });
  await expect(again()).rejects.toThrow(/Only the GM/);
  await tab.become("gm");
  await expect(again()).rejects.toThrow(/already has a table/);
});

test("a quick start that was cut off is run again without duplicates", async () => {
  const { played, tab } = await emptyWorld();
  const start = (id: string, players: number) => tab.api.setup.quickStart({ setting: id, players });
  await expect(start("narnia", 2)).rejects.toThrow(/no setting “narnia”/);
  await expect(start("neonihon", 0)).rejects.toThrow(/from 1 to 8 players/);
  const cut = Hooks.on("preCreateActor", () => game.actors.size < 3);
  onTestFinished(() => Hooks.off("preCreateActor", cut));
  await expect(start("elemental-kingdom", 1)).rejects.toThrow();
  Hooks.off("preCreateActor", cut);

  const later = await join(played, "gm", { away: ["brian", ...ONE_PLAYER.away] });
  await (await later.open("setup")).press("Continue");
  await eventually(() => later.part(STATUS).text).toContain("roll for everyone");
  expect(summary()).toEqual(legal(3, { covered: true, influence: 2, actors: 9 }));
  expect(game.scenes.size).toBe(2);
});

test("two people go through NeoNihon's opening, and frame a scene from ideas", async () => {
  const { played, tab, setup } = await welcome();
  const as = (user: string, window?: string) => turnOf(tab, user, window);
  const seats = () => setup.texts('[aria-pressed="true"]').filter((text) => /^\d$/.test(text));
  const npcs = () => game.actors.filter(({ type, visible }) => type === "majorNpc" && visible).length;
  expect(seats()).toEqual(["3"]);
  await as("gm");
  expect(seats()).toEqual(["1"]);
  await setup.press("Content note: NeoNihon");
  expect(setup.text).toContain("he regrets parts of it");
  await closeTab();
  await tab.api.setup.quickStart({ setting: "neonihon", players: 2, opening: true });
  expect((await as("gm")).text).toContain("Players here: 1 of 2.");

  expect((await as("brian")).part("h2").text).toBe("Where we are");
  expect(setup.buttons.join()).not.toContain("for the GM only");
  const notes = game.scenes.contents.flatMap((scene) => scene.notes.contents);
  expect([npcs(), game.scenes.size, game.scenes.active.notes.size]).toEqual([4, 2, 0]);
  expect(new Set(notes.map(({ page }) => page?.visible))).toEqual(new Set([true]));
  expect(game.journal.filter(({ visible }) => !visible)).toHaveLength(1);
  await send(played, "turnTo", { page: "boundaries" });
  await expectPage(setup, "Our boundaries");
  expect(setup.text).toContain("he regrets parts of it");
  await setup.field(/^Lines:/).type("Spiders");
  await setup.press("Add: Lines");
  await (await as("gm")).press("Choose: Hard game");
  expect(setup.group(/^Lines$/).text).toContain("Spiders");

  await next(setup, "The characters");
  expect(setup.text).toContain("No character yet: Player 1.");
  await (await as("brian")).press("Choose a character");
  const [claim] = claims(setup);
  const name = claim.slice("Play ".length);
  await setup.press(claim);
  expect(setup.part("article").text).toContain("Jinpachi's brother");
  await setup.press(`We have met ${name}`);
  await (await as("gm")).press("Join as a Major NPC: Hotaru88");
  for (const title of ["What draws us in", "How we get there"]) await next(setup, title);
  expect((await as("brian")).text).toContain("nobody will make way for a Kensei");
  await next(await as("gm"), "How a scene goes");
  await setup.press("Frame the first scene");

  await tab.become("brian", ONE_PLAYER);
  const play = (type: string, fields = {}) => played.send("table", setting().uuid, { type, ...fields });
  played.dice = [6, 1];
  await play("rollFraming");
  await play("pick", { actor: setting().uuid, part: "platform" });
  await play("pick", { actor: game.user.character.uuid, part: "tilt" });
  for (const [part, user] of Object.entries({ Platform: "gm", Tilt: "brian", Question: "gm" })) {
    const box = (await as(user, "table")).group(new RegExp(`^${part}$`));
    await box.press("Get an idea");
    expect(box.text).toContain("A ticket for the dead");
    expect(box.part("textarea").value).toBe("");
    for (const button of ["Use this", `Save the ${part}`]) await box.press(button);
  }
  expect(tab.part(STATUS).text).toContain("say what happens");
  expect(setting().system.table).toMatchObject({
    roster: [{ name }],
    boundaries: { game: "hard", lines: ["Spiders"] },
    scene: { question: { text: "Does the coffin stay at the gate?" } },
  });
  await tab.become("brian");
  expect(npcs()).toBe(5);
});

test("in one room, the GM seats the ready PCs, and rolls a tie in Framing again with real dice", async () => {
  const { tab, setup } = await welcome();
  await setup.press("In one room");
  expect(setup.button("In one room").element.getAttribute("aria-pressed")).toBe("true");
  await closeTab();
  await tab.api.setup.quickStart({ setting: "neonihon", players: 2, opening: true });
  await (await tab.open("setup")).press(/^Characters$/);
  await setup.part('[data-key="spares"] .sp-pc-choice button').press();
  expect(setup.text.match(/At the table/g)).toHaveLength(3);
  expect(setup.text).not.toMatch(/not connected|Players here|absent/i);
  await setup.press(/^Skip/);

  const table = await tab.open("table");
  const [first, second, third] = seated();
  const tap = async (faces: Record<string, number>) => {
    for (const [name, face] of Object.entries(faces))
      await table.press(new RegExp(`^${face}, rolled by ${name}$`));
  };
  await tap({ GM: 1, [first]: 4, [second]: 4, [third]: 2 });
  expect(table.text.match(/A draw: roll again/g)).toHaveLength(2);
  await tap({ [first]: 1, [second]: 3 });
  expect(table.part(STATUS).text).toContain(`Your move, ${second}: pick`);
  await table.press("Pick the Platform");
  expect(table.part(STATUS).text).toContain(`Your move, ${first}: pick`);
  await table.press("Pick the Tilt");
  expect(table.part(STATUS).text).toContain(`the Question from ${third}`);
  await table.press("Said aloud: play the scene");
  expect(table.part(STATUS).text).toContain("say what happens");

  await (await turnOf(tab, "brian")).part('[data-action="briefed"]').press();
  await setup.press(`Play ${second}`);
  const seats = (await turnOf(tab, "gm", "table")).texts(".sp-seat");
  expect(seats).toHaveLength(4);
  expect(seats.find((text) => text.includes(second))).toContain("Player 1");
});

test("the GM's own Scene stays, and a latecomer gets the short version", async () => {
  const { played, tab } = await emptyWorld();
  await Scene.create({ name: "Mine", active: true });
  await tab.api.setup.quickStart({ setting: "elemental-kingdom", players: 2, opening: true });
  await send(played, "turnTo", { page: "scene" });
  await tab.api.table.send({ type: "setLimit", kind: "veil", topic: "Torture", on: true });
  const setup = await tab.open("setup");
  await setup.press("Play this scene");
  await eventually(() => tab.part(STATUS).text).toContain("say what happens");
  expect(tab.part('[aria-label="On stage"]').text).toMatch(/Rhea A refugee girl.*Berthegund The healer/);
  expect([game.scenes.active.name, game.scenes.size]).toEqual(["Mine", 3]);

  await turnOf(tab, "brian");
  expect(setup.part("h2").text).toBe("Before you join");
  expect(setup.text).toContain("Veils: Torture");
  await setup.press("Choose a character");
  const [claim] = claims(setup);
  await setup.press(claim);
  await setup.press("Go to the Table");
  expect(tab.part("#spark-table").group(claim.slice("Play ".length)).text).toContain("Player 1");
  await tab.become("gm", ONE_PLAYER);
  for (const type of ["moveOn", "endScene"]) await tab.api.table.send({ type });
  expect(setting().system.table.closings).toBe(1);
});

test("a latecomer gets the content note, and again when the GM reopens the opening", async () => {
  const { played, tab } = await emptyWorld();
  const gmSends = (type: string, fields = {}) => send(played, type, fields).then(settled);
  await tab.api.setup.quickStart({ setting: "neonihon", players: 1, opening: true });
  await gmSends("turnTo", { page: "boundaries" });
  const setup = await turnOf(tab, "brian");
  const notes = () => setup.parts(".sp-content-note").length;
  expect(notes()).toBe(1);
  await gmSends("turnTo", { page: "cast" });
  await setup.press(claims(setup)[0]);
  expect(notes()).toBe(0);
  await gmSends("begin");
  expect(tab.parts("#spark-setup")).toHaveLength(0);

  await played.send("table", setting().uuid, { type: "rollFraming" });
  await turnOf(tab, "gm");
  await setup.press("Show the opening");
  await next(setup, "Our boundaries");
  await turnOf(tab, "brian");
  expect(notes()).toBe(1);
  await gmSends("begin");
  expect(tab.parts("#spark-setup")).toHaveLength(0);
});

test("a published setting is chosen step by step, and a character is made without special permission", async () => {
  const { played, tab } = await emptyWorld();
  await tab.become("gm", ONE_PLAYER);
  await played.send("setup", null, { way: "published", setting: "neonihon", players: 1, opening: true });
  const setup = await turnOf(tab, "brian");
  expect(setup.text).toContain("The survey promised us a garden");
  await next(await turnOf(tab, "gm"), "Pick three Beliefs");
  expect(setup.texts(".sp-gap")).toEqual(["Chosen Beliefs: 0 of 3."]);
  await closeTab();
  const { beliefs, factions } = setting().system.setup;
  for (const { id } of beliefs.filter(({ text }) => /^(Technology|We are nothing|The secrets)/.test(text)))
    await send(played, "chooseBelief", { id, chosen: true });
  await send(played, "rank", { rank: "strong", attribute: "mind" });
  await send(played, "rank", { rank: "weak", attribute: "heart" });
  await send(played, "goTo", { step: 3 });
  await send(played, "pickFaction", {
    id: factions.find(({ name }) => name.includes("Saika")).id,
    chosen: true,
  });
  expect((await turnOf(tab, "brian")).text).toContain("Your turn.");
  for (const name of ["The Shrine Tenders", "Moto Bio"]) await setup.press(`Choose: ${name}`);
  await next(await turnOf(tab, "gm"), "Meet the Faces");
  await setup.press(/^Back$/);
  expect(setup.buttons.filter((name) => name.startsWith("Chosen"))).toHaveLength(3);
  await tab.become("brian", ONE_PLAYER);
  await send(played, "goTo", { step: 5 });
  await add(await tab.open("setup"), /^What ties them$/, "owes money to");
  await next(await turnOf(tab, "gm"), "Agendas");
  for (const card of setup.parts(".sp-faction-cards > *")) await card.parts(".sp-sample").at(-1).press();
  expect(setup.reason("Finish the setting")).toBeNull();
  await setup.press("Finish the setting");
  await expectPage(setup, "Where we are");
  await setup.press(/^Characters$/);
  await setup.field(/^The Catalyst: a person, place or event/).enter("The last cable lift");

  await turnOf(tab, "brian");
  for (const name of ["Choose a character", "Create a character"]) await setup.press(name);
  await setup.press("The Saika Mercenaries");
  await next(setup, "Concept");
  await setup.field("Concept: who are they, in one line?").enter("A courier");
  await setup.press("Suggest a name");
  expect(setup.field(/^Name$/).value).not.toBe("");
  await setup.field(/^Name$/).enter("Rin");
  await next(setup, "Beliefs");
  await setup.press("The greatest honour is to serve your clan");
  for (const belief of ["Roads are freedom", "Debts are sacred"]) await add(setup, /^A Belief$/, belief);
  // A new window opens on the first step that is unfinished.
  await turnOf(tab, "brian");
  await setup.press("Make Body a d20");
  expect(setup.reason("Make Mind a d10")).toMatch(/more levels than are left \(2\)/);
  await setup.press("Make Mind a d8");
  await next(setup, "Talents");
  for (const talent of ["Athletics", "Lowlands", "Boats", "Piloting", "Smuggling", "Shrine Roads"])
    await setup.press(new RegExp(`^${talent}$`));
  await setup.field("Search").type("Kite Signals");
  await setup.group(/^Deep$/).press("Add “Kite Signals”");
  expect(setup.field("Search").value).toBe("");
  await next(setup, "History");
  for (const text of ["They raised me", "They robbed me"]) await add(setup, /^Answer$/, text);
  await setup.field("Use this question, or write your own").type("Who taught you to lie?");
  await add(setup, /^Answer$/, "My aunt");
  await setup.part(".sp-worksheet-line").press(/^Delete/);
  expect(await tab.agree(/^Delete$/)).toContain("They raised me");
  expect(setup.texts(".sp-worksheet-line")).toEqual(
    [/They robbed me/, /to lie\?.*My aunt/].map((it) => expect.stringMatching(it)),
  );
  await next(setup, "Prelude");
  expect(setup.text).toContain("The last cable lift");
  await setup.part("textarea.sp-prelude").type("I cut the cable");
  expect(setup.part('[role="status"]').text).toBe("The prelude is optional.");
  await setup.press("Finish the character");

  expect((await turnOf(tab, "gm")).text).toMatch(/Rin\s*Player 1/);
  await closeTab();
  await send(played, "begin");
  await played.send("table", setting().uuid, { type: "rollFraming" }, "brian");
  expect((await tab.open("table")).part(STATUS).text).toContain("pick");
  expect(summary()).toEqual(legal(3, { covered: true, influence: 2, actors: 5 }));
  expect(game.actors.getName("Rin").system).toMatchObject({
    influence: 2,
    attributes: { body: { level: 6 }, mind: { level: 3 } },
  });
});

test("our own setting is filled in together, then exported and played in another world", async () => {
  const { played, tab, setup } = await welcome();
  const as = (user: string) => turnOf(tab, user);
  /** The GM turns to a step, and this user looks at it. */
  const turnTo = async (step: number, title: string, user = "brian") => {
    await tab.become(user, ONE_PLAYER);
    await send(played, "goTo", { step });
    expect((await tab.open("setup")).part("h2").text).toContain(title);
  };
  await setup.press(/^1$/);
  await setup.press("Make our own setting");
  await expectPage(setup, "boundaries");
  await closeTab();
  await send(played, "addLine", { list: "media", text: "Moby-Dick\nMetropolis" });
  await send(played, "addLine", { list: "inspirations", text: "Obsession\nMachines that eat" });
  await turnTo(3, "genre");
  await setup.field(/^Genre$/).enter("Sea story");
  await turnTo(4, "Facts");
  await add(setup, /^A Fact$/, "Whales are <b>engines</b> [[1d6]]");
  await turnTo(5, "title", "gm");
  await setup.field(/^Title$/).enter("Iron Sea");
  await turnTo(6, "Beliefs");
  const beliefs = ["The sea owes us", "Oil is blood", "Captains are gods", "Land is a myth"];
  await add(setup, /^A Belief$/, beliefs.map((belief) => `• ${belief}`).join("\n"));
  expect(setup.buttons.filter((name) => name.startsWith("Choose"))).toEqual([]);
  await as("gm");
  for (const belief of beliefs.slice(0, 3)) await setup.press(`Choose: ${belief}`);
  await closeTab();
  await send(played, "rank", { rank: "strong", attribute: "body" });
  await send(played, "rank", { rank: "weak", attribute: "spark" });

  // The GM's Faction is written by commands, and the player's on the page.
  const card = (name: string) => setup.group(new RegExp(`^${name}$`));
  await send(played, "addFaction", { text: "Harpooners" });
  const [{ id }] = setting().system.setup.factions;
  await send(played, "editFaction", { id, field: "belief", text: setting().system.setup.beliefs[1].id });
  for (const field of ["mandate", ...FACE_FIELDS])
    await send(played, "editFaction", { id, field, text: field });
  await turnTo(8, "Factions");
  await add(setup, /^A Faction’s name$/, "Stokers");
  await card("Stokers").part("select").choose("Oil is blood");
  await card("Stokers").field("Mandate").enter("Feed the boilers");
  await setup.press("Delete Harpooners");
  expect(await tab.agree("Cancel")).toContain("with its mandate, its Face, its ties and its Agenda");
  await turnTo(9, "Faces");
  for (const label of ["Its Face", "First Strength", "Second Strength", "Weakness"])
    await card("Stokers").field(label).enter(`${label} of the Stokers`);
  await turnTo(10, "ties");
  await add(setup, /^What ties them$/, "starve");
  await turnTo(11, "Agendas");
  for (const name of ["Get an idea", "Use this"]) await card("Stokers").press(name);
  expect((await as("gm")).text).toContain("An Agenda is missing for: Harpooners.");
  await card("Harpooners")
    .field(/^Agenda$/)
    .enter("Arm the fleet");
  await turnTo(12, "NPCs and places");
  await add(setup, "A place’s name, and what it is like", "The Boiler Deck, too hot to stand on");
  await add(setup, "An NPC’s name, and who they are", "Ishmael: the only survivor");
  await as("gm");
  // The last field is still being saved when the click that finishes the worksheet comes.
  const strength = card("Ishmael").field("Strength");
  await strength.type("Floats");
  strength.element.dispatchEvent(new Event("change", { bubbles: true }));
  setup.button("Finish the setting").element.click();
  await eventually(() => setting().system.setup.stage).toBe("characters");
  const { img, itemTypes, system } = game.actors.getName("Iron Sea");
  expect(new Set([img, ...itemTypes.faction.map((faction) => faction.img)]).size).toBe(3);
  expect(system.table).toMatchObject({
    backdrop: expect.stringContaining("coast"),
    places: [{ name: "The Boiler Deck" }],
  });
  expect(game.actors.getName("Ishmael").system.strengths).toEqual(["Floats"]);

  expect((await as("brian")).text).toContain("Whales are <b>engines</b>");
  await (await as("gm")).press("Skip the opening");
  expect(setup.reason("Frame the first scene")).toBeNull();
  await as("brian");
  for (const name of ["Choose a character", "Create a character"]) await setup.press(name);
  expect(setup.part("h2").text).toBe("1. Focus");
  await played.send("setup", setting().uuid, { type: "begin" });
  await expectPage(setup, "1. Concept");
  await setup.press(/^Beliefs$/);
  expect(setup.buttons).toContain("Land is a myth");
  expect((await turnOf(tab, "gm", "table")).part(STATUS).text).toContain("roll for everyone");
  expect(summary()).toEqual(legal(2, { covered: false, influence: 2, actors: 5 }));
  expect(setting().system.description).not.toMatch(/<b>|\[\[/);

  const file = JSON.parse(await tab.api.sharing.export());
  const { api } = (await emptyWorld()).tab;
  const imported = await api.sharing.import(new Blob([JSON.stringify(file)]));
  await api.setup.quickStart({ setting: imported.id, players: 1 });
  expect(JSON.parse(await api.sharing.export())).toEqual(file);
});

test("a PC that the GM gave out is taken, a claim can be taken back, and an old PC blocks no new table", async () => {
  const { tab } = await emptyWorld();
  await tab.api.setup.quickStart({ setting: "neonihon", players: 2 });
  const [spare, given] = seated();
  await game.actors.getName(given).update({ ownership: { [idOf("chris")]: 3 } });
  const setup = await turnOf(tab, "brian");
  await setup.press("Choose a character");
  expect(claims(setup)).toHaveLength(8);

  for (const name of [`Play ${spare}`, "Go to the Table"]) await setup.press(name);
  await tab.part("#spark-table").press("Choose another character");
  await setup.press(`Give ${spare} back`);
  expect(game.user.character).toBeNull();
  for (const name of ["Create a character", "Choose another character"]) await setup.press(name);
  await tab.agree("Choose another character");
  await setup.press(`Play ${spare}`);
  expect(game.user.character.name).toBe(spare);
  expect(seated()).toEqual([spare, given]);

  await tab.become("gm", ONE_PLAYER);
  await setting().delete();
  await tab.api.setup.quickStart({ setting: "quiet-revolution", players: 2 });
  await (await turnOf(tab, "brian")).press("Choose a character");
  expect(claims(setup)).toHaveLength(6);
  expect(seated()).toHaveLength(2);
});

test("a new PC has a monogram until their player picks a portrait", async () => {
  const { tab } = await emptyWorld();
  await tab.api.setup.quickStart({ setting: "neonihon", players: 1 });
  const setup = await turnOf(tab, "brian");
  for (const name of ["Choose a character", "Create a character", /^Concept/]) await setup.press(name);
  const token = () => game.actors.getName("Rin").prototypeToken.texture.src;
  await setup.field(/^Name$/).enter("Rin");
  expect(token()).toContain("monograms/r-");

  await setup.press("Choose a portrait");
  await tab.part('button[title="A pilot with a headset"]').press();
  expect(token()).toContain("gallery/pilot.svg");
  await setup.field(/^Name$/).enter("Mio");
  expect(game.actors.getName("Mio").img).toContain("gallery/pilot.svg");
});
