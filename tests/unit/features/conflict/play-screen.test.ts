import { expect, test } from "vitest";
import { ANDO, FACE, Game, GISAKU, GM, idOf, MemoryWorld, SHIMURA } from "../../support/game";
import { join, settled } from "../../support/tab";

const STATUS = '[data-key="status"]';
const [SCORE, WORDS] = [".sp-side-score", ".sp-side-words"];

async function between(faces: Record<string, number | null>) {
  const played = await new Game().open();
  await played.between(faces);
  return played;
}

/** A user's tab, with the Conflict's card in its chat. */
async function atCard(played: Game, user, options = {}) {
  const tab = await join(played, user, options);
  return { tab, card: await tab.card(), form: () => tab.part("#spark-conflict") };
}

async function declare(form, text: string, attribute: string | RegExp) {
  await form.field(/happens if you win/).type(text);
  await form.part(".sp-attribute-picker").press(attribute);
  await form.press(/^Declare d/);
}

const refusal = (tab, played: Game, command: object) =>
  tab.api.conflict.send(played.card.split(".")[1], command).catch((error) => error.message);

test("the guide's Conflict, by clicks", async () => {
  const played = new Game();
  played.dice = [2, 1, 5];
  const tab = await join(played, "brian");
  const form = () => tab.part("#spark-conflict");
  const turnOf = (user) => tab.become(user).then(() => tab.card());

  // From the sheet: the Attribute, the Talents, and on into the Conflict.
  await (await tab.sheet(SHIMURA)).press(/^Mind/);
  for (const name of ["Military", "Reconnaissance", "Start a Conflict"])
    await tab.part(".sp-roll-window").press(name);
  expect(document.activeElement).toBe(form().field(/happens if you win/).element);
  await form()
    .field(/happens if you win/)
    .type("I find the tracks of the Saika");
  await form().press("Declare d6+3");

  await (await turnOf("chris")).press("Declare…");
  for (const talent of ["Villages", "Leadership", "Confidence-Building"]) await form().press(talent);
  await declare(form(), "Shimura sees his error", "Heart");
  await (await turnOf("dave")).group("Gisaku").press("Support");
  await (await turnOf("gm")).press("Declare…");
  await declare(form(), "The storm strikes the village", "Body");

  for (const user of ["gm", "brian", "chris", "dave"]) {
    expect((await turnOf(user)).part('[aria-label^="Odds"]').element.getAttribute("aria-label")).toBe(
      "Odds before boosts: Shimura 4%, Gisaku 84%, NeoNihon 4%, Draw 8%",
    );
  }
  expect(tab.group("Gisaku").text).toContain("Ando supports");
  expect(tab.part(STATUS).text).toBe("Waiting for Shimura, Gisaku, and the GM to roll.");
  for (const [user, die] of Object.entries({ brian: "d6+3", chris: "d10+6", gm: "d6+3" }))
    await (await turnOf(user)).press(new RegExp(`^Roll ${die.replace("+", "\\+")}$`));

  const card = await turnOf("chris");
  const sheet = await tab.sheet(GISAKU);
  expect(card.texts(SCORE)).toEqual(["5", "7", "8"]);
  expect(card.text).toContain("You need 2 more to lead: 2 Influence or 1 Harm.");
  await card.press("Heart d8 → d6: +2 for 1 Harm");
  expect(sheet.text).toContain("1 more Harm when the Conflict settles");
  await played.conflict("pass", SHIMURA, {}, "brian");
  await played.conflict("pass", GM);
  await card.press("Pay 1 Influence");
  expect(sheet.field("Influence").value).toBe("3");
  expect(sheet.button("Harm on the Heart d8").element.getAttribute("aria-pressed")).toBe("true");
  expect(sheet.button(/^Heart/).text).toContain("d6");

  for (const user of ["gm", "brian", "chris", "dave"]) {
    const settledCard = await turnOf(user);
    expect([settledCard.part(STATUS).text, ...settledCard.texts(SCORE)]).toEqual([
      "Gisaku wins.",
      "5",
      "9",
      "8",
    ]);
    expect(settledCard.text).toContain("Gisaku paid 1 Influence and 1 Heart Harm.");
  }
});

test("two who support one side are both named, and each raises its die", async () => {
  const played = await between({ [SHIMURA]: null, [GM]: null });
  const { card } = await atCard(played, "brian");
  await played.conflict("support", GISAKU, { target: SHIMURA }, "chris");
  await played.conflict("support", ANDO, { target: SHIMURA }, "dave");
  await settled();
  expect(card.reason("Roll d10")).toBeNull();
  expect(card.text).toMatch(/Gisaku supports.*Ando supports/);
});

