import type { Locator } from "@playwright/test";
import { button, expect, expectAccessible, systemOf, test } from "../support";
import { saved } from "../support/files";
import { fillMap } from "../support/map";

const MARKUP = `<img src=x onerror="alert(1)">`;

async function drag(from: Locator, to: { x: number; y: number }) {
  await from.hover();
  const { mouse } = from.page();
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 3 });
  await mouse.up();
}

test("the map is tied by the GM, dragged by a player, and exported", async ({ world }) => {
  const [gm, player] = await world.from("factions", ["Gamemaster", "Player 1"], { collapsed: true });
  await gm.evaluate(async (name) => {
    await game.actors.getName("NeoNihon").items.getName("Guild").update({ name });
    await game.system.api.map.open();
  }, MARKUP);
  await player.evaluate(() => game.system.api.map.open());
  const [his, theirs] = [gm, player].map((page) => page.locator("#spark-map"));

  // The GM draws a tie from one card's handle to another card.
  const target = await button(his, MARKUP).boundingBox();
  await drag(button(his, /^Saika/).locator(".sp-map-handle"), { x: target.x + 60, y: target.y + 60 });
  await his.getByLabel("What ties them").fill("<b>robs</b>");
  await expectAccessible(gm);
  await gm.keyboard.press("Enter");
  await expect(theirs.locator(".sp-map-label text")).toHaveText("<b>robs</b>");
  await expect(theirs.locator(".is-tie polygon")).toHaveCount(1);

  // A card that a player drags, or moves by keyboard, moves for the GM, and the other card stays.
  const places = () =>
    his.locator("[data-node]").evaluateAll((all) => all.map((it) => it.getAttribute("transform")));
  await expect(his.locator(".sp-map-label text")).toHaveText("<b>robs</b>");
  const [saika, other] = await places();
  await drag(button(theirs, /^Saika/), { x: 400, y: 250 });
  await expect.poll(places).toEqual([expect.not.stringContaining(saika), other]);
  const [dropped] = (await systemOf(gm, "NeoNihon")).map.places;
  await expect(button(theirs, /^Saika/)).toHaveAttribute("transform", (await places())[0]);
  await button(theirs, /^Saika/).press("ArrowDown");
  await expect.poll(async () => (await systemOf(gm, "NeoNihon")).map.places[0].y).toBe(dropped.y + 24);

  const file = await player.evaluate(
    (svg) => {
      const root = new DOMParser().parseFromString(svg, "image/svg+xml");
      return {
        words: root.documentElement.textContent,
        strays: root.querySelectorAll("parsererror, img, i, [onerror]").length,
        links: [
          ...new Set([...root.querySelectorAll("image")].map((it) => it.getAttribute("href").slice(0, 11))),
        ],
        usesTheme: svg.includes("var("),
      };
    },
    await saved(button(theirs, "Save as SVG")),
  );
  expect(file).toEqual({
    words: expect.stringContaining(MARKUP),
    strays: 0,
    links: ["data:image/"],
    usesTheme: false,
  });
});

test("the map's form loses no words, its text fits, and what is hidden is marked or left out", async ({
  world,
}) => {
  const [gm] = await world.guideTable(0);
  await fillMap(gm, 5, 2);
  await gm.evaluate(async () => {
    const setting = game.actors.getName("NeoNihon");
    const [first, , third, fourth, fifth] = setting.itemTypes.faction;
    const spy = await Actor.create({ name: "Secret spy", type: "face", ownership: { default: 0 } });
    await third.update({ name: "בית שלישי 3", "system.face": spy.uuid, "system.faceName": spy.name });
    await fourth.update({
      name: "Wǔ".repeat(25),
      system: { face: "Actor.0000000000000000", faceName: "Hana" },
    });
    await fifth.update({ name: "Secret cult", "system.hidden": true });
    await setting.update({ "system.prep.ties": [{ from: first.id, to: fourth.id, text: "Secret pact" }] });
    await game.system.api.map.open();
  });
  const map = gm.locator("#spark-map");
  await expect(button(map, /^Wǔ/)).toContainText("(deleted) Hana");
  await expect(button(map, /בית/)).toContainText("(hidden) Secret spy");
  await expect(button(map, "Secret cult. Hidden")).toBeVisible();
  await expect(map.locator(".sp-map-label.is-hidden")).toContainText("Secret pact");

  // One end of "House 1 secretly funds House 2" is changed, to a pair that has a tie.
  await map.locator(".sp-map-label", { hasText: "secretly funds" }).click();
  await map.getByLabel("From").selectOption({ index: 2 });
  await expect(map.getByRole("status")).toContainText(
    "replaces “House 2 and \u2068בית שלישי 3\u2069 are fighting",
  );
  await expect(map.getByLabel("What ties them")).toHaveValue("secretly funds");
  await map.getByLabel("What ties them").fill("openly funds");
  await map.getByLabel("From").selectOption({ index: 3 });
  await expect(button(map, "Make the tie")).toBeVisible();
  await expect(map.getByLabel("What ties them")).toHaveValue("openly funds");

  // The file is opened where the system's fonts are not.
  const svg = await saved(button(map, "Save as SVG"));
  expect(svg).not.toContain("Secret");
  const file = await gm.context().newPage();
  await file.setContent(svg);
  const loaded = await file.evaluate(
    async () => (await document.fonts.load("700 1em 'Spark Alegreya'", "Wǔ")).length,
  );
  expect(loaded).toBe(2);
  for (const picture of [map, file]) {
    const spilled = await picture.locator(".sp-map-node, .sp-map-label").evaluateAll((cards) =>
      cards.flatMap((card) => {
        const { left, right } = card.querySelector("rect").getBoundingClientRect();
        const texts = [...card.querySelectorAll("text")];
        const spills = (box: DOMRect) => box.left < left || box.right > right;
        return texts.filter((text) => spills(text.getBoundingClientRect())).map((text) => text.textContent);
      }),
    );
    expect(spilled).toEqual([]);
  }

  const phone = await world.join("Player 1", { viewport: { width: 390, height: 844 }, collapsed: true });
  await phone.evaluate(() => game.system.api.map.open());
  const list = phone.locator("#spark-map");
  await expect(list.getByRole("listitem", { name: "House 1" })).toContainText(
    "House 1 secretly funds House 2",
  );
  expect(await list.innerHTML()).not.toContain("Secret");
  expect(await list.locator(".sp-scroll").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await expectAccessible(phone);
  await world.leave(phone);

  await fillMap(gm, 30, 251);
  await expect(map).toContainText("This map has 30 cards and 251 lines");
  await expect(button(map, "Diagram")).toBeDisabled();
  const first = map.getByRole("listitem", { name: "House 1", exact: true });
  await button(first, /Ties: \d+/).click();
  await expect(first).toContainText("House 1 secretly funds House 2");
});
