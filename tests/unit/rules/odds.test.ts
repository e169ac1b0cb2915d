import fc from "fast-check";
import { expect, test } from "vitest";
import { DICE, odds } from "../../../src/rules/dice";

test("example 2: the odds of the guide's roll, out of 360", () => {
  const { win, tie } = odds([
    { die: 6, bonus: 3 },
    { die: 10, bonus: 6 },
    { die: 6, bonus: 3 },
  ]);
  expect([...win, tie].map((chance) => Math.round(chance * 360e6) / 1e6)).toEqual([14, 302, 14, 30]);
});

test("no sides, one side, and a sure win", () => {
  expect(odds([])).toEqual({ win: [], tie: 0 });
  expect(odds([{ die: 4, bonus: 0 }])).toEqual({ win: [1], tie: 0 });
  expect(
    odds([
      { die: 4, bonus: 0 },
      { die: 6, bonus: 4 },
    ]),
  ).toEqual({ win: [0, 1], tie: 0 });
});

test("the odds equal a count of every outcome", () => {
  const side = fc.record({ die: fc.constantFrom(...DICE), bonus: fc.integer({ min: -2, max: 8 }) });
  const property = fc.property(fc.array(side, { minLength: 2, maxLength: 4 }), (sides) => {
    const outcomes = sides.reduce(
      (all, { die, bonus }) =>
        all.flatMap((scores) => Array.from({ length: die }, (_, face) => [...scores, face + 1 + bonus])),
      [[]],
    );
    const counts = Array(sides.length + 1).fill(0);
    for (const scores of outcomes) {
      const best = Math.max(...scores);
      counts[scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : sides.length]++;
    }
    const { win, tie } = odds(sides);
    [...win, tie].forEach((chance, index) => expect(chance).toBeCloseTo(counts[index] / outcomes.length, 12));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
