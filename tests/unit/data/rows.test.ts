import { expect, test } from "vitest";
import { followRows, idsOf } from "../../../src/data/rows";

const before = { rows: ["Sly", "Rich", "Old"], ids: ["s", "r", "o"] };
const written = (...after: string[]) => followRows(before, after, () => "new");

test("rows with no stored ids get the same ones on every client, and never one twice", () => {
  expect(idsOf(["a", "b"])).toEqual(["row0", "row1"]);
  expect(idsOf(["a", "b"], ["row1"])).toEqual(["row1", "row1x"]);
});

test.each([
  ["removes the first", ["Rich", "Old"], ["r", "o"]],
  ["adds one in front", ["Tall", "Sly", "Rich", "Old"], ["new", "s", "r", "o"]],
  ["reorders them", ["Old", "Sly", "Rich"], ["o", "s", "r"]],
  ["rewords one", ["Sly", "Poor", "Old"], ["s", "r", "o"]],
  ["repeats one", ["Sly", "Sly", "Rich", "Old"], ["s", "new", "r", "o"]],
])("rows keep their ids when a macro %s", (_what, after, ids) => {
  expect(written(...after)).toEqual(ids);
});