test("a double escalation, paid with a mix", async () => {
  const played = await between({ [SHIMURA]: 5, [GISAKU]: 5, [ANDO]: 4 });
  await played.conflict("pass", ANDO);
  const { card, form } = await atCard(played, "brian");

  for (const [round, his, hers] of [
    [2, 3, 3],
    [3, 6, 1],
  ]) {
    await card.press("Pass");
    await played.conflict("pass", GISAKU, {}, "chris");
    await card.press("Add a declaration");
    expect(card.text).toContain(`Round ${round}`);
    expect(card.reason(/^Roll/)).toMatch(/Finish changing/);
    await declare(form(), `And more, in round ${round}`, "Mind");
    played.dice = [his, hers];
    await card.press(/^Roll/);
    await played.conflict("roll", GISAKU, {}, "chris");
  }
  expect(played.view.sides.map(({ actor }) => actor)).toEqual([SHIMURA, GISAKU]);
  await played.conflict("pass", GISAKU, {}, "chris");

  for (let times = 0; times < 3; times++) await card.press("More Influence");
  expect(card.text).toContain("Price of Victory: 4");
  expect(card.reason("Pay this mix")).toBe("The price is exactly 4, but that adds up to 3.");
  await card.press("More Body Harm");
  await card.press("Pay this mix (4 of 4)");
  expect(card.part(STATUS).text).toBe("Shimura wins.");
  expect(card.group("Shimura").texts(WORDS)).toHaveLength(3);
  expect(played.sheet(SHIMURA)).toMatchObject({ influence: 1, attributes: { body: { harm: 1 } } });
});

test("markup in names and declarations stays text", async () => {
  const played = await new Game().open();
  const odd = `Jo "Ash" O'Neil & <b>Co</b><img src=x onerror=alert(1)> {name} [[1d6]]`;
  const expectNoMarkup = (tab) => {
    expect(tab.texts('img[src="x"]')).toEqual([]);
    expect(tab.texts("b:not(.sp-reasons b)")).not.toContain("Co");
  };
  const hers = await atCard(played, "gm");
  await fromUuidSync(FACE).update({ name: odd, "system.strengths": [odd] });
  await fromUuidSync(SHIMURA).update({ name: `${odd}!` });
  await (await hers.tab.sheet(FACE)).press("Speak for them");
  await hers.form().press(odd);
  await declare(hers.form(), `<i>${odd}</i>`, "Heart");
  expectNoMarkup(hers.tab);

  const { tab, card } = await atCard(played, "brian");
  const side = card.group(odd);
  expect(side.part(".sp-side-name").text).toBe(odd);
  expect(side.texts(WORDS)).toEqual([`<i>${odd}</i>`]);
  expect(side.texts('[role="img"][aria-label="d12"]')).toHaveLength(1);
  await side.press("Support");
  expect(await refusal(tab, played, { type: "pass", actor: GM })).toBe("You can’t act for NeoNihon.");
  await tab.api.openRoll(SHIMURA, "luck");
  expect(tab.notices.join()).toContain("malformed");
  expectNoMarkup(tab);

  const again = await atCard(played, "gm");
  expect(again.card.text).toContain(`${odd}! supports`);
  expectNoMarkup(again.tab);
});

test("the GM corrects a player's die, types it in, and reopens the round", async () => {
  const played = await between({ [GISAKU]: null, [GM]: null });
  const { card, form } = await atCard(played, "gm");
  await card.unfold("Act for Gisaku");
  await card.group("Gisaku").press("Correct…");
  const gisaku = form().group("Gisaku");
  expect(document.activeElement).toBe(gisaku.field("Die sizes").element);
  await gisaku.field("Die sizes").type("1");
  await gisaku.field("Bonus").type("2");
  await gisaku.press(/^Correct$/);
  await gisaku.press("8, rolled by Gisaku");
  expect(card.group("Gisaku").texts(SCORE)).toEqual(["10"]);

  await card.unfold("GM’s tools");
  await card.press("Reopen the round");
  expect((await atCard(played, "chris")).card.reason("Roll d8+2")).toBeNull();
});

