import { expect, test } from "vitest";
import { ANDO, FACE, Game, GISAKU, GM, idOf, SHIMURA, SUKI } from "../../support/game";
import { join, loadDice, settled } from "../../support/tab";

const { showReturned } = await import("../../../../src/ui/forms/returned");

const NEWCOMER = `Actor.${idOf("Newcomer")}`;
const ROLL = ".sp-roll-window";
const lastMessage = () => game.messages.contents.at(-1);

async function editing(tab, uuid: string) {
  const sheet = await tab.sheet(uuid);
  await sheet.part('[data-action="lock"]').press();
  return sheet;
}

/** A player's sheet of a PC that has nothing filled in. */
async function newcomer() {
  const played = new Game();
  played.world.put("Actor", { _id: idOf("Newcomer"), name: "Newcomer", type: "pc", ownership: { brian: 3 } });
  const tab = await join(played, "brian");
  const items = () => played.world.get(NEWCOMER).items.map(({ name, system }) => [name, system.scope]);
  return { played, tab, items, sheet: await tab.sheet(NEWCOMER) };
}

test("a new PC says what is left, and is filled in on the sheet", async () => {
  const { sheet, items } = await newcomer();
  const left = sheet.part(".sp-banner");
  expect(left.text).toMatch(/Left to assign: Beliefs: 3\s*Attribute levels: 7\s*Talents: 7/);
  await sheet.press("Make Heart a d10");
  await sheet.press("Add a Belief");
  expect(document.activeElement).toBe(sheet.field("Belief").element);
  await sheet.field("Belief").enter("Wind is free");
  await sheet.group("Common").press("Add a Talent");
  expect(document.activeElement).toBe(sheet.field("Talent").element);
  await sheet.field("Talent").enter("Sailing");
  expect(left.text).toMatch(/Beliefs: 2\s*Attribute levels: 4\s*Talents: 6/);
  expect(items()).toEqual([
    ["Wind is free", undefined],
    ["Sailing", "common"],
  ]);
});

test("a dropped Talent is added once", async () => {
  const { played, tab, sheet, items } = await newcomer();
  const kites = { name: "Kites", type: "talent", system: { scope: "deep" }, ownership: { default: 2 } };
  played.world.put("Item", { _id: idOf("Kites"), ...kites });
  const dragged = { type: "Item", uuid: `Item.${idOf("Kites")}` };
  await sheet.drop(dragged);
  expect(sheet.part(".sp-banner").text).toContain("Talents: 6");
  await sheet.drop(dragged);
  expect(tab.notices).toEqual(["Newcomer already has “Kites”."]);
  expect(items()).toEqual([["Kites", "deep"]]);
});

test("a click on a die marks Harm, and another heals it", async () => {
  const { played, sheet } = await newcomer();
  await sheet.press("Make Heart a d10");
  await sheet.press("Done");
  await sheet.press("Harm on the Heart d8");
  expect(sheet.button(/^Heart/).text).toContain("d6");
  await sheet.press("Harm on the Heart d8");
  expect(sheet.button(/^Heart/).text).toContain("d8");
  expect(played.sheet(NEWCOMER).attributes.heart).toEqual({ level: 4, harm: 1 });
});

test("each of three quick clicks gains Influence", async () => {
  const { played, sheet } = await newcomer();
  const { element } = sheet.button("Gain 1 Influence");
  for (const detail of [1, 2, 3]) element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
  await settled();
  expect(sheet.field("Influence").value).toBe("3");
  expect(played.sheet(NEWCOMER).influence).toBe(3);
});

test("a Faction's Face is stored with its name", async () => {
  const tab = await join(new Game(), "gm");
  const faction = await Item.create({ name: "Saika", type: "faction" });
  await (await tab.sheet(faction.uuid)).part("select").choose("Kikuchiyo the Cruel");
  expect(faction.toObject().system).toMatchObject({ face: FACE, faceName: "Kikuchiyo the Cruel" });
});

