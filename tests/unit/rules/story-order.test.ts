import { expect, test } from "vitest";
import { inStoryOrder } from "../../../src/rules/chronicle/episodes";

const kindsOf = (pages) => inStoryOrder(pages).map(({ kind }) => kind);
const pages = (kinds: string) => kinds.split(" ").map((kind) => ({ kind }));

test.each([
  ["scene belief feedback interlude agenda", "scene interlude belief feedback agenda"],
  ["scene epilogue interlude", "scene interlude epilogue"],
  ["belief scene note interlude", "belief scene note interlude"],
])("the dialogue of Reflecting comes before what it led to, in %s", (filed, told) => {
  expect(kindsOf(pages(filed))).toEqual(told.split(" "));
});

test("the lines of a scene that is under way stay last", () => {
  const filed = [...pages("scene belief"), { kind: "interlude", soFar: 2 }];
  expect(kindsOf(filed)).toEqual(["scene", "belief", "interlude"]);
});
