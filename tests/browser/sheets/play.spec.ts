import {
  button,
  drop,
  expect,
  idOf,
  loadDice,
  notice,
  openSheet,
  previewOnly,
  ready,
  systemOf,
  test,
  update,
  uuid,
} from "../support";

/** A player's sheet of a PC that has nothing filled in. */
async function newcomer(world) {
  const [gm, brian] = await world.guideTable(1);
  await gm.evaluate(async () => {
    const ownership = { [game.users.getName("Player 1").id]: 3 };
    await Actor.create({ name: "Newcomer", type: "pc", ownership });
  });
  await brian.waitForFunction(() => game.actors.getName("Newcomer"));
  return { gm, brian, sheet: await openSheet(brian, "Newcomer") };
}

const itemsOf = (page, name: string) =>
  page.evaluate((it) => game.actors.getName(it).items.map(({ name, system }) => [name, system.scope]), name);

test("a new PC says what is left, and is filled in on the sheet @both", async ({ world }) => {
  const { gm, brian, sheet } = await newcomer(world);
  const left = sheet.locator(".sp-banner");
  await expect(left).toHaveText(/Left to assign: Beliefs: 3\s*Attribute levels: 7\s*Talents: 7/);

  await button(sheet, "Make Heart a d10").click();
  await button(sheet, "Add a Belief").click();
  await expect(sheet.getByRole("textbox", { name: "Belief" })).toBeFocused();
  await brian.keyboard.type("Wind is free\n");
  await button(sheet.getByRole("group", { name: "Common" }), "Add a Talent").click();
  await expect(sheet.getByRole("textbox", { name: "Talent" })).toBeFocused();
  await brian.keyboard.type("Sailing\n");
  await expect(left).toHaveText(/Beliefs: 2\s*Attribute levels: 4\s*Talents: 6/);
  await expect
    .poll(() => itemsOf(gm, "Newcomer"))
    .toEqual([
      ["Wind is free", undefined],
      ["Sailing", "common"],
    ]);
});

test("a new PC's sheet takes a Talent, Harm and Influence", async ({ world }) => {
  const { gm, brian, sheet } = await newcomer(world);

  await test.step("a dropped Talent is added once", async () => {
    const kites = { name: "Kites", type: "talent", system: { scope: "deep" }, ownership: { default: 2 } };
    const talent = await gm.evaluate(async (data) => (await Item.create(data)).uuid, kites);
    await brian.waitForFunction(() => game.items.size === 1);
    await drop(sheet, { type: "Item", uuid: talent });
    await expect(sheet.locator(".sp-banner")).toContainText("Talents: 6");
    await drop(sheet, { type: "Item", uuid: talent });
    await expect(notice(brian)).toHaveText("Newcomer already has “Kites”.");
    await expect.poll(() => itemsOf(gm, "Newcomer")).toEqual([["Kites", "deep"]]);
  });

  await test.step("a click on a die marks Harm, and another heals it", async () => {
    await button(sheet, "Make Heart a d10").click();
    await button(sheet, "Done").click();
    await button(sheet, "Harm on the Heart d8").click();
    await expect(button(sheet, /^Heart/)).toContainText("d6");
    await button(sheet, "Harm on the Heart d8").click();
    await expect(button(sheet, /^Heart/)).toContainText("d8");
    await expect
      .poll(() => systemOf(gm, "Newcomer"))
      .toMatchObject({ attributes: { heart: { level: 4, harm: 1 } } });
  });

  await test.step("each of three quick clicks gains Influence", async () => {
    await button(sheet, "Gain 1 Influence").click({ clickCount: 3 });
    await expect(sheet.getByRole("spinbutton", { name: "Influence" })).toHaveValue("3");
    await expect.poll(() => systemOf(gm, "Newcomer")).toMatchObject({ influence: 3 });
  });
});

