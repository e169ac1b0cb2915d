import { expect, test } from "vitest";
import { requireSystem, systemOf } from "../../../src/data/system";

const talent = { type: "talent", system: { scope: "deep" } };

test("a document of one of the sub-types asked for gives its system", () => {
  expect(systemOf(talent, "belief", "talent")).toBe(talent.system);
});

test.each([talent, { ...talent, type: "a-module.belief" }, undefined, null])(
  "%j is no Belief",
  (document) => {
    expect(systemOf(document, "belief")).toBeUndefined();
  },
);

test("requiring another sub-type says which was wanted and which was found", () => {
  expect(() => requireSystem(talent, "pc", "setting")).toThrow("type pc or setting, but got talent");
});
