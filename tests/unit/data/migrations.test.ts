import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { migrate, storeMigrated, type Step } from "../../../src/data/migrations";
import { MODELS } from "../support/game";

const steps: Step[] = [
  {
    to: 2,
    types: ["pc"],
    migrate: (system) =>
      Object.assign(system, { influence: system.points, beliefs: [...system.beliefs, "c"] }),
  },
  { to: 3, types: ["face"], migrate: (system) => Object.assign(system, { masked: true }) },
];

test("a step runs once, so a second run restores no old total and repeats no entry", () => {
  const system = { format: 1, points: 5, beliefs: ["a", "b"] };
  migrate("pc", system, steps, 3);
  expect(system).toMatchObject({ format: 3, influence: 5 });
  migrate("pc", Object.assign(system, { influence: 2 }), steps, 3);
  expect(system).toEqual({ format: 3, points: 5, influence: 2, beliefs: ["a", "b", "c"] });
});

test("data from a newer version is left alone", async () => {
  const system = { format: 4 };
  migrate("face", system, steps, 3);
  expect(system).toEqual({ format: 4 });
  const never = () => Promise.reject(new Error("Must not be called."));
  expect(await storeMigrated({ format: 4, groups: [["A"]], save: never, mark: never }, 3)).toEqual([]);
});

function archiveOf(groups: string[][], save: (names: string[]) => Promise<string[]>) {
  const archive = { format: 1, groups, save, isWhole: true, onProgress: vi.fn() };
  return Object.assign(archive, { mark: async (format: number) => (archive.format = format) });
}

test("the runner reports what it couldn't store, and finishes the next time", async () => {
  const save = vi.fn().mockResolvedValueOnce(["B"]).mockResolvedValue([]);
  const archive = archiveOf([["A", "B", "C"]], save);
  expect([await storeMigrated(archive, 3), archive.format]).toEqual([["B"], 1]);
  for (let run = 0; run < 2; run++) expect(await storeMigrated(archive, 3)).toEqual([]);
  expect([archive.format, save.mock.calls.length]).toEqual([3, 2]);
});

test("documents are stored a hundred at a time, each group apart, with word of the progress", async () => {
  const save = vi.fn(async () => []);
  const archive = archiveOf([Array(30).fill("actor"), Array(220).fill("card")], save);
  await storeMigrated(archive, 3);
  expect(save.mock.calls.map(([names]) => names.length)).toEqual([30, 70, 100, 50]);
  expect(archive.onProgress.mock.calls.join(" ")).toBe("0,250 100,250 200,250");
});

const pathsIn = (value, path = []) =>
  value && typeof value === "object"
    ? [path, ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))]
    : [path];

test.each(Object.values(MODELS).flatMap(Object.entries))(
  "no odd stored value makes a %s vanish",
  (_type, Model) => {
    const blank = new Model().toObject();
    const paths = pathsIn(blank).filter((path) => path.length > 0);
    const property = fc.property(fc.constantFrom(...paths), fc.jsonValue({ maxDepth: 2 }), (path, odd) => {
      const source = structuredClone(blank);
      path.slice(0, -1).reduce((at, key) => at[key], source)[path.at(-1)] = odd;
      expect(Object.keys(new Model(source).toObject())).toEqual(Object.keys(blank));
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  },
);

test("an odd value is mended to the nearest sound one, and the rest is kept", () => {
  const source = {
    format: 1,
    influence: "3 tokens",
    concept: "Kept",
    attributes: { body: { level: 9, harm: -1 }, heart: null },
  };
  const { influence, concept, attributes } = new MODELS.Actor.pc(source);
  expect([influence, concept, attributes.body, attributes.heart]).toEqual([
    3,
    "Kept",
    { level: 6, harm: 0 },
    { level: 1, harm: 0 },
  ]);
});

test("an opening that was left on the content note goes on from the world", () => {
  const system = { format: 2, setup: { opening: "note" } };
  migrate("setting", system);
  expect(system.setup.opening).toBe("introduction");
});