test("a Faction's Face is stored with its name", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await gm.evaluate(async () => {
    await (await Item.create({ name: "Saika", type: "faction" })).sheet.render({ force: true });
  });
  await gm.locator(".sp-item-sheet select").selectOption("Kikuchiyo the Cruel");
  await expect
    .poll(() => gm.evaluate(() => game.items.getName("Saika").toObject().system))
    .toMatchObject({ face: uuid("Kikuchiyo the Cruel"), faceName: "Kikuchiyo the Cruel" });
});

test("a half-typed Belief and notes survive the GM's gift of Influence @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const sheet = await openSheet(brian, "Shimura");
  await button(sheet.locator(".sp-sheet-tools"), "Edit").click();
  const belief = sheet.getByRole("textbox", { name: "Belief" }).first();
  await belief.fill("Fear is teacher");
  for (let times = 0; times < 7; times++) await brian.keyboard.press("ArrowLeft");
  await update(gm, "Shimura", { "system.influence": 5 });
  await expect(sheet.getByRole("spinbutton", { name: "Influence" })).toHaveValue("5");
  await brian.keyboard.type("a ");
  await expect(belief).toHaveValue("Fear is a teacher");

  await sheet.locator("prose-mirror button.toggle").click();
  await brian.keyboard.type("Owes Gisaku");
  await update(gm, "Shimura", { "system.influence": 6 });
  await expect(sheet.getByRole("spinbutton", { name: "Influence" })).toHaveValue("6");
  await brian.keyboard.type(" a horse");
  await button(sheet.locator("prose-mirror"), "Save").click();
  await expect
    .poll(() => systemOf(gm, "Shimura"))
    .toMatchObject({ influence: 6, notes: expect.stringContaining("Owes Gisaku a horse") });
  expect(await gm.evaluate(() => game.actors.getName("Shimura").itemTypes.belief[0].name)).toBe(
    "Fear is a teacher",
  );
});

test("plain rolls need no GM, and keep their privacy @both", async ({ world }) => {
  const [gm, brian, chris] = await world.guideTable(2);
  const sheet = await openSheet(brian, "Shimura");
  const roll = async (...choices: string[]) => {
    await button(sheet, /^Mind/).click();
    for (const name of [...choices, "Just roll"])
      await button(brian.locator(".sp-roll-window"), name).click();
  };
  const message = (page, index) => page.locator("#chat .chat-message").nth(index);
  await loadDice(brian, [5, 5, 4]);

  await roll("Blind");
  await expect(message(gm, 0).locator(".sp-roll-summary > strong")).toHaveText("5");
  await roll("Private");
  for (const page of [gm, brian])
    await expect(message(page, 1).locator(".sp-roll-summary > strong")).toHaveText("5");
  for (const hidden of [message(brian, 0), message(chris, 0), message(chris, 1)]) {
    await expect(hidden.locator(".message-content")).toHaveText(/^[?\s]+$/);
    await expect(hidden.locator(".sp-die")).toHaveCount(0);
  }

  await world.leave(gm);
  await roll("Military", "Literature", "Haiku");
  await expect(message(chris, 2)).toContainText(/Literature \+1\s*Haiku \+3/);
  await expect(message(chris, 2).locator(".sp-roll-summary > strong")).toHaveText("8");
});