test("the GM ends the bidding, takes someone out, and undoes it all", async () => {
  const played = await between({ [GISAKU]: 4, [GM]: 2 });
  await played.conflict("boost", GISAKU, { with: "harm", attribute: "body" }, "chris");
  const { card } = await atCard(played, "gm");
  await card.unfold("GM’s tools");
  expect(card.reason("Reopen the round")).toMatch(/Someone has boosted/);
  await card.press("End the bidding");
  await played.conflict("pay", GISAKU, { influence: 1 }, "chris");
  await settled();
  expect(card.text).toContain("Gisaku is Taken Out");
  const target = card.field("Who is Taken Out");
  expect(target.texts("option")[0]).toBe("NeoNihon");
  await target.choose("Ando");
  await card.press("Take out");
  expect(card.text).toContain("Ando is Taken Out");

  await card.press("Undo and refund");
  expect(card.part(STATUS).text).toBe("Undone. Everything was given back.");
  expect(played.sheet(GISAKU)).toMatchObject({
    influence: 4,
    takenOut: false,
    attributes: { body: { harm: 0 } },
  });
  expect(played.sheet(ANDO).takenOut).toBe(false);
});

test("the GM cancels a Conflict", async () => {
  const { card } = await atCard(await new Game().open(), "gm");
  await card.unfold("GM’s tools");
  await card.press("Cancel the Conflict");
  expect(card.part(STATUS).text).toBe("Cancelled. Nobody paid anything.");
});

test("physical dice, and retiring instead of being Taken Out", async () => {
  const played = await between({ [GISAKU]: null, [ANDO]: 1 });
  const typed = { type: "roll", actor: GISAKU, face: 6 };
  expect(await refusal(await join(played, "chris"), played, typed)).toMatch(
    /only the GM may use a physical die/,
  );
  played.world.options.physicalDice = true;
  const { tab, card } = await atCard(played, "chris");
  await card.press("6, rolled by Gisaku");
  expect(card.part(STATUS).text).toBe("Waiting for Ando to boost or pass.");
  await played.conflict("pass", ANDO);
  await card.press("Body (last die)");
  await card.press("Retire instead");
  await tab.agree("Retire instead");
  expect(played.sheet(GISAKU)).toMatchObject({
    retired: true,
    takenOut: false,
    attributes: { body: { harm: 0 } },
  });

  const hers = await atCard(played, "gm");
  expect(hers.card.text).toContain("Gisaku retires.");
  expect(await refusal(hers.tab, played, { type: "undo" })).toMatch(/Someone retired/);
});

test("a card that is changed in place is the same as one drawn afresh", async () => {
  for (const user of ["gm", "brian"]) {
    const played = await between({ [SHIMURA]: null, [GISAKU]: null, [GM]: null });
    await played.conflict("support", ANDO, { target: GISAKU });
    const { tab, card } = await atCard(played, user);
    const steps = [
      () => played.world.edit(SHIMURA, { "system.attributes.mind.harm": 1 }),
      ...[SHIMURA, GISAKU, GM].map((actor, index) => () => played.roll({ [actor]: [2, 4, 1][index] })),
      ...Array(3).fill(() => played.conflict("boost", SHIMURA, { with: "influence" })),
      () => played.world.edit(SHIMURA, { "system.influence": 9 }),
      () => played.conflict("boost", GISAKU, { with: "harm", attribute: "heart" }),
      () => played.conflict("pass", GM),
      () => played.conflict("endBidding"),
      () => played.conflict("pay", GISAKU, { influence: 1 }),
      () => played.conflict("undo"),
    ];
    for (const [index, step] of steps.entries()) {
      await step();
      await settled();
      const fresh = (await tab.message(played.card)).part(".spark-card");
      expect(card.element.isEqualNode(fresh.element), `${user}, step ${index}`).toBe(true);
    }
  }
});

test("words that the first die overtakes stay, with the reason", async () => {
  const played = await new Game().open();
  const { card, form } = await atCard(played, "brian");
  await card.press("Declare…");
  await form()
    .field(/happens if you win/)
    .type("I cut the rope");
  await played.between({ [GISAKU]: 3, [ANDO]: null });
  await settled();
  expect(form().text).toContain("The first die is rolled, so declarations and support are fixed.");
  expect(form().field(/happens if you win/).value).toBe("I cut the rope");
});

test("new words stay in their box when the stored ones change", async () => {
  const played = await between({ [SHIMURA]: null, [GISAKU]: null });
  const { card, form } = await atCard(played, "brian");
  const reword = (actor: string, text: string) => played.conflict("reword", actor, { text }).then(settled);
  await card.group("Shimura").unfold("More");
  await card.press("Change the wording…");
  const own = form().group("Shimura");
  const words = own.part("textarea");
  expect(document.activeElement).toBe(words.element);
  expect(words.value).toBe("I win");
  await words.type("I yield");
  await reword(SHIMURA, "While typing");
  expect([own.texts(WORDS), words.value]).toEqual([["While typing"], "I yield"]);

  words.element.blur();
  await reword(GISAKU, "Gisaku relents");
  expect(card.text).toContain("Gisaku relents");
  expect(words.value).toBe("I yield");
  await reword(SHIMURA, "The GM's words");
  expect([own.texts(WORDS), words.value]).toEqual([["The GM's words"], "I yield"]);
});

