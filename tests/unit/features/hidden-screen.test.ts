import { expect, test } from "vitest";
import { Episode, FACTIONS } from "../rules/table/support";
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

test("a Face whom a player owns is theirs again when their Faction is revealed", async () => {
  const { played } = await scene();
  played.world.edit(FACE, { "ownership.brian": 3 });
  await prep(played, "hideFaction", { faction: SAIKA });
  expect(played.world.live(FACE).ownership.brian).toBe(0);
  await prep(played, "revealFaction", { faction: SAIKA });
  expect(played.world.live(FACE).ownership.brian).toBe(3);
});