test("every input of every sheet is kept over a reload", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  await update(gm, "Ando", { "system.history": [{ question: "Who?", answer: "Them" }] });
  await gm.evaluate(async (setting) => {
    const faction = { name: "Guild", type: "faction", system: { agendas: ["Trade"] } };
    await fromUuidSync(setting).createEmbeddedDocuments("Item", [faction]);
  }, uuid("NeoNihon"));
  const odd = (index: number) => `Jo "Ash" O'Neil & <b>Co</b> ${index}`;
  const uuids = ["Ando", "NeoNihon", "Kikuchiyo the Cruel", "Suki"].map(uuid);
  uuids.push(await gm.evaluate(() => game.actors.getName("NeoNihon").itemTypes.faction[0].uuid));

  async function fields(target: string) {
    const id = await gm.evaluate(
      async (it) => (await fromUuidSync(it).sheet.render({ force: true })).id,
      target,
    );
    const sheet = gm.locator(`[id="${id}"]`);
    if (!target.includes("Item")) await button(sheet.locator(".sp-sheet-tools"), "Edit").click();
    await expect(sheet.getByRole("textbox", { name: "Name" })).toBeVisible();
    return sheet.locator(":is(input, textarea)[data-path]");
  }
  const values = (all) =>
    all.evaluateAll((list) => list.map((it) => (it.type === "checkbox" ? it.checked : it.value)));

  for (const target of uuids) {
    const all = await fields(target);
    const typed = [];
    for (const [index, field] of (await all.all()).entries()) {
      const type = await field.getAttribute("type");
      typed.push(type === "checkbox" ? true : type === "number" ? "9" : odd(index));
      await (type === "checkbox" ? field.check() : field.fill(typed[index]));
      await field.blur();
    }
    // Saves land in order, so the last one vouches for the rest.
    await expect
      .poll(() => all.last().evaluate((it) => (it.type === "checkbox" ? it.defaultChecked : it.defaultValue)))
      .toBe(typed.at(-1));
    await gm.reload().then(() => ready(gm));
    expect(await values(await fields(target))).toEqual(typed);
    await gm.keyboard.press("Escape");
  }
});

test("an Attribute dragged to the hotbar opens its roll", async ({ world }) => {
  previewOnly();
  const [brian] = await world.from("guide", ["Player 1"]);
  const slot = brian.locator('#hotbar [data-slot="1"]');
  await button(await openSheet(brian, "Shimura"), /^Body/).dragTo(slot);
  await expect(slot).toHaveAccessibleName("Shimura: Body");
  await slot.click();
  await expect(button(brian.locator(".sp-roll-window"), "Just roll d10")).toBeVisible();
});

test("unlinked tokens keep their own changes, and a PC's token is its sheet", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const seen = await gm.evaluate(async ([suki, ando]) => {
    const scene = await Scene.create({ name: "Village" });
    const tokenOf = (id) => ({ ...game.actors.get(id).toObject().prototypeToken, actorId: id });
    const [first, second, linked] = await scene.createEmbeddedDocuments(
      "Token",
      [suki, suki, ando].map(tokenOf),
    );
    await first.actor.update({ "system.strengths": ["Fury"] });
    await linked.actor.update({ "system.attributes.mind.harm": 1 });

    const { conflict } = game.system.api;
    const card = await conflict.open();
    const declaration = { text: "Suki fights", attribute: "spark", npc: first.actor.uuid, strengths: [0] };
    await conflict.send(card, { type: "declare", actor: linked.actor.uuid, ...declaration });
    return {
      strengths: [first.actor, second.actor, game.actors.get(suki)].map(({ system }) => system.strengths[0]),
      harm: game.actors.get(ando).system.attributes.mind.harm,
      onCard: game.messages.get(card).system.sides[0].strengths,
    };
  }, ["Suki", "Ando"].map(idOf));
  expect(seen).toEqual({ strengths: ["Fury", "Stubborn hope", "Stubborn hope"], harm: 1, onCard: ["Fury"] });
});

test("every control of a crowded sheet is in reach in a low window", async ({ world }) => {
  const [gm] = await world.guideTable(0, { viewport: { width: 1366, height: 768 } });
  const sheet = await openSheet(gm, "Ando");
  await gm.evaluate(async () => {
    const ando = game.actors.getName("Ando");
    await ando.createEmbeddedDocuments(
      "Item",
      [1, 2, 3, 4, 5].map((count) => ({ name: `Extra ${count}`, type: "talent" })),
    );
    ando.sheet.setPosition({ height: 400 });
  });
  await expect(sheet.locator(".sp-talents [data-item-id]")).toHaveCount(12);
  const hidden = await sheet.locator(".window-content :is(button, input)").evaluateAll((controls) =>
    controls
      .filter((control) => {
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map(({ outerHTML }) => outerHTML),
  );
  expect(hidden).toEqual([]);
});