test("a card can't be made private", async () => {
  const played = await between({ [GISAKU]: null });
  const tab = await join(played, "gm");
  await fromUuidSync(played.card).update({ whisper: [game.user.id] });
  expect(fromUuidSync(played.card).whisper).toEqual([]);
  expect(tab.notices.join()).toContain("can’t be made private");
});

test("an Assistant GM goes on playing their PC", async () => {
  const played = new Game();
  await played.table("seat", { actor: SHIMURA });
  await played.table("goTo", { phase: "collaborating" });
  await (await played.open()).between({ [GISAKU]: null });
  const tab = await join(played, "brian");
  const promotion = { role: CONST.USER_ROLES.ASSISTANT, character: idOf("Shimura") };
  played.world.onChange("update", `User.${idOf("brian")}`, promotion);
  expect(game.user.isGM).toBe(true);
  const card = (await tab.open("table")).part(".spark-card");
  await declare(card, "I hold the bridge", "Body");
  expect(card.group("Shimura").text).toContain("I hold the bridge");
  expect(card.part(STATUS).text).toContain("Your move, Shimura");
});

test("a ready PC takes a dragged Talent into a Conflict with a Face", async () => {
  const [pc, face] = ["Kuroda Goro", "Kurosan, Shikura Commander"];
  const played = new Game(new MemoryWorld([]));
  await join(played, "gm");
  const pack = game.packs.get("spark-rpg.neonihon-actors");
  for (const name of ["NeoNihon", pc, face])
    await game.actors.importFromCompendium(pack, pack.index.getName(name)._id);
  const { uuid } = await game.actors.getName(pc).update({ [`ownership.${idOf("brian")}`]: 3 });
  await played.open();

  const his = await atCard(played, "brian");
  expect(game.actors.getName(face).limited).toBe(true);
  const talent = game.packs.get("spark-rpg.general-items").index.getName("Holding a Doorway");
  const sheet = await his.tab.sheet(uuid);
  await sheet.drop({ type: "Item", uuid: talent.uuid });
  await expect.poll(() => sheet.text).toContain("Holding a Doorway");
  await his.card.press("Declare…");
  for (const name of ["Firearms", "Holding a Doorway"]) await his.form().press(name);
  await declare(his.form(), "Nobody boards my crawler", "Body");

  const { card, form } = await atCard(played, "gm");
  await card.press("Declare…");
  await form()
    .field(/Speak as/)
    .choose(face);
  await form().press("Military Strategy");
  await declare(form(), "Sesi takes its crawler back", "Body");
  played.dice = [6, 4];
  await played.conflict("roll", uuid, {}, "brian");
  await card.press("Roll d8+3");
  await card.press("Pass");
  await played.conflict("pay", uuid, { influence: 1 }, "brian");
  await settled();
  expect(card.part(STATUS).text).toBe("Kuroda Goro wins.");
  expect(card.texts(SCORE)).toEqual(["11", "7"]);
  expect(played.view.sides[0]).toMatchObject({ die: 10, bonus: 5 });
  expect(played.sheet(uuid).influence).toBe(3);
});

test("a player stays out, an unopposed declaration takes someone out, and a wrong mark comes off", async () => {
  const played = await new Game().open();
  expect((await atCard(played, "chris")).card.text).toContain("a compromise costs nothing");
  await played.between({ [GM]: null });
  const away = { away: ["brian", "dave"] };
  expect((await (await join(played, "gm", away)).card()).text).toContain("Yet to have their say: Gisaku.");
  await (await atCard(played, "chris")).card.press("Stay out");

  const card = await (await join(played, "gm", away)).card();
  expect(card.text).toContain("Staying out: Gisaku. Everyone has had their say.");
  expect(card.reason("Let it happen")).toBeNull();
  await card.unfold("GM’s tools");
  await card.field("Who is Taken Out").choose("Ando");
  await card.press("Take out");
  await card.press("Bring back into play");
  expect((await atCard(played, "chris")).card.text).toContain("It cost nobody anything.");
  expect(played.sheet(ANDO).takenOut).toBe(false);
});

test("whoever joins during the bidding is told why they can't", async () => {
  const { tab, form } = await atCard(await between({ [GM]: 1, [ANDO]: 1 }), "chris");
  await (await tab.sheet(GISAKU)).press(/^Mind/);
  await tab.part(".sp-roll-window").press("Go to the Conflict");
  expect(form().text).toContain("declarations and support are fixed");
});

