import { expect, test } from "vitest";
import { Pauses } from "../../../src/features/safety/pure/pauses";

const hearing = (...news: object[]) => {
  const pauses = new Pauses();
  for (const each of news) pauses.hear(each);
  return pauses;
};

test("one press ends every Pause that its sender knows of", () => {
  const pauses = hearing({ raised: ["a"] }, { raised: ["b"] });
  expect(pauses.isPaused).toBe(true);
  pauses.hear(pauses.lifting);
  expect(pauses.isPaused).toBe(false);
});

test("a Pause that is raised while another is lifted stands, in either order", () => {
  const [lifting, raising] = [{ lifted: ["a"] }, { raised: ["b"] }];
  expect(hearing({ raised: ["a"] }, lifting, raising).isPaused).toBe(true);
  expect(hearing({ raised: ["a"] }, raising, lifting).isPaused).toBe(true);
});

test("someone who was cut off doesn't bring back a Pause that has ended", () => {
  const [table, cutOff] = [hearing({ raised: ["a"], lifted: ["a"] }), hearing({ raised: ["a"] })];
  table.hear(cutOff.known);
  cutOff.hear(table.known);
  expect([table.isPaused, cutOff.isPaused]).toEqual([false, false]);
});

test("a malformed message is no Pause", () => {
  expect(hearing({ raised: "a" }, { raised: [1, null] }, {}).isPaused).toBe(false);
});
