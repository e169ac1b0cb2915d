import type { Locator } from "@playwright/test";
import {
  button,
  closeWindows,
  expect,
  expectAccessible,
  idOf,
  loadDice,
  openSheet,
  pressDisabled,
  systemOf,
  test,
  update,
  uuid,
} from "../support";
import { cardIn, cardWindow, openConflict, status } from "../support/card";
import { openTable, sendTable, statusAt, tableOf } from "../support/table";

test("axe finds nothing in any sheet", async ({ world }) => {
  const [gm] = await world.from("factions");
  await update(gm, "Ando", {
    "system.attributes.body.harm": 1,
    "system.takenOut": true,
    "system.history": [{ question: "Who?" }],
  });
  const check = async () => {
    await expectAccessible(gm);
    await closeWindows(gm);
  };
  /** Side by side, so that no window hides another from axe. */
  const spread = () =>
    gm.evaluate(() => {
      const open = [...foundry.applications.instances.values()].filter(({ element }) =>
        element?.matches(".spark"),
      );
      const width = innerWidth / open.length;
      open.forEach((window, index) =>
        window.setPosition({ left: index * width, top: 0, width, height: innerHeight }),
      );
    });
  await gm.setViewportSize({ width: 2400, height: 1400 });
  for (const isUnlocked of [false, true]) {
    for (const name of ["Ando", "NeoNihon", "Kikuchiyo the Cruel", "Suki"]) {
      const sheet = await openSheet(gm, name);
      if (isUnlocked) await button(sheet.locator(".sp-sheet-tools"), "Edit").click();
    }
    await spread();
    await check();
  }
  await gm.evaluate(async (ando) => {
    const items = [...fromUuidSync(ando).items, ...game.actors.getName("NeoNihon").items];
    for (const type of ["talent", "belief", "faction"])
      await items.find((item) => item.type === type).sheet.render({ force: true });
    await game.system.api.openRoll(ando, "mind");
  }, uuid("Ando"));
  await spread();
  await check();
});

test("axe finds nothing in any phase of the card or the Table, in French too", async ({ world }) => {
  test.slow();
  const [gm] = await world.from("factions", ["Gamemaster"], {
    lang: "fr",
    viewport: { width: 1900, height: 2400 },
  });
  await update(gm, "Shimura", { "system.influence": 12 });
  await openTable(gm);
  const conflict = await openConflict(gm);
  await gm.keyboard.press("Shift+X");
  await expect(cardWindow(gm)).toBeVisible();
  await cardWindow(gm).locator("textarea").fill("L’orage éclate");
  await button(cardWindow(gm), /^Cœur/).click();
  await button(cardWindow(gm), "Déclarer d10+3").click();

  const table = (type: string, fields?: object) => sendTable(gm, type, fields);
  const steps = [
    async () => {
      await conflict.between({ Shimura: null, Gisaku: null });
      await table("goTo", { phase: "framing" });
      await loadDice(gm, [4, 3, 2, 1]);
      await table("rollFraming");
    },
    async () => {
      for (const name of ["NeoNihon", "Shimura", "Gisaku"])
        await conflict.send(gm, "roll", name, { face: name === "NeoNihon" ? 1 : 6 });
      for (const part of ["platform", "tilt", "question"]) await table("write", { part, text: "Ici" });
    },
    async () => {
      await conflict.send(gm, "endBidding");
      for (const [name, face] of [
        ["Shimura", 1],
        ["Gisaku", 2],
      ])
        await conflict.send(gm, "roll", name, { face });
      await conflict.send(gm, "endBidding");
      await table("goTo", { phase: "closing" });
      await table("claim", { actor: uuid("Ando"), belief: idOf("Belief1") });
      await button(tableOf(gm), "Corriger").click();
    },
    async () => {
      await conflict.send(gm, "pay", "Gisaku", { influence: 1, harm: { body: 1 } });
      await table("endScene");
      await table("goTo", { phase: "reflecting" });
      await table("inspire", { actor: uuid("Shimura"), target: uuid("Ando") });
    },
    async () => {
      await table("nextEpisode");
      await loadDice(gm, [3, 2, 1]);
      await table("rollAdvancing");
      await button(tableOf(gm), "Vue compacte").click();
    },
  ];
  for (const step of steps) {
    await step();
    await gm.evaluate(() => {
      for (const fold of document.querySelectorAll(".application.spark details")) fold.open = true;
      // Tall enough not to scroll, since axe takes what passes under the sticky bar for a target that is too small.
      foundry.applications.instances.get("spark-table").setPosition({ top: 0, height: innerHeight });
    });
    // The notices pile up in the chat, so they are checked once, at the end.
    await expectAccessible(gm, step === steps.at(-1) ? ".spark" : "#spark-table, #chat .spark-card");
    expect((await gm.locator(".spark").allInnerTexts()).join()).not.toMatch(
      /SPARK\.|Waiting|Your move|Harm|undefined/,
    );
  }
});