test("every input of every sheet is stored, and shown again", async () => {
  const played = new Game();
  played.world.edit(ANDO, { "system.history": [{ id: "who", question: "Who?", answer: "Them" }] });
  const faction = { _id: idOf("Guild"), name: "Guild", type: "faction", system: { agendas: ["Trade"] } };
  played.world.put("Item", faction, GM);
  const INPUTS = ":is(input, textarea)[data-path]";
  const open = async (uuid: string) => {
    const tab = await join(played, "gm");
    return uuid.includes("Item") ? tab.sheet(uuid) : editing(tab, uuid);
  };

  for (const uuid of [ANDO, GM, FACE, SUKI, `${GM}.Item.${idOf("Guild")}`]) {
    const typed = [];
    for (const [index, field] of (await open(uuid)).parts(INPUTS).entries()) {
      const words = `Jo "Ash" O'Neil & <b>Co</b> ${index}`;
      typed.push({ checkbox: true, number: "9" }[field.element.type] ?? words);
      if (typed[index] !== true) await field.enter(typed[index]);
      else if (!field.element.checked) await field.press();
    }
    const shown = (await open(uuid)).parts(INPUTS).map(({ element }) => element);
    expect(shown.map((it) => (it.type === "checkbox" ? it.checked : it.value))).toEqual(typed);
    expect(typed.length).toBeGreaterThan(1);
  }
});

test("a line of a list is changed, and no other", async () => {
  const played = new Game();
  const tab = await join(played, "brian");
  await fromUuidSync(SHIMURA).update({ "system.history": [{ answer: "One" }, { answer: "Two" }] });
  await (await editing(tab, SHIMURA)).fields("Answer")[1].enter("Three");
  expect(played.sheet(SHIMURA).history).toMatchObject([{ answer: "One" }, { answer: "Three" }]);
});

test("a field shows what a module stored in place of its value", async () => {
  const tab = await join(new Game(), "brian");
  const influence = (await tab.sheet(SHIMURA)).field("Influence");
  Hooks.once("preUpdateActor", (_actor, changes) => void (changes.system.influence = 30));
  await influence.enter("77");
  expect(influence.value).toBe("30");
});

test("a sheet refuses what play can't use, and says why", async () => {
  const played = new Game();
  const tab = await join(played, "gm");
  const refused = async (sheet, field, words: string, reason: string) => {
    await field.enter(words);
    expect(sheet.part(".sp-unsaved").text).toContain(reason);
    expect(field.value).toBe(words);
    await sheet.press("Discard");
  };
  const pc = await editing(tab, SHIMURA);
  await refused(pc, pc.field("Name"), "x".repeat(2000), "That has 2000 characters. The limit is 200.");
  await refused(pc, pc.fields("Talent")[0], "haiku", "Shimura already has “haiku”.");
  await pc.field("Name").enter("\u200b\u200b");
  expect(pc.field("Name").value).toBe("Shimura");
  await pc.field("Influence").enter("1e21");
  expect(tab.notices.join()).toContain("The most is 9999.");

  await fromUuidSync(SUKI).update({ "system.strengths": ["Hope"] });
  const npc = await editing(tab, SUKI);
  await npc.press("Delete Strength");
  expect(tab.notices.join()).toContain("needs at least one Strength");
  await npc.press("Add a Strength");
  await refused(npc, npc.fields("Strength")[1], "Hope", "Suki already has “Hope”.");
  expect(played.sheet(SUKI).strengths).toEqual(["Hope", ""]);
});

test("a finished PC that lacks a Talent opens for play", async () => {
  const played = new Game();
  const tab = await join(played, "gm");
  const sheet = await editing(tab, SHIMURA);
  await sheet.press("Delete Haiku");
  await tab.agree("Delete");
  expect(sheet.buttons).not.toContain("Delete Haiku");
  await fromUuidSync(SHIMURA).sheet.close();
  await (await tab.sheet(SHIMURA)).press("Harm on the Body d10: d10 → d8");
  expect(played.sheet(SHIMURA).attributes.body).toEqual({ level: 4, harm: 1 });
});

test("Factions follow a reworded Setting Belief", async () => {
  const tab = await join(new Game(), "gm");
  const setting = fromUuidSync(GM);
  const system = { belief: setting.itemTypes.belief[0].name };
  const [guild] = await setting.createEmbeddedDocuments("Item", [{ name: "Guild", type: "faction", system }]);
  await (await editing(tab, GM)).fields("Belief")[0].enter("Steel is patient");
  expect(guild.system.belief).toBe("Steel is patient");
});

test("new NPCs get monograms that follow their names", async () => {
  await join(new Game(), "gm");
  const made = await Actor.createDocuments(["Ai", "Bo"].map((name) => ({ name, type: "majorNpc" })));
  await made[1].update({ name: "Cy" });
  expect(made.map(({ prototypeToken }) => prototypeToken.texture.src)).toEqual([
    expect.stringContaining("monograms/a-"),
    expect.stringContaining("monograms/c-"),
  ]);
});

