import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readSettingFile, writeSettingFile } from "../../../../src/campaign/files/pure/setting-read";
import { starterAt } from "../../../../src/features/sharing/pure/starter-at";
import { sourceOf } from "../../../../src/campaign/files/setting-source";
import { refusalOf } from "../../../../src/rules/refusal";
import { starterTable } from "../../../../src/rules/setup/starter";

const TEXT = readFileSync("tests/fixtures/settings/saltmarsh-starter.json", "utf8");
const clean = readSettingFile(TEXT);

function readEdited(edit: (file) => unknown) {
  const file = JSON.parse(TEXT);
  edit(file);
  return readSettingFile(JSON.stringify(file));
}

it("reads a file of version 1 without adding a field to it", () => {
  const text = readFileSync("tests/fixtures/settings/saltmarsh.json", "utf8");
  const file = readSettingFile(text);
  expect(JSON.parse(writeSettingFile(file))).toMatchObject(JSON.parse(text));
  expect(Object.keys(file).join(" ")).toBe(
    "format version title genre image introduction beliefs factions ties talents",
  );
  expect(sourceOf(file)).toMatchObject({ starter: undefined, levels: undefined, contentNote: "" });
});

it("writes a starter back as it was read", () => {
  expect(JSON.parse(writeSettingFile(clean))).toMatchObject(JSON.parse(TEXT));
});

it("offers set-up the GM's Attributes, the lists and the look", () => {
  expect(sourceOf(clean)).toMatchObject({
    levels: { body: 4, heart: 3, mind: 2, spark: 3 },
    names: [["Aldée", "Joris", "Maren"]],
    familyNames: ["Dykstra", "Eelman"],
    look: { accent: "#3f7f86" },
    contentNote: "<p>Expect floods, and families who have lost someone to them.</p>",
  });
});

it("lays the focus Faction first, and gives the GM the prelude cues", () => {
  const { starter } = sourceOf(clean);
  expect(starterTable(starter, 2)).toMatchObject({
    cast: [],
    factions: ["The Raft Folk", "The Dyke Wardens", "The Tide Church"],
    ties: [{ text: "need the labour of" }],
  });
  expect(starter.gmPage).toContain("<p>Maren: You know one of those rafts. Who built it?</p>");
});

it.each([
  ["a die as a number", (file) => (file.attributes.body = 10)],
  ["a die in capitals", (file) => (file.attributes.body = "D10")],
  ["a colour in capitals", (file) => (file.accent = "#3F7F86")],
  ["a Faction in small letters", (file) => (file.starter.focus.faction = "the raft folk")],
])("reads %s as the same file", (_name, edit) => expect(readEdited(edit)).toEqual(clean));

it.each([
  ["NotChoice", "attributes › mind", (file) => (file.attributes.mind = "d7")],
  ["NotColour", "accent", (file) => (file.accent = "red; background: url(x)")],
  ["Image", "picture", (file) => (file.picture = "https://example.com/a.png")],
  ["Missing", "starter › catalyst", (file) => (file.starter.catalyst = "\u200b")],
  ["TooFew", "starter › beliefs", (file) => file.starter.beliefs.pop()],
  ["NoSuchBelief", "starter › beliefs › 1", (file) => (file.starter.beliefs[0] = "Mud")],
  ["NoSuchBelief", "starter › frames › 1 › aims", (file) => delete file.starter.frames[0].aims[1].pc],
  ["NoSuchFaction", "starter › ties › 1", (file) => (file.starter.ties[0].to = "Eels")],
  ["NotOnOffer", "starter › focus", (file) => (file.starter.focus.faction = "The Bell Divers")],
])("refuses with %s at %s", (cause, place, edit) => {
  expect(refusalOf(() => readEdited(edit))).toMatchObject({
    key: `Sharing.Refusal.${cause}`,
    data: { place },
  });
});

describe("an exported starter", () => {
  const without = (name: string) => ({ ...clean, factions: clean.factions.filter((it) => it.name !== name) });

  it("loses the Agenda and the ties of a Faction that the table lacks", () => {
    expect(starterAt(clean.starter, without("The Dyke Wardens"))).toMatchObject({
      agendas: [{ faction: "The Tide Church" }],
      ties: [],
    });
  });

  it("is left out once its focus Faction is gone", () => {
    expect(starterAt(clean.starter, without("The Raft Folk"))).toBeUndefined();
  });

  it("is left out once one of its Beliefs has changed", () => {
    expect(starterAt(clean.starter, { ...clean, beliefs: clean.beliefs.slice(1) })).toBeUndefined();
  });
});

it.each(["1.1", "2.0"])("reads a file that version %s exported, and loses none of it", (version) => {
  const text = readFileSync(`tests/fixtures/files-${version}/setting.json`, "utf8");
  expect(JSON.parse(text).starter["gm page"]).not.toBe("");
  expect(writeSettingFile(readSettingFile(text))).toBe(text);
});
