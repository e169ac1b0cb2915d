import { expect, test } from "vitest";
import { Episode, FACTIONS } from "../rules/table/support";
import { pagesIn } from "../support/chronicle";
import { ANDO, FACE, GISAKU, GM, idOf, SHIMURA, SUKI } from "../support/game";
import { sheetOf, windowOf } from "../support/screen";
import { join, settled } from "../support/tab";

const [SAIKA, GUILD] = FACTIONS;
const prep = (played: Episode, type: string, fields: object) => played.send("prep", GM, { type, ...fields });

/** A scene in Collaboration, in the GM's tab. The Saika have a Face. */
async function scene() {
  const played = await Episode.in("collaborating");
  played.set(`${GM}.Item.${SAIKA}`, { face: FACE });
  return { played, tab: await join(played, "gm"), face: played.world.live(FACE).name };
}

test.each([{ blind: true }, { whisper: [idOf("chris")] }])(
  "a Conflict's card can't be given %j, and the GM is told why",
  async (changes) => {
    const { played, tab } = await scene();
    await played.open();
    await fromUuidSync(played.card).update(changes);
    expect(fromUuidSync(played.card).toObject()).toMatchObject({ blind: false, whisper: [] });
    expect(tab.notices.join()).toContain("can’t be made private");
  },
);

test("a Face who is hidden with their Faction leaves a PC's history, and the players' setting file", async () => {
  const { played, tab, face } = await scene();
  const answer = { question: "Whom do you fear?", answer: `${face}, always`, aboutName: face };
  played.set(SHIMURA, { history: [{ ...answer, about: FACE }] });
  played.set(GISAKU, { history: [{ ...answer, about: "" }] });
  await played.table("tie", { from: GUILD, to: SAIKA, text: "fears" });
  await prep(played, "hideFaction", { faction: SAIKA });
  const { gather } = await import("../../../src/features/sharing/gather");
  const { world } = await tab.api.extension.loadKit();
  expect(JSON.stringify(await gather(world.setting(), false))).not.toMatch(new RegExp(`Saika|fears|${face}`));
  for (const pc of [SHIMURA, GISAKU]) expect((await sheetOf(played, "dave", pc)).html).not.toContain(face);
});

test("an NPC who is hidden after a scene, and then deleted, stays out of the players' chronicle", async () => {
  const { played } = await scene();
  played.world.edit(SUKI, { name: "Ondine" });
  await played.frame("Ford");
  await played.table("enter", { npc: SUKI });
  await played.open();
  await played.conflict("declare", GM, { text: "I win", attribute: "mind", npc: SUKI });
  await played.between({ [ANDO]: 1 });
  await played.roll({ [GM]: 4 });
  await played.conflict("endBidding");
  await played.conflict("pay", GM, { influence: 1 });
  await played.close();
  expect((await windowOf(played, "dave", "chronicle")).text).toContain("Ondine");
  await join(played, "gm");
  await prep(played, "hideNpc", { actor: SUKI });
  await fromUuidSync(SUKI).delete();
  await settled();
  expect(played.world.get(SUKI)).toBeUndefined();
  expect((await windowOf(played, "dave", "chronicle")).html).not.toContain("Ondine");
  expect((await windowOf(played, "dave", "table")).html).not.toContain("Ondine");
});

test("the journal stops naming a Faction that is hidden, and names it again once it is revealed", async () => {
  const played = await Episode.in("advancing");
  await played.table("settleAgendas");
  await join(played, "gm");
  const page = () => pagesIn(played.world)[0];
  const whole = page().text.content;
  played.world.edit(page().uuid, { "text.content": `${whole}\n<p>Mine</p>` });
  await prep(played, "hideFaction", { faction: SAIKA });
  await settled();
  expect(page().text.content).toMatch(/Guild.*<p>Mine<\/p>$/s);
  expect(page().text.content).not.toContain("Saika");
  const lines = [{ path: "lines.1.text", text: "A plot" }];
  await played.send("chronicle", GM, { type: "correct", page: page().uuid, lines });
  expect(page().text.content).not.toContain("Saika");
  await prep(played, "revealFaction", { faction: SAIKA });
  await settled();
  expect(page().text.content).toMatch(/Saika.*A plot.*<p>Mine<\/p>$/s);
});

test("the chat's stored words, which its export reads, follow a Faction that is hidden and revealed", async () => {
  const played = await Episode.in("advancing");
  await played.table("settleAgendas");
  await join(played, "gm");
  const naming = () => game.messages.filter(({ content }) => content.includes("Saika")).length;
  const counts = [naming()];
  for (const type of ["hideFaction", "revealFaction", "hideFaction"]) {
    await prep(played, type, { faction: SAIKA });
    await settled();
    counts.push(naming());
  }
  const lines = [{ path: "lines.1.text", text: "A plot" }];
  await played.send("chronicle", GM, { type: "correct", page: pagesIn(played.world)[0].uuid, lines });
  counts.push(naming());
  await prep(played, "revealFaction", { faction: SAIKA });
  await settled();
  expect([...counts, naming()]).toEqual([1, 0, 2, 0, 0, 3]);
  // Foundry would trim it, and the referee then take the same words written again for a failed write.
  const contents = played.world.list("ChatMessage", "notice").map(({ content }) => content);
  expect(contents).toEqual(contents.map((content) => content.trim()));
});

test("an open sheet's history follows another PC's name", async () => {
  const { played, tab } = await scene();
  played.set(SHIMURA, { history: [{ question: "Who?", answer: "Them", about: ANDO, aboutName: "Ando" }] });
  const sheet = await tab.sheet(SHIMURA);
  await settled();
  played.world.edit(ANDO, { name: "Ondine" });
  await settled();
  expect(sheet.text).toContain("Ondine");
});

test("the journal follows an NPC who is hidden with Foundry's ownership, during a scene or after it", async () => {
  const { played } = await scene();
  const show = async (level: number) => {
    await fromUuidSync(SUKI).update({ "ownership.default": level });
    await settled();
  };
  played.world.say("Who goes there?", { actor: SUKI, name: "Ondine" });
  await show(0);
  await played.close();
  const words = () => pagesIn(played.world)[0].text.content;
  expect(words()).toContain("Who goes there?");
  expect(words()).not.toContain("Ondine");
  await show(2);
  expect(words()).toContain("Ondine");
  await show(0);
  expect(words()).not.toContain("Ondine");
});

test("a banned user hides nothing from the others", async () => {
  const { tab } = await scene();
  await game.users.getName("Player 4").update({ role: CONST.USER_ROLES.NONE });
  const { seenAs } = await tab.api.extension.loadKit();
  expect(seenAs(fromUuidSync(SUKI), "everyone").name).toBe("Suki");
});

test("a Face whom a player owns is theirs again when their Faction is revealed", async () => {
  const { played } = await scene();
  played.world.edit(FACE, { "ownership.brian": 3 });
  await prep(played, "hideFaction", { faction: SAIKA });
  expect(played.world.live(FACE).ownership.brian).toBe(0);
  await prep(played, "revealFaction", { faction: SAIKA });
  expect(played.world.live(FACE).ownership.brian).toBe(3);
});
