import { describe, expect, test } from "vitest";
import { laidOut } from "../../../../src/rules/setup/lay";
import { inventionsFor, quickCast, quickWorksheet } from "../../../../src/rules/setup/quick";
import { chosenBeliefs, blockingGaps } from "../../../../src/rules/setup/steps";
import { source } from "../../support/source";

const tie = (from: string, to: string) => ({ from, to, text: "funds", mutual: false });
const starter = {
  beliefs: ["B", "C", "D"],
  focus: { faction: "C3", text: "Burn the bridge" },
  agendas: [{ faction: "B2", text: "Guard the bridge" }],
  catalyst: "The bridge, at dusk",
  tables: [
    { players: 1, cast: ["mia"], factions: ["C3", "B2", "D1"], ties: [tie("C3", "B2")] },
    { players: 3, cast: ["mia", "zed", "ola"], factions: ["C3", "B2", "D1", "D2"], ties: [tie("D2", "C3")] },
  ],
};

function quick(players: number, changes = {}) {
  const start = { players, gm: { user: "gm", name: "GM" }, mentions: [] };
  return quickWorksheet({ ...start, source: { ...source, starter: { ...starter, ...changes } } });
}
const isLegal = (worksheet) => blockingGaps(worksheet).length === 0;

describe("a quick start with a starter", () => {
  test("takes its Beliefs, Catalyst, Agendas and focus", () => {
    const worksheet = quick(1);
    expect(chosenBeliefs(worksheet).map(({ text }) => text)).toEqual(["B", "C", "D"]);
    expect(worksheet.catalyst).toBe("The bridge, at dusk");
    expect(laidOut(worksheet).table.agenda.lines).toMatchObject([
      { name: "C3", text: "Burn the bridge", focus: true },
      { name: "B2", text: "Guard the bridge", focus: false },
      { name: "D1", text: "Act", focus: false },
    ]);
  });

  test("makes the ties of its table for that many players, and makes none up", () => {
    expect(laidOut(quick(3)).table.ties).toMatchObject([{ fromName: "D2", toName: "C3" }]);
  });

  test("seats its cast, and then the other ready PCs", () => {
    const readyPcs = ["ada", "mia", "ola", "zed"];
    expect(quickCast({ starter }, readyPcs, 1)).toEqual(["mia"]);
    expect(quickCast({ starter }, readyPcs, 8)).toEqual(["mia", "zed", "ola", "ada"]);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])("is legal for %i players (S3–S6)", (players) => {
    expect(isLegal(quick(players))).toBe(true);
  });

  test("is legal though the starter asks for too many Factions, or unknown ones", () => {
    const tables = [
      { players: 1, cast: [], factions: ["C1", "C2", "A1", "Nobody"], ties: [tie("C1", "C1")] },
    ];
    expect(isLegal(quick(1, { tables }))).toBe(true);
  });
});

test("a quick start with no starter makes up no ties", () => {
  const start = { source: { ...source, ties: [] }, players: 2, gm: { user: "gm", name: "GM" }, mentions: [] };
  expect(laidOut(quickWorksheet(start)).table.ties).toEqual([]);
});

describe("what a quick start says that it makes up", () => {
  const levels = { body: 2, heart: 4, mind: 3, spark: 3 };

  test("is the GM's dice, where the setting has none", () => {
    expect(inventionsFor(source, 2)).toEqual({
      ranks: { strong: "body", weak: "spark" },
      faces: [],
      agendas: [],
    });
  });

  test("is nothing, where the setting has it all", () => {
    expect(inventionsFor({ ...source, levels, starter }, 2)).toEqual({ faces: [], agendas: [] });
  });

  test("includes the GM's dice, where the setting's aren't a legal set", () => {
    expect(inventionsFor({ ...source, levels: { ...levels, heart: 6 } }, 2).ranks).toEqual({
      strong: "heart",
      weak: "body",
    });
  });

  test("names the Factions that lack a Face or an Agenda", () => {
    const factions = [
      { ...source.factions[0], agendas: [], face: { name: "", strengths: [], weakness: "" } },
    ];
    expect(inventionsFor({ ...source, factions }, 2)).toMatchObject({ faces: ["A1"], agendas: ["A1"] });
  });
});
