import { expect, test } from "vitest";
import { latestNote, newsSince, noteOf, type Sight } from "../../../../src/features/away/pure/news";
import { isRewrittenBy } from "../../../../src/referee/table/rewrites";
import { situationOf } from "../../../../src/referee/table/situation";
import { tableAfter } from "../../../../src/rules/table/holding";
import { Episode } from "../../rules/table/support";
import { GM, SHIMURA } from "../../support/game";

const fact = (text: string) => ({ key: [text], icon: "", text });
const sight = (more: Partial<Sight> = {}): Sight => {
  return { setting: GM, records: [() => "Scene 1"], facts: [fact("Suki")], held: [], ...more };
};
const texts = (before: Sight, now: Sight) => newsSince(noteOf(before, 0), now).lines.map(({ text }) => text);

test("only what came since is news", () => {
  const now = sight({ records: [() => "Scene 1", () => "Scene 2"], facts: [fact("Suki"), fact("Kenji")] });
  expect(texts(sight(), now)).toEqual(["Scene 2", "Kenji"]);
  expect(texts(now, now)).toEqual([]);
  expect(texts(sight({ setting: "Actor.another" }), now)).toEqual([]);
});

test("after a long absence the latest scenes are told, and the rest are counted", () => {
  const records = Array.from({ length: 41 }, (_, index) => () => `Scene ${index + 1}`);
  const { lines, more } = newsSince(noteOf(sight(), 0), sight({ records }));
  expect([lines.length, lines.at(-1).text, more]).toEqual([6, "Scene 41", 34]);
});

test("a held move that is gone was played, and one that came back was not", () => {
  const [claim, write] = ["claim", "write"].map((id) => ({ id, what: id, words: [], isWaiting: true }));
  const seen = noteOf(sight({ held: [claim, write] }), 0);
  const { played } = newsSince(seen, sight({ held: [{ ...write, isWaiting: false }] }));
  expect(played.map(({ id }) => id)).toEqual(["claim"]);
});

test("a note holds nobody's words, and the later of two devices' notes counts", () => {
  const [early, late] = [1, 2].map((at) => JSON.stringify(noteOf(sight(), at)));
  expect(late).not.toContain("Suki");
  expect(latestNote([early, null, "{", "{}", late]).at).toBe(2);
});

test("new words for the same place replace the old, and nothing else does", () => {
  const agenda = { type: "writeAgenda", faction: "a", text: "Burn it" };
  const line = { type: "setLimit", kind: "line", topic: "Spiders", on: true };
  expect(isRewrittenBy(agenda, { ...agenda, text: "Buy it" })).toBe(true);
  expect(isRewrittenBy(agenda, { ...agenda, faction: "b" })).toBe(false);
  expect(isRewrittenBy(line, { ...line, topic: "Snakes" })).toBe(false);
});

test("a player sees their waiting moves on the table, but no die and nothing that would be refused", async () => {
  const { world } = await Episode.in("framing");
  const waiting = [
    { type: "rollFraming" },
    { type: "nextEpisode" },
    { type: "setLimit", kind: "veil", topic: "Torture", on: true },
  ];
  const brian = { isGM: false, plays: (actor) => actor === SHIMURA };
  const table = tableAfter(situationOf(world, world.setting()), brian, waiting);
  expect(table).toMatchObject({ episode: 1, scene: { order: [] }, boundaries: { veils: ["Torture"] } });
});