test("the roll window says when it is too late to join", async () => {
  const played = await new Game().open();
  await played.between({ [GISAKU]: 1, [GM]: 4 });
  const tab = await join(played, "gm");
  await (await tab.sheet(ANDO)).press(/^Mind/);
  expect(tab.part(ROLL).text).toContain("too late to join this round");
});

test("the roll window follows the sheet, and won't roll for a deleted PC", async () => {
  const tab = await join(new Game(), "gm");
  await fromUuidSync(SHIMURA).items.getName("Haiku").update({ sort: 1e9 });
  const sheet = await tab.sheet(SHIMURA);
  await sheet.press(/^Mind/);
  expect(tab.part(ROLL).texts('[data-action="talent"]')).toEqual(sheet.texts(".sp-talent > span"));
  await fromUuidSync(SHIMURA).delete();
  await settled();
  expect(tab.part(ROLL).reason("Just roll")).toBe("Shimura has been deleted.");
});

test("a plain roll needs no GM, and adds its Talents", async () => {
  const tab = await join(new Game(), "brian", { away: ["gm"] });
  loadDice([4]);
  await (await tab.sheet(SHIMURA)).press(/^Mind/);
  for (const name of ["Military", "Literature", "Haiku", "Just roll"]) await tab.part(ROLL).press(name);
  const message = await tab.message(lastMessage().uuid);
  expect(message.text).toMatch(/Literature \+1\s*Haiku \+3/);
  expect(message.part(".sp-roll-summary > strong").text).toBe("8");
});

test("roll data is numbers and dice, and a filled d4 is 0", async () => {
  const played = new Game();
  played.world.edit(SHIMURA, { "system.concept": "1d100", "system.attributes.mind": { level: 2, harm: 2 } });
  await join(played, "gm");
  const haiku = fromUuidSync(SHIMURA).items.getName("Haiku").getRollData();
  expect(haiku).toMatchObject({ bonus: 3, mind: { die: "0", faces: 0, level: 2, harm: 2 } });
  expect(haiku.attributes.mind).toEqual({ level: 2, harm: 2 });
  expect(haiku.unharmed).toEqual({ value: 9, max: 11 });
  const texts = game.actors.contents
    .flatMap((actor) => [actor, ...actor.items])
    .flatMap((each) => Object.values(foundry.utils.flattenObject(each.getRollData())))
    .filter((value) => typeof value === "string" && !/^(0|1d(4|6|8|10|12|20))$/.test(value));
  expect(texts).toEqual([]);
});

test("a Belief is posted from the sheet, and its words stay words", async () => {
  const tab = await join(new Game(), "brian");
  const name = `<b>Luck</b> is [[1d6]] & @UUID[Actor.x] "mine"`;
  await fromUuidSync(SHIMURA).itemTypes.belief[0].update({ name });
  await (await tab.sheet(SHIMURA)).press("Post “<b>Luck");
  const post = (await tab.message(lastMessage().uuid)).part(".sp-post");
  expect(post.text).toBe(`Belief ${name}`);
  expect(post.texts("a, b")).toEqual([]);
  expect(lastMessage().speaker.alias).toBe("Shimura");
});

test("a player who may not browse files is told why the portrait stays", async () => {
  const tab = await join(new Game(), "brian");
  await (await editing(tab, SHIMURA)).press("Change the picture");
  expect(tab.notices[0]).toContain("permission to use the file browser");
});

test("a module's sheet has the shared actions, and may replace one", async () => {
  const tab = await join(new Game(), "gm");
  const { ActorSheet, editActionsOf } = tab.api.extension;
  class ModuleSheet extends ActorSheet {
    static PARTS = { sheet: { template: "systems/spark-rpg/templates/sheets/npc.hbs" } };
    static DEFAULT_OPTIONS = {
      actions: editActionsOf({
        gallery() {
          return this.actor.update({ name: "Renamed" });
        },
      }),
    };
    isBlank = false;
    contents = async () => ({ subtitle: { value: "A module’s sheet" }, description: {} });
  }
  await new ModuleSheet({ document: fromUuidSync(ANDO) }).render({ force: true });
  await tab.part(".sp-sheet-tools").press("Edit");
  await tab.part('[data-action="gallery"]').press();
  expect(tab.part('.sp-title[data-path="name"]').value).toBe("Renamed");
});

