import { button, expect, idOf, loadDice, openSheet, previewOnly, systemOf, test, update } from "../support";

test("a half-typed Belief and notes survive the GM's gift of Influence", async ({ world }) => {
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

test("plain rolls keep their privacy @both", async ({ world }) => {
  const [gm, brian, chris] = await world.guideTable(2);
  const sheet = await openSheet(brian, "Shimura");
  const roll = async (...choices: string[]) => {
    await button(sheet, /^Mind/).click();
    for (const name of [...choices, "Just roll"])
      await button(brian.locator(".sp-roll-window"), name).click();
  };
  const message = (page, index) => page.locator("#chat .chat-message").nth(index);
  await loadDice(brian, [5, 5]);

  await roll("Blind");
  await expect(message(gm, 0).locator(".sp-roll-summary > strong")).toHaveText("5");
  await roll("Private");
  for (const page of [gm, brian])
    await expect(message(page, 1).locator(".sp-roll-summary > strong")).toHaveText("5");
  for (const hidden of [message(brian, 0), message(chris, 0), message(chris, 1)]) {
    await expect(hidden.locator(".message-content")).toHaveText(/^[?\s]+$/);
    await expect(hidden.locator(".sp-die")).toHaveCount(0);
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
