import { expect, test } from "vitest";
import { BELIEFS, Episode, PCS } from "../../rules/table/support";
import { ANDO, GISAKU, GM, idOf, SHIMURA, SUKI } from "../../support/game";
import { closeTab } from "../../support/screen";
import { join, settled } from "../../support/tab";

const STATUS = '.sp-cue [data-key="status"]';
const [SAIKA, GUILD] = ["Saika", "Guild"].map(idOf);
const [BELIEF] = BELIEFS;
/** The GM looks after Gisaku and Ando. */
const AWAY = { away: ["chris", "dave", "guest"] };

/** The guide's table, with two Factions and their first Agendas. */
async function seated() {
  const played = new Episode();
  for (const actor of PCS) await played.table("seat", { actor });
  for (const name of ["Saika", "Guild"]) {
    const system = { agendas: [`${name} plan B`] };
    played.world.put("Item", { _id: idOf(name), name, type: "faction", system }, GM);
    await played.table("writeAgenda", { faction: idOf(name), text: `${name} plan A` });
  }
  return played;
}

async function at(played: Episode, user, options = AWAY) {
  const tab = await join(played, user, options);
  return Object.assign(await tab.open("table"), { tab });
}

async function drawerOf(table, id: string) {
  await table.part(`[data-drawer="${id}"]`).press();
  return table.part(".sp-drawer");
}

async function gainTalent(played: Episode, table, actor: string, talent: string) {
  const choice = table.group(`${played.world.get(actor).name} gains a Talent.`);
  await choice.field(/^Talent$/).type(talent);
  await choice.press("Add it");
  expect(played.world.get(actor).items.map(({ name }) => name)).toContain(talent);
}

test("Closing takes claims, objections, healing and the answer, and can be undone", async () => {
  const played = await seated();
  played.set(SHIMURA, { attributes: { heart: { harm: 1 }, body: { harm: 1 } } });
  await played.table("goTo", { phase: "framing" });
  for (const part of ["platform", "tilt", "question"]) await played.table("write", { part, text: "Words" });
  let table = await at(played, "brian");
  for (const name of ["And we move on", "Refuted: Emotions"]) await table.press(name);
  await (await at(played, "gm")).press("Confirmed: Respect must");
  await closeTab();
  for (const belief of BELIEFS) await played.table("claim", { actor: GISAKU, belief });
  table = await at(played, "brian");
  await table.press("Object: Respect must");
  await table.group(/heals 1 Harm/).press("Heart");
  await table.field("The answer").type("Ando stays");
  await table.press("I have finished claiming");

  table = await at(played, "gm");
  expect(table.part(STATUS).text).toContain("Still claiming: Gisaku and Ando.");
  expect(table.text).toMatch(/Shimura: \+2 Influence, heals 1 Heart Harm.*Objection from Shimura/s);
  await table.press("End the scene");
  expect(played.influence).toEqual([5, 6, 7, 5]);
  await table.press("Undo the last Closing");
  expect(played.influence).toEqual([4, 4, 4, 4]);

  await (await at(played, "brian")).press("Allow: Respect must");
  table = await at(played, "gm");
  expect(table.text).toContain("Ando: +2 Influence");
  await table.press("End the scene");
  expect(played.influence).toEqual([5, 6, 7, 6]);
  const chat = await Promise.all(game.messages.map(({ uuid }) => table.tab.message(uuid)));
  expect(chat.filter(({ text }) => text.includes("Scene 1 closes"))).toHaveLength(1);
  expect(played.records).toMatchObject([{ answer: { text: "Ando stays" } }]);
  expect(played.records[0].claims[0]).toMatchObject({ name: "Shimura", how: "refuted" });
});

