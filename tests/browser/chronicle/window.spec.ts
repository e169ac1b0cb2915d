import { button, closeWindows, expect, expectAccessible, previewOnly, test, update, uuid } from "../support";
import { saved } from "../support/files";
import { hideTable, openTable, press, sendAll, sendTable, tableOf } from "../support/table";

const MARKUP = `<img src=x onerror="alert(1)">`;

test("the chronicle tells a scene that was played, with the GM's notes, and exports as text", async ({
  world,
}) => {
  const [gm] = await world.from("factions");
  await hideTable(gm);
  await update(gm, "Gisaku", { name: `${MARKUP} *Gisaku*` });
  await update(gm, "Ando", { name: "W".repeat(80) });
  await update(gm, "Shimura", { name: "שרה 2" });
  await sendTable(gm, "goTo", { phase: "framing" });
  await update(gm, "NeoNihon", { "system.table.scene.question.text": "Who <script>stays</script>?" });
  await sendTable(gm, "goTo", { phase: "closing" });
  for (const name of ["Ando", "Shimura"]) {
    const belief = await gm.evaluate((actor) => fromUuidSync(actor).itemTypes.belief[0].id, uuid(name));
    await sendTable(gm, "claim", { actor: uuid(name), belief, how: "refuted" });
  }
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
  await sendAll(gm, ["goTo", { phase: "reflecting" }], "nextEpisode");
  await openTable(gm);
  await expect(tableOf(gm).locator('[data-key="recap"]')).toContainText(/Previously.*Who <script>stays/s);
  await gm.evaluate(() => {
    const page = game.journal.getName("Episode 1").pages.contents[0].uuid;
    const lines = [{ path: "answer.text", text: "Ando does" }];
    return game.system.api.chronicle.send({ type: "correct", page, lines });
  });
  await expect(tableOf(gm).locator('[data-key="recap"]')).toContainText("Ando does");
  await sendTable(gm, "settleAgendas");
  expect((await notes()).slice(0, 3)).toEqual([
    expect.stringMatching(/^<p>Told my way.*Ando does/s),
    ...written.slice(1),
  ]);

  await press(gm, "Chronicle");
  await gm.evaluate(() => foundry.applications.instances.get("spark-table").close());
  const chronicle = gm.locator("#spark-chronicle");
  await expect(chronicle).toContainText(/The gate was open.*Scene 1.*Succeeded\s*Saika: Saika plan A/s);
  await expect(chronicle).toContainText("\u2068שרה 2\u2069 refuted");
  const overflow = () => chronicle.locator(".sp-scroll").evaluate((it) => it.scrollWidth - it.clientWidth);
  expect(await overflow()).toBe(0);
  await expectAccessible(gm);
  await button(chronicle, "People").click();
  await expect(chronicle.getByRole("img", { name: /^Influence after the last scene/ })).toHaveCount(4);
  expect(await overflow()).toBe(0);
  await expectAccessible(gm);

  await button(chronicle, "Save as a book").click();
  await chronicle.getByLabel("With graphs of Influence").check();
  const markdown = await saved(button(chronicle, "Markdown"));
  expect(markdown).toContain('### &lt;img src=x onerror="alert(1)"&gt; \\*Gisaku\\*');
  expect(markdown).not.toMatch(/<|Suki did it|Suki flees/);
  const page = await gm.context().newPage();
  await page.setContent(await saved(button(chronicle, "Save the book")));
  await expect(page.locator("body")).toContainText(/The gate was open.*Who <script>stays.*<img src=x/s);
  await expect(page.locator("img, script, link")).toHaveCount(0);
  await expect(page.locator("svg polyline")).toHaveCount(4);
});

test.describe("in a campaign from format 1", () => {
  test.use({ worldOptions: { fixture: "tests/fixtures/format-1" } });

  test("two people correct last week's record at once", async ({ world }) => {
    previewOnly();
    const [gm, player] = await Promise.all(["Gamemaster", "Player 1"].map((user) => world.join(user)));
    const NOTE = "<p>Ask <em>who</em> cut the power.</p>";
    const journal = () => gm.evaluate(() => game.journal.contents[0].pages.getName("Scene 1").text.content);
    const markdown = () => gm.evaluate(() => game.system.api.chronicle.markdown());
    await gm.evaluate(async (note) => {
      const page = game.journal.contents[0].pages.getName("Scene 1");
      await page.update({ "text.content": page.text.content + note });
    }, NOTE);
    for (const page of [gm, player]) {
      await closeWindows(page);
      await page.evaluate(() => game.system.api.chronicle.open());
    }
    const [hers, his] = [gm, player].map((page) => page.locator("#spark-chronicle"));

    // The player has only his own lines. The GM, who has the form open too, loses nothing by his change.
    for (const window of [hers, his]) await button(window, "Edit: Scene 1").click();
    await hers.getByLabel("Answer").fill("Nobody is");
    await expect(his.getByLabel("Platform")).toHaveCount(0);
    await his.getByLabel("What Hotaru88 declared").fill("Everyone gets down unhurt");
    await button(his, "Save changes").click();
    await expect(hers.getByRole("alert")).toContainText("Everyone gets down unhurt");
    await hers.getByLabel("Platform").fill("The cable lift, at dawn");
    await button(hers, "People").click();
    await button(hers, "Story").click();
    await expect(hers.getByLabel("Answer")).toHaveValue("Nobody is");
    await expectAccessible(gm);
    await button(hers, "Save changes").click();
    await expect(button(hers, "Edit: Scene 1")).toBeFocused();
    const told = /at dawn.*Nobody is.*unhurt|at dawn.*unhurt.*Nobody is/s;
    await expect(his.locator('[data-key="recap"]')).toContainText("Nobody is");
    expect(await markdown()).toMatch(told);
    await button(his, "Save as a book").click();
    expect(await saved(button(his, "Save the book"))).toMatch(told);
    expect(await journal()).toMatch(told);
    expect(await journal()).toContain(NOTE);
    expect(await journal()).not.toMatch(/at night|alive/);

    await his.getByLabel("Filter by").selectOption("Kuroda Goro");
    await expect(his.getByRole("article")).toHaveCount(2);
    await expectAccessible(player);
  });
});

test("a line of chat is kept in its own campaign, while another is in play", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const told = await gm.evaluate(async () => {
    const { chronicle } = game.system.api;
    const play = ({ uuid }) => game.settings.set("spark-rpg", "activeSetting", uuid);
    const { id: message } = await ChatMessage.create({ content: "Hold the gate" });
    await play(await Actor.create({ name: "Second", type: "setting" }));
    await chronicle.send({ type: "quote", message });
    const second = await chronicle.markdown();
    await play(game.actors.getName("NeoNihon"));
    return { first: await chronicle.markdown(), second };
  });
  expect(told.first).toContain("Hold the gate");
  expect(told.second).not.toContain("Hold the gate");
});
