import { expect, test } from "vitest";
import { latestNote, newsSince, noteOf, type Snapshot } from "../../../../src/features/away/pure/news";
import { isRewrittenBy } from "../../../../src/referee/held";
import { GM } from "../../support/game";

const fact = (text: string) => ({ key: [text], icon: "", text });
const snapshot = (more: Partial<Snapshot> = {}): Snapshot => {
  return { setting: GM, records: [() => "Scene 1"], facts: [fact("Suki")], said: [], held: [], ...more };
};
const texts = (before: Snapshot, now: Snapshot) =>
  newsSince(noteOf(before, 0), now).lines.map(({ text }) => text);

test("only what came since is news", () => {
  const now = snapshot({ records: [() => "Scene 1", () => "Scene 2"], facts: [fact("Suki"), fact("Kenji")] });
  expect(texts(snapshot(), now)).toEqual(["Scene 2", "Kenji"]);
  expect(texts(now, now)).toEqual([]);
  expect(texts(snapshot({ setting: "Actor.another" }), now)).toEqual([]);
});

test("after a long absence the latest scenes are told, and the rest are counted", () => {
  const records = Array.from({ length: 41 }, (_, index) => () => `Scene ${index + 1}`);
  const { lines, more } = newsSince(noteOf(snapshot(), 0), snapshot({ records }));
  expect([lines.length, lines.at(-1).text, more]).toEqual([6, "Scene 41", 34]);
});

test("a held move that is gone was played, and one that came back was not", () => {
  const [claim, write] = ["claim", "write"].map((id) => ({ id, what: id, words: [], isWaiting: true }));
  const seen = noteOf(snapshot({ held: [claim, write] }), 0);
  const { played } = newsSince(seen, snapshot({ held: [{ ...write, isWaiting: false }] }));
  expect(played.map(({ id }) => id)).toEqual(["claim"]);
});

test("a note holds nobody's words, and the later of two devices' notes counts", () => {
  const [early, late] = [1, 2].map((at) => JSON.stringify(noteOf(snapshot(), at)));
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

test("the latest lines that were said since are news, and the rest are counted", () => {
  const said = Array.from({ length: 12 }, (_, time) => ({ time: time + 1, text: `Line ${time + 1}` }));
  const news = newsSince(noteOf(snapshot({ said: said.slice(0, 2) }), 0), snapshot({ said }));
  expect(news.lines.map(({ text }) => text)).toEqual(said.slice(4).map(({ text }) => text));
  expect(news.more).toBe(2);
});
