import { expect, test } from "vitest";
import { Episode, FACTIONS } from "../../rules/table/support";
import { chronicleDeskFor } from "../../support/chronicle";
import { ANDO, GM, idOf, SHIMURA } from "../../support/game";
import { join, settled } from "../../support/tab";

const { deliverLateDrafts } = await import("../../../../src/features/drafts/delivery");
const { allDrafts } = await import("../../../../src/ui/forms/draft-store");
const { showReturned } = await import("../../../../src/ui/forms/returned");

/** Brian's Table. `gm` makes a move of hers, after which his tab deals with what he was typing. */
async function brianAt(played: Episode) {
  const tab = await join(played, "brian");
  played.desks.chronicle = chronicleDeskFor(() => played.world);
  // As the referee does, this takes one command at a time.
  const [turns, send] = [new foundry.utils.Semaphore(1), played.send.bind(played)];
  played.send = (...request) => turns.add(() => send(...request));
  const gm = async (type: string, fields = {}) => {
    await played.table(type, fields);
    await settled();
    deliverLateDrafts();
    await settled();
    showReturned();
  };
  return { tab, table: await tab.open("table"), gm };
}

const linesOf = (played: Episode, kind: string) =>
  played.records
    .filter((record) => record.kind === kind)
    .map(({ episode, lines }) => [episode, ...lines.map(({ text }) => text)]);
const kept = () => allDrafts().map(({ value }) => value);

test.each([
  ["nextEpisode", {}, []],
  ["nextEpisode", {}, ["Ando rusts"]],
  ["goTo", { phase: "framing" }, []],
])("a first epilogue is recorded after the GM's %s %j, following %j", async (type, fields, before) => {
  const played = await Episode.in("reflecting");
  await played.table("setOneShot", { oneShot: true });
  for (const text of before) await played.table("epilogue", { actor: ANDO, text });
  const { table, gm } = await brianAt(played);
  await table.part(".sp-epilogue textarea").type("He farms");
  await gm(type, fields);
  expect(linesOf(played, "epilogue")).toEqual([[1, ...before, "He farms"]]);
  expect(kept()).toEqual([]);
});

test("an epilogue that is being reworded replaces the old one", async () => {
  const played = await Episode.in("reflecting");
  await played.table("setOneShot", { oneShot: true });
  await played.table("epilogue", { actor: SHIMURA, text: "He dies" });
  const { table, gm } = await brianAt(played);
  await table.part(".sp-epilogue textarea").type("He farms");
  await gm("nextEpisode");
  expect(linesOf(played, "epilogue")).toEqual([[1, "He farms"]]);
});

test("what a player enjoyed, and their wish, both reach the episode that has ended", async () => {
  const played = await Episode.in("reflecting");
  const { table, gm } = await brianAt(played);
  const [enjoyed, wish] = table.parts(".sp-feedback input");
  await enjoyed.type("The duel");
  await wish.type("A wedding");
  await gm("nextEpisode");
  expect(linesOf(played, "feedback")).toEqual([[1, "The duel", "A wedding"]]);
  expect(kept()).toEqual([]);
});

test("late words can't be another's, or displace a later episode's", async () => {
  const played = await Episode.in("reflecting");
  const late = { episode: 1, actor: ANDO, topic: "wish", text: "A duel" };
  await played.table("nextEpisode");
  expect(await played.refused("sayLate", late, "brian")).toBe("NotYours");
  await played.table("goTo", { phase: "reflecting" });
  await played.table("askFeedback");
  expect(await played.refused("sayLate", late)).toBe("TooLate");
});

/** Brian is typing the Question, after these parts were written. */
async function typingQuestion(written: string[]) {
  const played = await Episode.in("framing");
  await played.frame("Ford", written);
  played.set(GM, { table: { scene: { question: { actor: SHIMURA, name: "Shimura", text: "" } } } });
  const { table, gm } = await brianAt(played);
  await table.field(/^Question/).type("Who crosses?");
  return { played, gm };
}

const questionsOf = ({ records }: Episode) =>
  records.filter(({ kind }) => kind === "scene").map(({ question }) => question.text);

