import { expect, test } from "vitest";
import { outOfSpotlight } from "../../../../src/rules/table/spotlight";

const PCS = ["ando", "gisaku", "shimura"];
const by = (actor: string) => ({ actor });

/** A scene that the GM framed, unless `question` says otherwise. */
const scene = ({ question = "gm", sides = [], claims = [] }) => ({
  platform: by("gm"),
  tilt: by("gm"),
  question: by(question),
  conflicts: [{ sides: sides.map(by) }],
  claims: claims.map(by),
});

test("whoever framed, fought and claimed far less than the others is pointed out", () => {
  const scenes = [
    scene({ question: "gisaku", sides: ["gisaku", "shimura"] }),
    scene({ sides: ["shimura"], claims: ["gisaku", "shimura", "ando"] }),
  ];
  expect(outOfSpotlight(PCS, scenes)).toEqual(["ando"]);
});

test("one scene is too few to judge by", () => {
  expect(outOfSpotlight(PCS, [scene({ sides: ["gisaku", "shimura"] })])).toEqual([]);
});

test("when nobody has had a moment, nobody stands out", () => {
  expect(outOfSpotlight(PCS, [scene({}), scene({})])).toEqual([]);
});
