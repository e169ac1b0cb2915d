<<<<<<< Updated upstream
import { button, expect, openSheet, systemOf, test, update, uuid } from "../support";
import {
  cardIn,
  cardWindow,
  closeWindow,
  odds,
  openConflict,
  scoreOf,
  side,
  status,
  wordsIn,
} from "../support/card";

test("staying out, a late arrival, and clicks that are taken back", async ({ world }) => {
  const [gm, chris] = await world.from("guide", ["Gamemaster", "Player 2"]);
  const conflict = await openConflict(gm);
  const [hers, his] = [cardIn(gm), cardIn(chris)];

  await test.step("an unopposed declaration takes someone out, and a wrong mark comes off", async () => {
    await expect(his).toContainText("a compromise costs nothing");
    await conflict.between({ NeoNihon: null });
    await expect(hers).toContainText("Yet to have their say: Gisaku.");
    await button(his, "Stay out").click();
    await expect(hers).toContainText("Staying out: Gisaku. Everyone has had their say.");
    await expect(button(hers, "Let it happen")).toBeVisible();
    await hers.getByText("GM’s tools").click();
    await hers.getByLabel(/Who is Taken Out/).selectOption("Ando");
    await button(hers, "Take out").click();
    await button(hers, "Bring back into play").click();
    await expect(his).toContainText("It cost nobody anything.");
    await expect.poll(async () => (await systemOf(gm, "Ando")).takenOut).toBe(false);
  });

  const second = await openConflict(gm);
  await test.step("whoever joins during the bidding is told why they can't", async () => {
    await second.between({ NeoNihon: 1, Ando: 1 });
    await button(await openSheet(chris, "Gisaku"), /^Mind/).click();
    await button(chris.locator(".sp-roll-window"), "Go to the Conflict").click();
    await expect(cardWindow(chris)).toContainText("declarations and support are fixed");
    await second.send(gm, "reopen");
    await second.between({ Gisaku: 3 });
    for (const name of ["NeoNihon", "Ando"]) await second.send(gm, "roll", name, { face: 1 });
  });

  await test.step("a Harm boost is taken back", async () => {
    await button(cardWindow(chris), "Heart d8 → d6").click();
    await expect(scoreOf(hers, "Gisaku")).toHaveText("5");
    await button(cardWindow(chris), "Take back").click();
    await expect(scoreOf(hers, "Gisaku")).toHaveText("3");
  });

  await test.step("only its player is offered a PC's retirement", async () => {
    await button(cardWindow(chris), "Body (last die)").click();
    await expect(scoreOf(hers, "Gisaku")).toHaveText("5");
    await second.send(gm, "endBidding");
    await expect(button(cardWindow(chris), "Take back the last boost of Gisaku")).toBeVisible();
    await button(cardWindow(chris), "Pay 1 Influence").click();
    await expect(button(his, "Retire instead")).toBeVisible();
    await expect(hers).toContainText("Gisaku is Taken Out");
    await expect(button(hers, "Retire instead")).toHaveCount(0);
  });
  const sounds = await chris.evaluate(() => playedSounds.map(({ src }) => src));
  expect(sounds).toEqual(Array(5).fill("sounds/dice.wav"));
});