test("a Question that is being typed is recorded when the GM skips to Reflecting", async () => {
  const { played, gm } = await typingQuestion(["platform", "tilt"]);
  await gm("goTo", { phase: "reflecting" });
  expect(played.sheet(GM).table.phase).toBe("reflecting");
  await gm("nextEpisode");
  expect(questionsOf(played)).toEqual(["Who crosses?"]);
  expect(kept()).toEqual([]);
});

test("a Question that is being typed is recorded if the tab only learns of it in the next episode", async () => {
  const { played, gm } = await typingQuestion(["platform", "tilt"]);
  await played.table("goTo", { phase: "reflecting" });
  await gm("nextEpisode");
  expect(questionsOf(played)).toEqual(["Who crosses?"]);
  expect(kept()).toEqual([]);
});

test("a Question is handed back if its scene has no other words, and so gets no record", async () => {
  const { played, gm } = await typingQuestion([]);
  await gm("goTo", { phase: "reflecting" });
  await gm("nextEpisode");
  expect(questionsOf(played)).toEqual([]);
  expect(allDrafts()).toMatchObject([
    { value: "Who crosses?", returned: expect.stringContaining("moved on") },
  ]);
});

test("a Question of a skipped scene never reaches the next episode's record", async () => {
  const { played, gm } = await typingQuestion([]);
  await played.table("goTo", { phase: "reflecting" });
  await played.table("nextEpisode");
  await played.table("goTo", { phase: "framing" });
  await played.frame("Inn", ["platform"]);
  await played.table("goTo", { phase: "closing" });
  await gm("endScene");
  expect(questionsOf(played)).toEqual([""]);
  expect(kept()).toEqual(["Who crosses?"]);
});

test("a Block's how and why reaches the Agenda card that the GM has settled", async () => {
  const played = await Episode.in("advancing", [SHIMURA]);
  await played.table("rollAdvancing");
  await played.table("block", { actor: SHIMURA, faction: FACTIONS[0] });
  const { table, gm } = await brianAt(played);
  await table.field("How and why").type("He floods the pass");
  await gm("settleAgendas");
  await gm("goTo", { phase: "framing" });
  expect(played.records.find(({ kind }) => kind === "agenda").picks).toMatchObject([
    { faction: idOf("Saika"), why: "He floods the pass" },
  ]);
  expect(kept()).toEqual([]);
});

test("an Agenda that its claimer is still typing is saved when the GM frames the first scene", async () => {
  const played = await Episode.in("advancing", [SHIMURA]);
  await played.table("rollAdvancing");
  await played.table("claimAgenda", { actor: SHIMURA, faction: FACTIONS[0] });
  await played.table("settleAgendas");
  const { table, gm } = await brianAt(played);
  await table.field("Agenda of Saika").type("Hire their own guards");
  await gm("goTo", { phase: "framing" });
  const line = played.now.agenda.lines.find(({ faction }) => faction === FACTIONS[0]);
  expect(line.text).toBe("Hire their own guards");
  expect(kept()).toEqual([]);
});

test("a tie's how and why reaches the Agenda card too", async () => {
  const played = await Episode.in("advancing", [SHIMURA]);
  await played.table("rollAdvancing");
  await played.table("tie", { actor: SHIMURA, from: FACTIONS[0], to: FACTIONS[1], text: "spies on" });
  const { table, gm } = await brianAt(played);
  await table.field("How and why").type("A clerk was bought");
  await gm("settleAgendas");
  expect(played.records.find(({ kind }) => kind === "agenda").picks).toMatchObject([
    { why: "A clerk was bought" },
  ]);
});

test("a Framing card waits while a Closing is undone, and is delivered from a closed Table", async () => {
  const played = await Episode.in("collaborating");
  await played.close();
  played.dice = [1, 8, 7, 6];
  await played.table("rollFraming");
  await played.table("pick", { actor: SHIMURA, part: "tilt" }, "brian");
  const { tab, table, gm } = await brianAt(played);
  await table.field(/^Tilt/).type("The dam breaks");
  await gm("undoClosing");
  expect(tab.part(".sp-returned").text).toContain("The dam breaks");
  await gm("endScene");
  expect(table.field(/^Tilt/).value).toBe("The dam breaks");
  expect(tab.texts(".sp-returned")).toEqual([]);
  await foundry.applications.instances.get("spark-table").close();
  await gm("goTo", { phase: "collaborating" });
  expect(played.now.scene.tilt.text).toBe("The dam breaks");
});