test("a whole episode by keyboard, with each turn announced", async ({ world }) => {
  const [gm] = await world.guideTable(0, { viewport: { width: 1366, height: 768 } });
  for (const name of ["Gisaku", "Ando"]) await sendTable(gm, "unseat", { actor: uuid(name) });
  /** Presses Tab until the focus is on a control, then types. */
  async function use(control: Locator, keys = "\n") {
    await expect(control).toBeEnabled();
    // Looking after each press would take longer than all the rest, so presses past the control do nothing.
    const way = await control.evaluateHandle((target) => {
      const isThere = () => target === document.activeElement;
      const stop = (event) => isThere() && (event.preventDefault(), event.stopImmediatePropagation());
      addEventListener("keydown", stop, true);
      const arrive = () => isThere() && (removeEventListener("keydown", stop, true), true);
      return { arrive, isBack: Boolean(target.compareDocumentPosition(document.activeElement) & 4) };
    });
    const key = (await way.evaluate(({ isBack }) => isBack)) ? "Shift+Tab" : "Tab";
    for (let presses = 0; !(await way.evaluate(({ arrive }) => arrive())); presses += 3) {
      expect(presses).toBeLessThan(90);
      for (let times = 0; times < 3; times++) await gm.keyboard.press(key);
    }
    await gm.keyboard.type(keys);
  }
  const onTable = (name: string) => use(button(tableOf(gm), name).first());
  const heard = (text: string) => expect(gm.getByRole("status").filter({ hasText: text })).toHaveCount(1);

  await gm.keyboard.press("Shift+B");
  await loadDice(gm, [6, 2, 5, 1]);
  await onTable("Frame the first scene");
  await onTable("Roll to frame the scene");
  await heard("Your move, GM: pick");
  await onTable("Pick the Platform");
  await use(tableOf(gm).getByRole("textbox", { name: "Platform" }), "Words\n");
  await heard("Waiting for Shimura to pick");
  await onTable("Pick the Tilt");
  for (const name of ["Tilt", "Question"]) await use(tableOf(gm).getByRole("textbox", { name }), "Words\n");

  await onTable("We are in Conflict");
  const card = cardWindow(gm);
  for (const [name, text] of [
    ["N", "It rains"],
    ["S", "It clears"],
  ]) {
    await use(card.getByLabel("Speak as"), name);
    await use(card.getByLabel(/happens if you win/), text);
    await use(button(card, /^Mind/), " ");
    await use(button(card, /^Declare d/));
    await expect(card.locator(".sp-side-words", { hasText: text })).toBeVisible();
  }
  await heard("Your move, GM: roll");
  for (const name of ["Roll d8+3", /^Roll d6$/, "Pass", "Pay 1 Influence"]) await use(button(card, name));
  await heard("NeoNihon wins.");

  for (const name of [
    "And we move on",
    "Confirmed: Emotions",
    "End the scene",
    "End the episode",
    "Start the next episode",
  ])
    await onTable(name);
  await expect(statusAt(gm)).toContainText("roll for the players");
  expect((await systemOf(gm, "Shimura")).influence).toBe(5);
});

test("a tablet plays by touch, and reduced motion stills the odds bar", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const conflict = await openConflict(gm);
  await conflict.between({ Gisaku: null, Ando: null });
  await closeWindows(gm);
  const brian = await world.join("Player 1", { viewport: { width: 1024, height: 768 }, hasTouch: true });
  const sheet = await openSheet(brian, "Shimura");
  await button(sheet, "Harm on the Body d10").tap();
  await expect(button(sheet, /^Body/)).toContainText("d8");
  await closeWindows(brian);
  await button(cardIn(brian), "Declare…").tap();
  await pressDisabled(button(cardWindow(brian), "Declare"), "tap");
  await expect(brian.locator("#notifications")).toContainText("Say what happens if you win.");
  await closeWindows(brian);
  await button(cardIn(brian), "Support").first().tap();
  await expect(status(cardIn(brian))).toContainText("Waiting for Gisaku and Ando");

  const transition = () =>
    cardIn(brian)
      .locator(".sp-odds-bar > span")
      .first()
      .evaluate((it) => getComputedStyle(it).transitionDuration);
  expect(await transition()).toBe("0s");
  await brian.emulateMedia({ reducedMotion: "no-preference" });
  expect(await transition()).toBe("0.4s");
  const box = await (await openTable(brian)).boundingBox();
  expect([box.x >= 0, box.x + box.width <= 1024, box.y + box.height <= 768]).toEqual([true, true, true]);
  expect(
    await tableOf(brian)
      .locator(".sp-table-body")
      .evaluate((it) => it.scrollWidth - it.clientWidth),
  ).toBe(0);
});
