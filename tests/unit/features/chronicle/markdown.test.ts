import fc from "fast-check";
import { marked } from "marked";
import { expect, it } from "vitest";
import { livesOf } from "../../../../src/features/chronicle/pure/lives";
import { literal } from "../../../../src/features/chronicle/pure/markdown";
import { plotter } from "../../../../src/features/chronicle/pure/plot";
import { rewrite, scene } from "../../support/campaign";

const [ann, bob] = ["Ann", "Bob"].map((name) => ({ actor: `Actor.${name}`, name }));
const holding = (...counts: number[]) =>
  counts.map((influence, index) => ({ ...[ann, bob][index], influence }));
const claim = (wording: string) => ({ ...ann, belief: "b", wording });

const RECORDS = [
  scene(1, 1, { claims: [claim("Trust no one")], influence: holding(2, 5) }),
  scene(1, 2, { claims: [claim("Trust no one")], influence: holding(3, 6), retired: [bob] }),
  rewrite(1, { ...ann, belief: "b", before: "Trust no one", after: "Trust Bob", inspirer: bob }),
  scene(2, 1, { claims: [claim("Trust Bob")], influence: holding(0) }),
];
const LIVING = [{ ...ann, name: "Annie", influence: 1, beliefs: [{ id: "b", wording: "Trust Robert" }] }];

it("follows a Belief through an Inspiration and an edit, and remembers the deleted", () => {
  const [annie, gone] = livesOf(RECORDS, LIVING);
  expect(annie.name).toBe("Annie");
  expect(annie.beliefs).toEqual([
    [
      { text: "Trust no one", change: null, challenges: 2 },
      { text: "Trust Bob", change: { episode: 1, inspirer: "Bob" }, challenges: 1 },
      { text: "Trust Robert", change: null, challenges: 0 },
    ],
  ]);
  expect(gone).toMatchObject({
    name: "Bob",
    influence: null,
    readings: [{ influence: 5 }, { influence: 6 }],
  });
});

it("plots everyone on the same axes, and marks the episode of a change", () => {
  const lives = livesOf(RECORDS, LIVING);
  const [first, second] = lives.map(plotter(lives));
  expect(first.levels.map(({ value }) => value)).toEqual([0, 3, 6]);
  expect([first.dots[2].y, first.dots[1].y, second.dots[1].y]).toEqual(first.levels.map(({ y }) => y));
  expect(second.dots[1].x).toBe(first.dots[1].x);
  expect(first.episodes.map(({ changed }) => changed)).toEqual([true, false]);
  expect(plotter([])(livesOf([], LIVING)[0])).toBeUndefined();
});

it("writes any text so that Markdown shows it as typed", () => {
  const pieces = [
    ..."\\`*_[]()#|~<>&!-+=.:1a \n",
    "<b>",
    "&amp;",
    "http://a.bc",
    "www.a.bc",
    "a@b.cd",
    "---",
  ];
  const entities = { amp: "&", lt: "<", gt: ">" };
  const check = (text: string) => {
    const html = marked
      .parse(literal(text), { async: false })
      .trim()
      .replace(/^<p>|<\/p>$/g, "");
    expect(html).not.toContain("<");
    expect(html.replace(/&(amp|lt|gt);/g, (_, name) => entities[name])).toBe(
      text.replace(/\s+/g, " ").trim(),
    );
  };
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), check), { seed: 5, numRuns: 3000 });
});
