/** The chronicle of a campaign that was played in format 1, and of one that is being played. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listFiles } from "../../../../scripts/packs/files";
import { BELIEFS, Episode } from "../../rules/table/support";
import { Game, GISAKU, GM, idOf, MemoryWorld, SHIMURA } from "../../support/game";
import { join, settled } from "../../support/tab";

const FIXTURE = "tests/fixtures/format-1";

const sourcesIn = (collection: string) =>
  listFiles(FIXTURE, collection).map((file) =>
    JSON.parse(readFileSync(`${FIXTURE}/${file}`, "utf8").replaceAll("PreviewUserP0001", "brian")),
  );

async function lastWeek(user) {
  const played = new Game(new MemoryWorld(sourcesIn("actors")));
  for (const entry of sourcesIn("journal")) played.world.put("JournalEntry", entry);
  const tab = await join(played, user);
  const become = (other) => tab.become(other).then(() => tab.open("chronicle"));
  return { played, tab, become, chronicle: await tab.open("chronicle") };
}

test("the GM gives an episode a title", async () => {
  const { chronicle, become } = await lastWeek("gm");
  await chronicle
    .parts("button")
    .findLast(({ html }) => html.includes("Give it a title"))
    .press();
  await chronicle.field("The title of episode 1").enter("The long way down");
  expect((await become("brian")).texts("h2, h3")).toContain("The long way down");
});

test("only what was said to everyone can be kept, and it goes again when it is made a whisper", async () => {
  const { tab, chronicle, become } = await lastWeek("brian");
  const [aloud, whisper] = await ChatMessage.createDocuments([
    { content: '<p>Hold the gate!</p><section class="secret">Psst</section>' },
    { content: "Psst", whisper: [idOf("gm")] },
  ]);
  for (const message of [aloud, whisper]) tab.element.append(await message.renderHTML());
  const keep = ({ id }) => tab.parts(`[data-message-id="${id}"] button[title^="Keep this line"]`);
  expect(keep(whisper)).toEqual([]);
  await keep(aloud)[0].press();
  expect((await become("gm")).text).toContain("Player 1: “Hold the gate!”");
  await expect(tab.api.chronicle.send({ type: "quote", message: whisper.id })).rejects.toThrow(
    "Only words that everyone could read",
  );
  expect(await tab.api.chronicle.markdown()).not.toContain("Psst");
  await aloud.update({ whisper: [game.user.id] });
  await become("brian");
  expect(chronicle.text).not.toContain("Hold the gate");
});

test("it is searched by words, and filtered by a person", async () => {
  const { chronicle } = await lastWeek("brian");
  const search = chronicle.part('[type="search"]');
  const matching = (...patterns: RegExp[]) => patterns.map((it) => expect.stringMatching(it));
  await search.type("CABLE night");
  await expect.poll(() => chronicle.texts("article")).toEqual(matching(/Who is left behind/));
  await search.type("");
  await chronicle.field("Filter by").choose("Kuroda Goro");
  expect(chronicle.texts("article")).toEqual(matching(/inspires Kuroda Goro/, /Agenda card 1/));
});

test("sheets lead to their scenes, and a hidden page is the GM's alone: in no recap, list or file", async () => {
  const { played, tab, chronicle, become } = await lastWeek("gm");
  const faction = game.actors
    .getName("NeoNihon")
    .itemTypes.faction.find(({ name }) => name.includes("Embei"));
  const factionSheet = await tab.sheet(faction.uuid);
  await settled();
  expect(factionSheet.text).toContain("Episode 1, scene 1");
  const page = game.journal.contents[0].pages.getName("Scene 1");
  const answer = [{ path: "answer.text", text: "Nobody is" }];
  await tab.api.chronicle.send({ type: "correct", page: page.uuid, lines: answer });
  await settled();
  expect(chronicle.part('[data-key="recap"]').text).toContain("Who is left behind");

  await become("brian");
  await chronicle.field("Filter by").choose("Kuroda Goro");
  const face = await tab.sheet(game.actors.getName("Embei Yukiko Mikisama").uuid);
  await face.press(/Episode 1, scene 1.*Who is left behind\? Nobody is/);
  expect(chronicle.part("article").text).toContain("Who is left behind?");

  played.world.edit(page.uuid, { "ownership.default": 0 });
  await settled();
  for (const { text } of [chronicle, face]) expect(text).not.toContain("Who is left behind");
  await become("gm");
  expect(chronicle.texts("article").find((text) => text.includes("at night"))).toContain(
    "Hidden from players",
  );
  expect(chronicle.texts('[data-key="recap"]').join()).not.toContain("Who is left behind");
  expect(await tab.api.chronicle.markdown()).not.toContain("at night");
});

test("two people correct last week's record at once", async () => {
  const NOTE = "<p>Ask <em>who</em> cut the power.</p>";
  const { played, tab, chronicle, become } = await lastWeek("brian");
  const page = game.journal.contents[0].pages.getName("Scene 1");
  played.world.edit(page.uuid, { "text.content": page.text.content + NOTE });
  await chronicle.press("Edit: Scene 1");
  expect(chronicle.fields("Platform")).toEqual([]);
  await chronicle.field("What Hotaru88 declared").type("Everyone gets down soon");
  await chronicle.press("Save changes");
  expect(page.text.content).toContain("Everyone gets down soon");

  // The GM, who has the form open, loses nothing by his second thoughts.
  await (await become("gm")).press("Edit: Scene 1");
  await chronicle.field("Answer").type("Nobody is");
  const [, path] = chronicle.field("What Hotaru88 declared").element.name.split(" ");
  const lines = [{ path, text: "Everyone gets down unhurt" }];
  await played.send("chronicle", played.world.setting().uuid, { type: "correct", page: page.uuid, lines });
  await settled();
  expect(chronicle.part('[role="alert"]').text).toContain("Everyone gets down unhurt");
  await chronicle.field("Platform").type("The cable lift, at dawn");
  for (const view of [/^People$/, /^Story$/]) await chronicle.press(view);
  expect(chronicle.field("Answer").value).toBe("Nobody is");
  await chronicle.press("Save changes");

  expect((await become("brian")).part('[data-key="recap"]').text).toContain("Nobody is");
  for (const name of ["Save as a book", "Save the book"]) await chronicle.press(name);
  for (const text of [await tab.api.chronicle.markdown(), await tab.savedFile(), page.text.content])
    expect(text).toMatch(/at dawn.*Nobody is.*unhurt|at dawn.*unhurt.*Nobody is/s);
  expect(page.text.content).toContain(NOTE);
  expect(page.text.content).not.toMatch(/at night|alive/);
});

test("it tells a scene that was played, with the GM's notes, and exports as text", async () => {
  const played = await Episode.in("framing");
  played.world.edit(GISAKU, { name: `<img src=x onerror="alert(1)"> *Gisaku*` });
  played.world.edit(SHIMURA, { name: "שרה 2" });
  const tab = await join(played, "gm");
  await played.table("write", { part: "question", text: "Who <script>stays</script>?" });
  await played.table("goTo", { phase: "closing" });
  await played.table("claim", { actor: SHIMURA, belief: BELIEFS[0], how: "refuted" });
  await played.table("endScene");
  const entry = game.journal.getName("Episode 1");
  const [scene] = entry.pages.contents;
  await scene.update({ "text.content": "<p>Told my way.</p>" });
  const known = '<p>The gate was open.</p><section class="secret">Suki did it.</section>';
  await entry.createEmbeddedDocuments("JournalEntryPage", [
    { name: "Loose ends", text: { content: known } },
    { name: "Plans", text: { content: "<p>Suki flees.</p>" }, ownership: { default: 0 } },
  ]);
  await played.table("goTo", { phase: "reflecting" });
  await played.table("nextEpisode");
  const table = await tab.open("table");
  expect(table.part('[data-key="recap"]').text).toMatch(/Previously.*Who <script>stays/);
  const lines = [{ path: "answer.text", text: "Ando does" }];
  await tab.api.chronicle.send({ type: "correct", page: scene.uuid, lines });
  await settled();
  expect(table.part('[data-key="recap"]').text).toContain("Ando does");
  await played.table("settleAgendas");
  expect(entry.pages.map(({ text }) => text.content).slice(0, 3)).toEqual([
    expect.stringMatching(/^<p>Told my way.*Ando does/s),
    known,
    "<p>Suki flees.</p>",
  ]);

  await table.press("Chronicle");
  const chronicle = tab.part("#spark-chronicle");
  expect(chronicle.text).toMatch(/The gate was open.*Scene 1.*Succeeded\s*Saika: A plan/);
  expect(chronicle.text).toContain("\u2068שרה 2\u2069 refuted");
  await chronicle.press(/^People$/);
  expect(chronicle.parts('[role="img"][aria-label^="Influence after the last scene"]')).toHaveLength(4);

  await chronicle.press("Save as a book");
  await chronicle.field("With graphs of Influence").press();
  await chronicle.press("Markdown");
  const markdown = await tab.savedFile();
  expect(markdown).toContain('### &lt;img src=x onerror="alert(1)"&gt; \\*Gisaku\\*');
  expect(markdown).not.toMatch(/<|Suki did it|Suki flees/);
  await chronicle.press("Save the book");
  const book = await tab.savedFile();
  expect(book).toMatch(/The gate was open.*Who &lt;script&gt;stays.*&lt;img src/s);
  expect(book).not.toMatch(/<(img|script|link)\b/);
  expect(book.match(/<polyline/g)).toHaveLength(4);
});

test("a line of chat is kept in its own campaign, while another is in play", async () => {
  const { chronicle } = (await join(new Game(), "gm")).api;
  const play = (uuid: string) => game.settings.set("spark-rpg", "activeSetting", uuid);
  const { id: message } = await ChatMessage.create({ content: "Hold the gate" });
  await play((await Actor.create({ name: "Second", type: "setting" })).uuid);
  await chronicle.send({ type: "quote", message });
  expect(await chronicle.markdown()).not.toContain("Hold the gate");
  await play(GM);
  expect(await chronicle.markdown()).toContain("Hold the gate");
});
