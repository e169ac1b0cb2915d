/** The chronicle of a campaign that was played in format 1. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listFiles } from "../../../../scripts/packs/files";
import { Game, idOf, MemoryWorld } from "../../support/game";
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