test("each of several Inspirations is answered, and a declined one is told", async () => {
  const played = await seated();
  played.world.options.inspirationCost = 4;
  await played.table("goTo", { phase: "reflecting" });
  await (await at(played, "brian")).press("Inspire Ando");
  let table = await at(played, "gm");
  await table.group(/^Gisaku can inspire/).press("Inspire Shimura");
  await table.group(/offers to inspire Ando/).press("Decline");

  table = await at(played, "brian");
  expect(table.part(STATUS).text).toContain("Your move, Shimura: will you let yourself be inspired?");
  expect(table.text).toContain("Ando declined the Inspiration that Shimura offered.");
  const offer = table.group(/offers to inspire Shimura/);
  await offer.field(/Play a short scene/).type("They share the last rice.");
  await offer.field("The new Belief").type("Love is strength");
  await offer.press("Accept");
  expect(table.group(/^Shimura$/).text).toContain("Love is strength");
  await gainTalent(played, table, SHIMURA, "Teaching");
  expect(played.records).toMatchObject([{ after: "Love is strength", story: "They share the last rice." }]);

  // A choice waits, also into the next episode.
  table = await at(played, "gm");
  await table.press("Start the next episode");
  await gainTalent(played, table, GISAKU, "Defiance");
});

test("an Evolution is not skipped unasked, and leads the GM through the Factions", async () => {
  const played = await seated();
  played.set(`${GM}.Item.${SAIKA}`, { belief: "Technology will tame this world" });
  for (const actor of PCS) played.set(actor, { marked: true });
  await played.table("goTo", { phase: "reflecting" });
  const table = await at(played, "gm", { away: ["brian", ...AWAY.away] });
  await table.press("Start the next episode");
  expect(await table.tab.agree("Cancel")).toContain("the world hasn’t evolved");

  await table.field("The new Belief").type("This world will tame us");
  await table.press(/^Evolve/);
  await table.group(/^Saika stemmed from “Technology/).press("This world will tame us");
  expect(played.sheet(`${GM}.Item.${SAIKA}`).belief).toBe("This world will tame us");
  await table.group(/Gisaku gains an Attribute level/).press("Body");
  expect(played.sheet(GISAKU)).toMatchObject({ marked: false, attributes: { body: { level: 2 } } });
});

test("in Advancing the players block, take on an Agenda and replace a tie, and tell why", async () => {
  const played = await seated();
  await played.table("tie", { from: SAIKA, to: GUILD, text: "trades with" });
  await played.table("goTo", { phase: "reflecting" });
  await played.table("nextEpisode");
  played.dice = [5, 6, 1];
  await (await at(played, "brian")).press("Roll to advance");
  let table = await at(played, "gm");
  await table.press("Block: Saika");
  await table.field("How and why, for Gisaku").enter("He floods the pass");
  table = await at(played, "brian");
  await table.press("Write their next Agenda: Guild");
  expect(table.text).toContain("He floods the pass");

  table = await at(played, "gm");
  const form = await drawerOf(table, "tie");
  expect(form.text).toContain("“trades with”");
  await form.field("What ties them").type("robs");
  await table.press("Replace the tie");
  await table.tab.agree("Replace the tie");
  await table.press("See what succeeded");

  table = await at(played, "brian");
  expect(table.texts(".sp-agenda-outcome")).toEqual([
    expect.stringMatching(/Blocked by Gisaku\s*Saika plan A/),
    expect.stringMatching(/Succeeded\s*Guild plan A/),
  ]);
  await table.field("Agenda of Guild").enter("Buy the village");
  table = await at(played, "gm");
  await table.unfold("Samples");
  await table.press("Saika plan B");
  expect(table.field("Agenda of Guild").value).toBe("Buy the village");
  expect((await at(played, "brian")).part('[aria-label="Agenda card 2"]').text).toContain("Saika plan B");
  expect(played.now.ties).toMatchObject([{ text: "robs" }]);
});

test("a player with no character draws a line and lifts a veil, and no name is stored", async () => {
  const played = await seated();
  await played.table("setLimit", { kind: "veil", topic: "Torture", on: true });
  const table = await at(played, "guest", {});
  const drawer = await drawerOf(table, "boundaries");
  await drawer.field("A topic to leave out").enter("Spiders");
  await drawer.press(/Torture/);
  await table.tab.agree("Remove");
  expect((await at(played, "gm")).text).toContain("Soft game · Lines: Spiders");
  expect(played.now.boundaries).toEqual({ game: "soft", topics: [], lines: ["Spiders"], veils: [] });
  expect(JSON.stringify(played.sheet(GM))).not.toContain("guest");
});

