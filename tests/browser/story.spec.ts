import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import {
  button,
  closeWindows,
  expect,
  expectAccessible,
  notice,
  openSheet,
  systemOf,
  test,
  update,
  uuid,
} from "./support";
import { addFactions, openTable, press, sendTable, tableOf } from "./support/table";

const MARKUP = `<img src=x onerror="alert(1)">`;

async function saved(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

async function drag(from: Locator, to: { x: number; y: number }) {
  await from.hover();
  const { mouse } = from.page();
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 3 });
  await mouse.up();
}

test("the map is tied, dragged and exported by a GM and a player", async ({ world }) => {
  const [gm, player] = await world.guideTable(1);
  await addFactions(gm);
  const guild = await gm.evaluate(async (name) => {
    const faction = game.actors.getName("NeoNihon").items.getName("Guild");
    await faction.update({ name });
    await Actor.create({ name: "The hidden heir", type: "majorNpc", ownership: { default: 0 } });
    return faction.uuid;
  }, MARKUP);
  await update(gm, "Shimura", { "system.history": [{ answer: "They raised me.", about: guild }] });
  await openTable(gm);
  await press(gm, "Map");
  await player.evaluate(() => game.system.api.map.open());
  const [his, theirs] = [gm, player].map((page) => page.locator("#spark-map"));

  // The GM draws a tie from one card's handle to another card.
  const target = await button(his, MARKUP).boundingBox();
  await drag(button(his, /^Saika/).locator(".sp-map-handle"), { x: target.x + 60, y: target.y + 60 });
  await his.getByLabel("What ties them").fill("<b>robs</b>");
  await gm.keyboard.press("Enter");
  await expect(theirs.locator(".sp-map-label text")).toHaveText("<b>robs</b>");
  await expect(theirs.locator(".is-tie polygon")).toHaveCount(1);

  // A card that a player drags, or moves by keyboard, moves for the GM, and the other card stays.
  const places = () =>
    his.locator("[data-node]").evaluateAll((all) => all.map((it) => it.getAttribute("transform")));
  const [saika, other] = await places();
  await drag(button(theirs, /^Saika/), { x: 400, y: 250 });
  await expect.poll(places).toEqual([expect.not.stringContaining(saika), other]);
  const [dropped] = (await systemOf(gm, "NeoNihon")).map.places;
  await expect(button(theirs, /^Saika/)).toHaveAttribute("transform", (await places())[0]);
  await button(theirs, /^Saika/).press("ArrowDown");
  await expect.poll(async () => (await systemOf(gm, "NeoNihon")).map.places[0].y).toBe(dropped.y + 24);

  // The player alters the tie only with their pick in Advancing.
  await theirs.locator(".sp-map-label").click();
  await expect(button(theirs, "Alter it")).toBeDisabled();
  for (const name of ["Gisaku", "Ando"]) await sendTable(gm, "unseat", { actor: uuid(name) });
  await update(gm, "NeoNihon", { "system.table": { episode: 2, phase: "advancing" } });
  await sendTable(gm, "rollAdvancing");
  await theirs.getByLabel("What ties them").fill("<i>are allies</i>");
  await theirs.getByLabel("It goes both ways").check();
  await button(theirs, "Spend my pick").click();
  await expect(his.locator(".is-tie polygon")).toHaveCount(0);
  expect((await systemOf(gm, "NeoNihon")).table.advancing.picks).toMatchObject([
    { name: "Shimura", kind: "tie" },
  ]);

  // The second layer, and the list.
  await theirs.getByLabel("PCs and Major NPCs").check();
  await button(theirs, "New tie").click();
  await theirs.getByLabel("From").selectOption("Shimura");
  await theirs.getByLabel("To", { exact: true }).selectOption("Suki");
  await theirs.getByLabel("What ties them").fill("loves");
  await expectAccessible(player);
  await button(theirs, "Make the link").click();
  await button(theirs, "List").click();
  await expect(theirs.getByRole("listitem", { name: "Suki" })).toContainText("Shimura loves Suki");
  await expect(theirs.getByRole("listitem", { name: MARKUP })).toContainText(
    new RegExp(`Guild plan A.*Saika and <img.* <i>are allies</i>.*They raised me`, "s"),
  );
  await expect(theirs).not.toContainText("The hidden heir");
  await expectAccessible(player);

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

test("the chronicle tells a scene that was played, with the GM's notes, and exports as text", async ({
  world,
}) => {
  const [gm] = await world.guideTable(0);
  await addFactions(gm);
  await update(gm, "Gisaku", { name: `${MARKUP} *Gisaku*` });
  await sendTable(gm, "goTo", { phase: "framing" });
  await update(gm, "NeoNihon", { "system.table.scene.question.text": "Who <script>stays</script>?" });
  await sendTable(gm, "goTo", { phase: "closing" });
  await sendTable(gm, "endScene");
  const notes = () =>
    gm.evaluate(() => game.journal.getName("Episode 1").pages.contents.map((page) => page.text.content));
  await gm.evaluate(async () => {
    const entry = game.journal.getName("Episode 1");
    await entry.pages.contents[0].update({ "text.content": "<p>Told my way.</p>" });
    await entry.createEmbeddedDocuments("JournalEntryPage", [
      {
        name: "Loose ends",
        text: { content: '<p>The gate was open.</p><section class="secret">Suki did it.</section>' },
      },
      { name: "Plans", text: { content: "<p>Suki flees.</p>" }, ownership: { default: 0 } },
    ]);
  });
  const written = await notes();
  await sendTable(gm, "goTo", { phase: "reflecting" });
  await sendTable(gm, "nextEpisode");
  await openTable(gm);
  await expect(tableOf(gm).locator('[data-key="recap"]')).toContainText(/Previously.*Who <script>stays/s);
  await sendTable(gm, "settleAgendas");
  expect((await notes()).slice(0, 3)).toEqual(written);

  await press(gm, "Chronicle");
  await gm.evaluate(() => foundry.applications.instances.get("spark-table").close());
  const chronicle = gm.locator("#spark-chronicle");
  await expect(chronicle).toContainText(/The gate was open.*Scene 1.*Succeeded\s*Saika: Saika plan A/s);
  await expectAccessible(gm);
  await button(chronicle, "People").click();
  await expect(chronicle.getByRole("img", { name: /^Influence after the last scene/ })).toHaveCount(4);
  await expectAccessible(gm);

  const markdown = await saved(button(chronicle, "Markdown"));
  expect(markdown).toContain('### &lt;img src=x onerror="alert(1)"&gt; \\*Gisaku\\*');
  expect(markdown).not.toMatch(/<|Suki did it|Suki flees/);
  const page = await gm.context().newPage();
  await page.setContent(await saved(button(chronicle, "printable")));
  await expect(page.locator("body")).toContainText(/The gate was open.*Who <script>stays.*<img src=x/s);
  await expect(page.locator("img, script, link")).toHaveCount(0);
  await expect(page.locator("svg polyline")).toHaveCount(4);
});

test("a setting file is imported whole or not at all, and comes back out the same", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const text = readFileSync("tests/story/saltmarsh.json", "utf8");
  const bring = (json: string) =>
    gm.evaluate(
      (part) =>
        game.system.api.sharing.import(new Blob([part])).then(
          ({ id }) => id,
          ({ message }) => message,
        ),
      json,
    );
  const titles = () =>
    gm.evaluate(() => game.settings.get("spark-rpg", "settingFiles").map(({ genre }) => genre));

  expect(await bring(text.replace('"deep"', '"steep"'))).toContain("“talents › 3 › scope” must be one of");
  expect(await titles()).toEqual([]);
  await bring(text.replace("Drowned fantasy", "A first draft"));
  const setting = await bring(text);
  expect(await titles()).toEqual(["Drowned fantasy"]);

  await gm.evaluate((choice) => game.system.api.setup.quickStart(choice), { setting, players: 2 });
  await closeWindows(gm);
  const sheet = await openSheet(gm, "The Salt Marches");
  expect(JSON.parse(await saved(button(sheet, "Export")))).toMatchObject(JSON.parse(text));

  await gm.evaluate(() =>
    game.actors
      .getName("The Salt Marches")
      .itemTypes.belief[0].delete()
      .then(() => {}),
  );
  await button(sheet, "Export").click();
  await expect(notice(gm).last()).toContainText("“beliefs” needs at least 3 entries");
});

test("each tour points at what it describes, and a crowded sheet prints on one page", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const walk = (id: string) =>
    gm.evaluate(async (key) => {
      const tour = game.tours.get(`spark-rpg.${key}`);
      const found = [];
      for (; tour.currentStep; await tour.next()) found.push(Boolean(tour.targetElement));
      return found;
    }, id);
  const start = (id: string) => gm.evaluate((key) => game.tours.get(`spark-rpg.${key}`).start(), id);

  await openTable(gm);
  await press(gm, "Take the tour");
  await gm.getByRole("heading", { name: "The phases" }).waitFor();
  expect(await walk("table")).toEqual(Array(5).fill(true));

  // With no Conflict open, the card's tour has nothing to point at, and starts none.
  await start("card");
  expect(await walk("card")).toEqual(Array(4).fill(false));
  await gm.evaluate(async (actor) => {
    const { conflict } = game.system.api;
    await conflict.send(await conflict.open(), {
      type: "declare",
      actor,
      text: "I stay",
      attribute: "heart",
    });
  }, uuid("Gisaku"));
  await start("card");
  expect(await walk("card")).toEqual(Array(4).fill(true));

  await closeWindows(gm);
  const history = Array(12).fill({
    question: "Whom do you owe?",
    answer: "Everyone in the village. ".repeat(12),
  });
  await update(gm, "Gisaku", { "system.history": history });
  const sheet = await openSheet(gm, "Gisaku");
  await button(sheet, "Tour").click();
  await expect(sheet.locator(".sp-beliefs")).toHaveClass(/tour-target/);
  expect(await walk("sheet")).toEqual(Array(5).fill(true));

  await button(sheet, "Print").click();
  const printed = await gm.waitForFunction(() => {
    const frame = document.querySelector(".sp-print-frame")?.contentDocument;
    return frame?.body?.style.zoom && `<!doctype html>${frame.documentElement.outerHTML}`;
  });
  // The same origin, so that the fonts load.
  const paper = await gm.context().newPage();
  await paper.goto(`${world.url}/systems/spark-rpg/system.json`);
  await paper.setContent(await printed.jsonValue());
  await expect(paper.getByText("Whom do you owe?")).toHaveCount(12);
  for (const format of ["A4", "Letter"]) {
    expect((await paper.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