test("a long escalation says what to do, and stays short", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const conflict = await openConflict(gm);
  const card = cardIn(gm);
  const roll = async (gisaku: number, ando: number) => {
    await conflict.send(gm, "roll", "Gisaku", { face: gisaku });
    await conflict.send(gm, "roll", "Ando", { face: ando });
    await conflict.send(gm, "endBidding");
  };

  await test.step("a tie by a filled d4 asks for another Attribute", async () => {
    await conflict.send(gm, "declare", "Gisaku", { text: "First words", attribute: "body" });
    await conflict.between({ Ando: 3 });
    await conflict.send(gm, "roll", "Gisaku", { face: 1 });
    await conflict.send(gm, "boost", "Gisaku", { with: "harm" });
    await conflict.send(gm, "endBidding");
    await expect(status(card)).toHaveText("Waiting for Gisaku to pick another Attribute.");
    await expect(odds(card)).toHaveCount(0);
    await button(card, "Pick another Attribute…").click();
    await cardWindow(gm).locator(".sp-attribute-picker button:has(.sp-d12)").click();
    await button(cardWindow(gm), "Declare d12").click();
    await expect(odds(card)).toBeVisible();
  });

  await test.step("earlier rounds fold away, and any of their words can be changed", async () => {
    for (const round of [2, 3, 4]) {
      await conflict.send(gm, "declare", "Gisaku", { text: `Round ${round}`, attribute: "mind" });
      await roll(round === 4 ? 3 : 2, 2);
      if (round === 3)
        await expect(wordsIn(side(card, "Gisaku")).filter({ visible: true })).toHaveText([
          "Round 2",
          "Round 3",
        ]);
    }
    const gisaku = side(cardWindow(gm), "Gisaku");
    await gisaku.getByText("More", { exact: true }).click();
    await gisaku.getByLabel("declaration 1").fill("Gentler words");
    await gm.keyboard.press("Enter");
    await expect(wordsIn(gisaku).first()).toHaveText("Gentler words reworded");
    await closeWindow(gm);
  });

  await test.step("one winner's mix is not filled in for the next", async () => {
    await button(card, "More Influence").click();
    await expect(button(card, "Pay this mix (1 of 8)")).toBeVisible();
    await conflict.send(gm, "reopen");
    await roll(1, 2);
    await expect(button(side(card, "Ando"), "Pay this mix (0 of 8)")).toBeVisible();
  });

  await test.step("no name pushes its way out of the card, or turns a sentence round", async () => {
    await update(gm, "Gisaku", { name: "W".repeat(50) });
    await update(gm, "Ando", { name: "אביגיל" });
    await expect(status(card)).toContainText("\u2068אביגיל\u2069, to pay 8");
    expect(await card.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
});
=======
import { expect, test, update, uuid } from "../support";
import { cardIn, openConflict, side } from "../support/card";
>>>>>>> Stashed changes

test("a card shows a player no more of an NPC than Foundry does @both", async ({ world }) => {
  const [gm, brian] = await world.guideTable(1);
  const FACE = "Kikuchiyo the Cruel";
  await update(gm, FACE, { "ownership.default": 0, "system.strengths": ["Poison"] });
  const conflict = await openConflict(gm);
  const speak = (npc: string) =>
    conflict.send(gm, "declare", "NeoNihon", { text: "Yield", attribute: "mind", npc, strengths: [0] });
  const shown = async () =>
    [
      await cardIn(brian).innerHTML(),
      await brian.evaluate((id) => game.messages.get(id).content, conflict.id),
    ].join();

  await speak(uuid(FACE));
  await expect(side(cardIn(gm), FACE)).toContainText("Poison");
  await expect(side(cardIn(brian), "Someone")).toContainText("A Strength");
  expect(await shown()).not.toMatch(/kikuchiyo|Poison/i);

  const token = await gm.evaluate(async (name) => {
    const scene = await Scene.create({ name: "Village" });
    const disguise = {
      name: "A pilgrim",
      displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      actorId: game.actors.getName(name).id,
    };
    const [made] = await scene.createEmbeddedDocuments("Token", [disguise]);
    return { uuid: made.uuid, actor: made.actor.uuid };
  }, FACE);
  const change = (changes: object) =>
    gm.evaluate(async ([at, data]) => void (await fromUuidSync(at).update(data)), [token.uuid, changes]);
  await speak(token.actor);
  await expect(side(cardIn(brian), "A pilgrim")).toBeVisible();
  expect(await shown()).not.toMatch(/kikuchiyo|Poison/i);

  await test.step("a token's movement redraws nothing, and hiding it does", async () => {
    await brian.evaluate(() => {
      const { format } = game.i18n;
      globalThis.drawings = 0;
      game.i18n.format = function (key, data) {
        if (key === "SPARK.Conflict.Round") globalThis.drawings += 1;
        return format.call(this, key, data);
      };
    });
    await change({ x: 300 });
    await brian.waitForFunction((at) => fromUuidSync(at).x === 300, token.uuid);
    expect(await brian.evaluate(() => globalThis.drawings)).toBe(0);
    await change({ hidden: true });
    await expect.poll(shown).not.toContain("pilgrim");
    expect(await brian.evaluate(() => globalThis.drawings)).toBeGreaterThan(0);
  });
});