test.each(["gm", "brian"])(
  "a Belief, a PC or a Face is deleted in each phase, as %s looks on",
  async (user) => {
    const played = await seated();
    played.world.options.inspirationCost = 1;
    const tab = await join(played, user, AWAY);
    const send = async (commands: object[]) => {
      for (const { type, ...fields } of commands) await played.table(type, fields);
    };

    /** For each phase: what involves the doomed PC, and what must still be possible without them. */
    const PHASES = (actor: string) => ({
      setup: [[], []],
      framing: [
        [{ type: "rollFraming" }],
        ["platform", "tilt", "question"].map((part) => ({ type: "write", part, text: "Words" })),
      ],
      collaborating: [[{ type: "playNpc", actor, npc: SUKI, playing: true }], [{ type: "moveOn" }]],
      closing: [
        [actor, SHIMURA].map((each) => ({ type: "claim", actor: each, belief: BELIEF })),
        [{ type: "endScene" }],
      ],
      reflecting: [[{ type: "inspire", actor: SHIMURA, target: actor }], [{ type: "nextEpisode" }]],
      advancing: [[{ type: "rollAdvancing" }], [{ type: "settleAgendas" }]],
    });

    for (const phase of Object.keys(PHASES(""))) {
      const [name, faceName] = [`PC ${phase}`, `Face ${phase}`];
      const [actor, face] = [name, faceName].map((each) => `Actor.${idOf(each)}`);
      const [involve, goOn] = PHASES(actor)[phase];
      const ownership = { default: 2, brian: 3 };
      played.world.put("Actor", { ...fromUuidSync(ANDO).toObject(), _id: idOf(name), name, ownership });
      played.world.put("Actor", {
        _id: idOf(faceName),
        name: faceName,
        type: "face",
        ownership: { default: 1 },
      });
      played.set(`${GM}.Item.${SAIKA}`, { face, faceName });
      await send([{ type: "seat", actor }, { type: "goTo", phase }, ...involve]);
      const table = await tab.open("table");
      expect(table.text).toContain(name);

      for (const doomed of [[`${actor}.Item.${BELIEF}`, face], [actor]]) {
        for (const uuid of doomed) played.world.remove(uuid);
        await settled();
      }
      expect(table.text).toContain(`${name} (deleted)`);
      await closeTab();
      await send([...goOn, { type: "remove", actor }]);
    }

    expect([played.now.episode, played.sheet(SHIMURA).influence]).toEqual([2, 5]);
    const sheet = await tab.sheet(GM);
    expect(sheet.text).toContain(user === "gm" ? "Face advancing (deleted)" : "Saika");
    if (user !== "gm") return;
    await sheet.part('[data-action="forgetFace"]').press();
    expect(sheet.text).not.toContain("(deleted)");
  },
);

test("the notice of Framing's order has dice and portraits, and tells of a tie", async () => {
  const played = await seated();
  const tab = await join(played, "gm");
  await played.table("goTo", { phase: "framing" });
  played.dice = [4, 4, 7, 1, 3, 6];
  await played.table("rollFraming");
  const { uuid, content } = game.messages.contents.at(-1);
  const rows = (await tab.message(uuid)).parts(".sp-notice li");
  expect(rows.map(({ text }) => text)).toEqual(
    [/Gisaku/, /Shimura\s+A draw, rolled again/, /GM/, /Ando/].map((it) => expect.stringMatching(it)),
  );
  expect(rows[1].texts(".sp-die")).toEqual(["4", "6"]);
  expect(rows[0].part("img").html).toContain("gisaku");
  expect(content).toContain("Shimura rolls 4 on a d8, and then 6 to settle a draw.");
});