test("a Harm boost is taken back, and only its player is offered a PC's retirement", async () => {
  const played = await between({ [GM]: 1, [ANDO]: 1, [GISAKU]: 3 });
  const { card } = await atCard(played, "chris");
  const score = () => card.group("Gisaku").part(SCORE).text;
  await played.conflict("boost", GISAKU, { with: "harm", attribute: "heart" }, "chris");
  await settled();
  expect(score()).toBe("5");
  await card.press("Take back");
  expect(score()).toBe("3");

  await played.conflict("boost", GISAKU, { with: "harm", attribute: "body" }, "chris");
  await played.conflict("endBidding");
  await settled();
  expect(card.reason("Take back the last boost of Gisaku")).toBeNull();
  await card.press("Pay 1 Influence");
  expect(card.reason("Retire instead")).toBeNull();
  const hers = (await atCard(played, "gm")).card;
  expect(hers.text).toContain("Gisaku is Taken Out");
  expect(hers.buttons.join()).not.toContain("Retire instead");
});

test("a long escalation says what to do, and stays short", async () => {
  const played = await new Game().open();
  const { card, form } = await atCard(played, "gm", { away: ["brian", "chris", "dave"] });
  const odds = () => card.texts('[role="img"][aria-label^="Odds"]');
  const roll = async (gisaku: number, ando: number) => {
    await played.roll({ [GISAKU]: gisaku, [ANDO]: ando });
    await played.conflict("endBidding");
    await settled();
  };

  await played.conflict("declare", GISAKU, { text: "First words", attribute: "body" });
  await played.between({ [ANDO]: 3 });
  await played.roll({ [GISAKU]: 1 });
  await played.conflict("boost", GISAKU, { with: "harm" });
  await played.conflict("endBidding");
  await settled();
  expect(card.part(STATUS).text).toBe("Waiting for Gisaku to pick another Attribute.");
  expect(odds()).toHaveLength(0);
  await card.press("Pick another Attribute…");
  await form().part(".sp-attribute-picker .sp-d12").press();
  await form().press("Declare d12");
  expect(odds()).toHaveLength(1);

  for (const round of [2, 3, 4]) {
    await played.conflict("declare", GISAKU, { text: `Round ${round}`, attribute: "mind" });
    await roll(round === 4 ? 3 : 2, 2);
    const unfolded = card
      .group("Gisaku")
      .parts(WORDS)
      .filter(({ element }) => !element.closest("details"));
    if (round === 3) expect(unfolded.map(({ text }) => text)).toEqual(["Round 2", "Round 3"]);
  }
  const gisaku = form().group("Gisaku");
  await gisaku.unfold("More");
  await gisaku.field("declaration 1").enter("Gentler words");
  expect(gisaku.texts(WORDS)[0]).toBe("Gentler words reworded");

  // One winner's mix is not filled in for the next.
  await card.press("More Influence");
  expect(card.buttons).toContain("Pay this mix (1 of 8)");
  await played.conflict("reopen");
  await roll(1, 2);
  expect(card.group("Ando").buttons).toContain("Pay this mix (0 of 8)");
});

test("a chat export tells the Conflict, and users' words stay text in it", async () => {
  const played = await new Game().open();
  const words = "<b>I</b> & [[1d6]] @UUID[Actor.x]";
  await played.conflict("declare", SHIMURA, { text: words, attribute: "mind" });
  await played.between({ [GISAKU]: 2 });
  await played.roll({ [SHIMURA]: 5 });
  await played.conflict("pass", GISAKU);
  await join(played, "gm");
  await played.conflict("pay", SHIMURA, { influence: 1 });
  const exported = await fromUuidSync(played.card).export();
  const lines = [
    `Shimura declares: ${words}`,
    "Shimura scores 5.",
    "Gisaku declares: I win",
    "Gisaku scores 2.",
    "Shimura wins.",
    "Shimura paid 1 Influence.",
  ];
  for (const line of lines) expect(exported).toContain(line);
});

test("renderCard fires once for each copy of a plain roll", async () => {
  await join(new Game(), "gm");
  const hook = Hooks.on("spark-rpg.renderCard", ({ type }, card) => card.append(`Added to a ${type}.`));
  const message = await new Roll("1d6").toMessage({ type: "roll", system: { attribute: "mind", die: 6 } });
  const { textContent } = await message.renderHTML();
  Hooks.off("spark-rpg.renderCard", hook);
  expect(textContent.match(/Added[^.]*/g)).toEqual(["Added to a roll"]);
});