test("every sheet has a way to the Table, also for a limited viewer", async () => {
  const played = new Game();
  const item = played.world.get(SHIMURA).items[0].uuid;
  for (const uuid of [SHIMURA, GM, FACE, item]) {
    const tab = await join(played, "brian");
    await (await tab.sheet(uuid)).part(".window-content").press(/^Table$/);
    expect(tab.texts("#spark-table"), uuid).toHaveLength(1);
  }
});

test("a PC's sheet leads to a Conflict while one is open", async () => {
  const played = new Game();
  const tab = await join(played, "brian");
  const sheet = await tab.sheet(SHIMURA);
  expect(sheet.buttons).not.toContain("Go to the Conflict");
  await played.open();
  await sheet.press("Go to the Conflict");
  expect(tab.texts("#spark-conflict")).toHaveLength(1);
  played.world.remove(played.card);
  await settled();
  expect(sheet.buttons).not.toContain("Go to the Conflict");
});

test("an answer is saved to its own row, and words in a row that is removed are handed back", async () => {
  const played = new Game();
  const tab = await join(played, "brian");
  const answers = () => played.sheet(SHIMURA).history.map(({ answer }) => answer);
  await fromUuidSync(SHIMURA).update({
    "system.history": ["One", "Two", "Three"].map((answer) => ({ question: "Who?", answer })),
  });
  const sheet = await editing(tab, SHIMURA);
  const removeFirst = async () => {
    await fromUuidSync(SHIMURA).update({ "system.history": played.sheet(SHIMURA).history.slice(1) });
    await settled();
  };

  await sheet.fields("Answer")[1].type("Second");
  await removeFirst();
  expect(sheet.fields("Answer").map(({ value }) => value)).toEqual(["Second", "Three"]);
  await sheet.fields("Answer")[0].enter("Second");
  expect(answers()).toEqual(["Second", "Three"]);

  await sheet.fields("Answer")[0].type("Half a thou");
  await removeFirst();
  showReturned();
  expect(tab.part(".sp-returned").text).toContain("Half a thou");
  expect(answers()).toEqual(["Three"]);

  await sheet.press("Delete Who?");
  await tab.agree("Delete");
  expect(answers()).toEqual([]);
});

test("a line that someone else changed is not overwritten unseen", async () => {
  const played = new Game();
  const sheet = await editing(await join(played, "brian"), SHIMURA);
  await sheet.field("Concept").type("A poet");
  played.world.edit(SHIMURA, { "system.concept": "A spy" });
  await settled();
  await sheet.field("Concept").enter("A poet");
  expect(sheet.part(".sp-unsaved").text).toContain("Someone changed this meanwhile, to “A spy”.");
  expect(played.sheet(SHIMURA).concept).toBe("A spy");
  await sheet.press("Save mine");
  expect(played.sheet(SHIMURA).concept).toBe("A poet");
});

test("a blind roll shows only to the GM, and a private one to its roller too", async () => {
  const tab = await join(new Game(), "brian");
  const sheet = await tab.sheet(SHIMURA);
  loadDice([5, 5]);
  for (const mode of ["Blind", "Private"]) {
    await sheet.press(/^Mind/);
    for (const name of [mode, "Just roll"]) await tab.part(ROLL).press(name);
  }
  const seenBy = async (user) => {
    await tab.become(user);
    const messages = await Promise.all(game.messages.map(({ uuid }) => tab.message(uuid)));
    return messages.map((message) => {
      const { text } = message.part(".message-content");
      const isHidden = /^[?\s]+$/.test(text) && message.parts(".sp-die").length === 0;
      return isHidden ? "hidden" : message.part(".sp-roll-summary > strong").text;
    });
  };
  expect(await seenBy("gm")).toEqual(["5", "5"]);
  expect(await seenBy("brian")).toEqual(["hidden", "5"]);
  expect(await seenBy("chris")).toEqual(["hidden", "hidden"]);
});

test("a Talent is posted from its own sheet, without its secrets", async () => {
  const tab = await join(new Game(), "brian");
  const description = '<p>Three lines.</p><section class="secret"><p>A cipher.</p></section>';
  await fromUuidSync(SHIMURA).items.getName("Haiku").update({ "system.description": description });
  await (await tab.sheet(SHIMURA)).press(/^Haiku$/);
  await tab.part(".sp-item-sheet").press("Post to chat");
  const post = (await tab.message(lastMessage().uuid)).part(".sp-post");
  expect(post.text).toMatch(/Talent\s+Deep \+3\s+Haiku\s+Three lines\./);
  expect(lastMessage().content).toContain("Three lines.");
  expect(lastMessage().content).not.toContain("cipher");
});
