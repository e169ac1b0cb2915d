import { expect, test } from "vitest";
import { commandReader, boundedJson } from "../../../src/referee/read";
import { LIMITS } from "../../../src/rules/limits";
import { refusalOf } from "../../../src/rules/refusal";

const read = commandReader({
  ask: { fields: (is) => ({ text: is.filled(is.text) }) },
  give: { fields: (is) => ({ by: is.between(0, LIMITS.influence) }) },
});

test("a Question of zero-width characters is blank", () => {
  expect(refusalOf(() => read({ type: "ask", text: "\u200b\u200d" })).key).toBe("Referee.Refusal.Blank");
});

test("a number that is too high is refused with its limit", () => {
  expect(refusalOf(() => read({ type: "give", by: 1e21 })).data).toEqual({ field: "by", limit: 9999 });
});

test("a command that is too large is refused with its limit", () => {
  expect(refusalOf(() => boundedJson("x".repeat(LIMITS.command))).data).toEqual({ limit: 100_000 });
});
