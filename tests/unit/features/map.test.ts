import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mapDesk } from "../../../src/referee/map/desk";
import { overlap } from "../../../src/features/map/pure/geometry";
import { isTooLarge, placesFor as layingOut, type Graph } from "../../../src/features/map/pure/graph";
import { pictureOf, shiftOf } from "../../../src/features/map/pure/picture";
import { playMap } from "../../../src/rules/map/play";
import { balanced, wrap } from "../../../src/features/map/pure/wrap";
import { refusalOf } from "../../../src/rules/refusal";
import { inSlices } from "../../../src/util/slices";
import { TIES } from "../support/campaign";

const letters = new Intl.Segmenter();
/** Stands in for the browser, with about the widths of the map's typeface. */
const measure =
  ({ size }) =>
  (text: string) =>
    0.42 * size * [...letters.segment(text)].length;

function atOnce<T>(work: Generator<undefined, T>): T {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

const placesFor = (graph: Graph, kept) => atOnce(layingOut(graph, kept));

const node = (id: string, kind) => ({
  id,
  uuid: id,
  kind,
  name: id,
  img: "",
  detail: "",
  faceImg: "",
  agenda: "",
  isFocus: false,
  isHidden: false,
});

function graphOf(factions: number, ties: typeof TIES, pcs = 0): Graph {
  const people = Array.from({ length: pcs }, (_, index) => node(`p${index}`, "pc"));
  return {
    nodes: [...Array.from({ length: factions }, (_, index) => node(`f${index}`, "faction")), ...people],
    edges: [
      ...ties.map(([from, to, text, mutual]) => ({
        kind: "tie",
        from: `f${from}`,
        to: `f${to}`,
        text,
        mutual,
      })),
      ...people.map(({ id }, index) => ({
        kind: "history",
        from: id,
        to: `f${index}`,
        text: "…",
        mutual: false,
      })),
    ],
  };
}

const draw = (graph: Graph, kept = []) => atOnce(pictureOf(graph, placesFor(graph, kept), measure));
const overlaps = (boxes) =>
  boxes.flatMap((a, index) => boxes.slice(index + 1).filter((b) => overlap(a, b) > 0));

describe("the layout", () => {
  it("keeps 12 Factions and the labels of 20 random ties apart, at a size that can be read", () => {
    const pairs = Array.from({ length: 12 }, (_, a) => Array.from({ length: a }, (_, b) => [a, b])).flat();
    const check = (chosen: number[][]) => {
      const ties = chosen.map(([from, to], index) => [from, to, TIES[index][2], TIES[index][3]]);
      const { cards, strokes, frame } = draw(graphOf(12, ties));
      expect(overlaps([...cards, ...strokes.map(({ label }) => label)])).toEqual([]);
      // In the window's 1280 by 750 pixels, the labels' 15 px come to at least 10.
      expect(15 * Math.min(1280 / frame.width, 750 / frame.height)).toBeGreaterThan(10);
    };
    fc.assert(fc.property(fc.shuffledSubarray(pairs, { minLength: 20, maxLength: 20 }), check), {
      seed: 5,
      numRuns: 20,
      endOnFailure: true,
    });
  });

  it("is the same for everyone, and the people move no Faction and cover nothing", () => {
    const alone = placesFor(graphOf(12, TIES), []);
    expect(placesFor(graphOf(12, TIES, 8), []).slice(0, 12)).toEqual(alone);
    expect(overlaps(draw(graphOf(12, TIES, 8)).cards)).toEqual([]);
  });

  it("leaves dragged cards where they are, and finds room for a new one", () => {
    const kept = placesFor(graphOf(12, TIES), []).with(0, { id: "f0", x: 2000, y: -900 });
    const { cards } = draw(graphOf(13, TIES), kept);
    expect(cards.slice(0, 12)).toMatchObject(kept);
    expect(overlaps(cards)).toEqual([]);
  });

  it("copes with no Factions, with sixty, and with two dropped on one spot", () => {
    expect(draw(graphOf(0, [])).cards).toEqual([]);
    expect(overlaps(draw(graphOf(60, TIES)).cards)).toEqual([]);
    const stacked = ["f0", "f1"].map((id) => ({ id, x: 5, y: 5 }));
    expect(JSON.stringify(draw(graphOf(2, TIES.slice(0, 1)), stacked))).not.toMatch(/NaN|null/);
  });

  it("puts the Factions in the same places for the GM, who also sees hidden ones", () => {
    const { nodes, edges } = graphOf(12, TIES);
    const secrets = [
      ["f12", "f0"],
      ["f3", "f7"],
    ].map(([from, to]) => ({ ...edges[0], from, to, isHidden: true }));
    const whole = {
      nodes: [{ ...node("f12", "faction"), isHidden: true }, ...nodes],
      edges: [...edges, ...secrets],
    };
    expect(placesFor(whole, [])).toEqual(expect.arrayContaining(placesFor({ nodes, edges }, [])));
  });

  it("gives the same map when it is made in slices", async () => {
    expect(await inSlices(layingOut(graphOf(12, TIES), []))).toEqual(placesFor(graphOf(12, TIES), []));
  });

  it("moves only a dragged card and its own lines", () => {
    const picture = draw(graphOf(12, TIES));
    const [{ x, y }] = picture.cards;
    const own = picture.strokes.filter(({ from, to }) => from === "f0" || to === "f0");
    expect(shiftOf(picture, { id: "f0", x, y })).toEqual({ card: picture.cards[0], strokes: own });
    const moved = shiftOf(picture, { id: "f0", x: x + 90, y });
    expect(moved.card.left).toBe(picture.cards[0].left + 90);
    expect(moved.strokes.map(({ path }, at) => path === own[at].path)).toEqual([false, false, false]);
  });

  it("is drawn up to 150 cards and 250 lines", () => {
    const sized = (cards: number, lines: number) => graphOf(cards, Array(lines).fill(TIES[0]));
    expect([sized(150, 250), sized(151, 0), sized(2, 251)].map(isTooLarge)).toEqual([false, true, true]);
  });

  it("runs every row of a Hebrew text from right to left, also one that starts with a Latin word", () => {
    const graph = graphOf(1, []);
    graph.nodes[0].agenda = "לכבוש את המעבר הצפוני לפני Shimura and his riders";
    const rows = draw(graph)
      .cards[0].blocks.at(-1)
      .rows.map(({ text }) => text);
    expect(rows).toEqual(["\u2067לכבוש את המעבר הצפוני לפני\u2069", "\u2067Shimura and his riders\u2069"]);
  });

  it("gives an arrow to one-sided ties only", () => {
    expect(draw(graphOf(12, TIES)).strokes.map(({ head }) => head === "")).toEqual(TIES.map((tie) => tie[3]));
  });
});

it("wraps any text within its box", () => {
  const widthOf = measure({ size: 15 });
  expect(wrap("W".repeat(50), widthOf, 64, 2)).toEqual(["W".repeat(10), `${"W".repeat(9)}…`]);
  expect(wrap("👩‍👩‍👧".repeat(3), widthOf, 13, 2)).toEqual(["👩‍👩‍👧👩‍👩‍👧", "👩‍👩‍👧"]);
  expect(balanced("holds the mortgage on", widthOf, 124, 3)).toEqual(["holds the", "mortgage on"]);
  expect(wrap("Kurosan, Shikura Commander", widthOf, 80, 1)).toEqual(["Kurosan…"]);
  const check = (text: string) => {
    const lines = balanced(text, widthOf, 124, 3);
    expect(lines.length).toBeLessThanOrEqual(3);
    for (const line of lines) expect(widthOf(line)).toBeLessThanOrEqual(124.001);
  };
  fc.assert(
    fc.property(
      fc.oneof(fc.lorem({ maxCount: 20 }), fc.string({ unit: "binary", maxLength: 80, size: "max" })),
      check,
    ),
    { seed: 5, numRuns: 500 },
  );
});

describe("the map's commands", () => {
  const blank = { map: { places: [], links: [] }, factions: ["f", "g"], pcs: ["ann", "bob"], npcs: ["npc"] };
  const player = (pc: string) => ({ isGM: false, owns: (uuid) => uuid === pc });
  const link = (from: string, to: string, text = "loves") => ({
    type: "link",
    from,
    to,
    text,
    mutual: false,
  });
  const at = (id: string, x: number) => ({ id, x, y: 0 });

  it("keeps both of two drags made at once", () => {
    const around = [at("f", 0), at("g", 300)];
    const map = playMap(blank, player("ann"), { type: "move", place: at("f", -50), around });
    const { places } = playMap({ ...blank, map }, player("bob"), {
      type: "move",
      place: at("g", 400),
      around,
    });
    expect(places).toEqual([at("f", -50), at("g", 400)]);
  });

  it("pins down every card of the largest map with one move", () => {
    const around = Array.from({ length: 150 }, (_, index) => at(`f${index}`, index));
    expect(mapDesk.read({ type: "move", place: at("f", 1), around })).toMatchObject({ around });
  });

  it("keeps one link for a pair, and forgets whatever has left the world", () => {
    const map = { places: [at("gone", 0)], links: [link("ann", "gone"), link("npc", "ann")] };
    expect(playMap({ ...blank, map }, player("ann"), link("ann", "npc", "fears"))).toEqual({
      places: [],
      links: [{ from: "ann", to: "npc", text: "fears", mutual: false }],
    });
  });

  it.each([
    ["NotYours", "ann", link("bob", "npc")],
    ["NotYours", "ann", { type: "unlink", from: "npc", to: "f" }],
    ["IsTie", "ann", link("f", "g")],
    ["Self", "ann", link("ann", "ann")],
    ["Gone", "ann", link("ann", "nobody")],
    ["GMArranges", "ann", { type: "arrange" }],
    ["NotSeated", "onlooker", { type: "move", place: at("f", 1), around: [] }],
  ])("refuses with %s", (cause, who, command) => {
    expect(refusalOf(() => playMap(blank, player(who), command))?.key).toBe(`Map.Refusal.${cause}`);
  });

  it.each([
    [NaN, {}],
    [1e9, { limit: 5000 }],
    [0.5, {}],
    ["3", {}],
  ])("refuses %s as a coordinate", (x, more) => {
    expect(refusalOf(() => mapDesk.read({ type: "move", place: at("f", x) }))?.data).toEqual({
      field: "place.x",
      ...more,
    });
  });
});
