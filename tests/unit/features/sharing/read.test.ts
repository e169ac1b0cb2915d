import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readLanguage } from "../../../../scripts/build/languages";
import { laidOut } from "../../../../src/rules/setup/lay";
import { quickWorksheet } from "../../../../src/rules/setup/quick";
import { refusalOf } from "../../../../src/rules/refusal";
import { isLocalImage } from "../../../../src/campaign/files/pure/setting-format";
import { readSettingFile, writeSettingFile } from "../../../../src/campaign/files/pure/setting-read";
import { sourceOf } from "../../../../src/campaign/files/setting-source";

const TEXT = readFileSync("tests/fixtures/settings/saltmarsh.json", "utf8");
const MESSAGES = readLanguage("lang/en").SPARK.Sharing.Refusal;
const clean = readSettingFile(TEXT);

function edited(edit: (file) => unknown) {
  const file = JSON.parse(TEXT);
  edit(file);
  return JSON.stringify(file);
}

/** What the user is told, or nothing. Any error but a Refusal is thrown. */
function complaint(text: string) {
  const refusal = refusalOf(() => readSettingFile(text));
  if (!refusal) return undefined;
  return MESSAGES[refusal.key.split(".").at(-1)].replace(/\{(\w+)}/g, (_, name) =>
    refusal.data[name].toString(),
  );
}

it("opens a file of 1.1 whose Beliefs differ only by a full stop, and tells them apart", () => {
  const twin = `${clean.beliefs[0]}.`;
  const file = readSettingFile(
    edited(({ beliefs, factions }) => {
      beliefs.push(twin);
      [factions[0].belief, factions[1].belief] = [beliefs[0], twin];
    }),
  );
  expect(file.beliefs).toEqual([...clean.beliefs, twin]);
  expect(file.factions.slice(0, 2).map(({ belief }) => belief)).toEqual([clean.beliefs[0], twin]);
});

describe("a file that was saved or typed another way reads the same", () => {
  it.each([
    ["a byte-order mark", `\ufeff${TEXT}`],
    ["CRLF", TEXT.replaceAll("\n", "\r\n").replaceAll("\\n", "\\r\\n")],
    ["decomposed accents", TEXT.normalize("NFD")],
    ["capitals in scopes", TEXT.replace('"broad"', '"Broad"').replace('"deep"', '"DEEP"')],
    ["capitals in a tie's ends", edited((file) => (file.ties[0].to = "the tide church"))],
    ["stray spaces", TEXT.replace(/"([^"]*)"/g, '" $1\u00a0 "')],
    ["a version in quotes", edited((file) => (file.version = "1"))],
    ["a truth value in quotes", edited((file) => (file.ties[0].mutual = "True"))],
    ["null for a field that is left out", edited((file) => (file.image = null))],
  ])("%s", (_name, text) => expect(readSettingFile(text)).toEqual(clean));
});

describe("a faulty file is refused, with the cause", () => {
  it.each([
    [" \n", /empty/],
    [TEXT.slice(0, 300), /not valid JSON/],
    ["[".repeat(100_000) + "]".repeat(100_000), /more than 8 deep/],
    ['{ "name": "An actor" }', /not a Spark setting file/],
    [edited((file) => Object.assign(file, { version: 4, planets: [] })), /newer format, version 4/],
    [edited((file) => delete file.version), /“version” must be a number/],
    [edited((file) => (file.title = " ")), /“title” is missing or blank/],
    [edited((file) => (file.title = "x".repeat(201))), /“title” is longer than 200/],
    [edited((file) => file.beliefs.pop()), /“beliefs” needs at least 3/],
    [edited((file) => (file.beliefs = "One")), /“beliefs” must be a list/],
    [edited((file) => (file.talents = Array(1001).fill(file.talents[0]))), /“talents” has more than 1000/],
    [edited((file) => delete file.factions[1].name), /“factions › 2 › name” is missing/],
    [edited((file) => (file.factions[1].mandates = "")), /“factions › 2 › mandates” is not a field/],
    [edited((file) => (file.factions[0].face = [])), /“factions › 1 › face” must be an object/],
    [edited((file) => (file.factions[0].mandate = ["Dig"])), /“factions › 1 › mandate” must be text/],
    [edited((file) => (file.factions[2].name = "the tide church")), /“the tide church” appears twice/],
    [edited((file) => (file.factions[0].belief = "Mud")), /“Mud”, which is not one of the file’s Beliefs/],
    [edited((file) => (file.ties[1].to = "Eels")), /“ties › 2” names “Eels”/],
    [edited((file) => (file.ties[1].to = "The Tide Church")), /ties a Faction to itself/],
    [edited((file) => (file.ties[1].to = "The Dyke Wardens")), /is a second tie/],
    [edited((file) => (file.talents[0].scope = "wide")), /must be one of: broad, common, deep/],
    [edited((file) => (file.image = "https://example.com/a.png")), /“image” must be the path of a picture/],
  ])("fault %#", (text, message) => expect(complaint(text)).toMatch(message));
});

it("takes only pictures from the Foundry server", () => {
  const elsewhere = [
    "//example.com/a.png",
    "\\\\example.com\\a.png",
    "\t//example.com/a.png",
    "data:image/png,.png",
  ];
  expect([...elsewhere, "../a.png", "%2e%2e/a.png", "a.png?b.png", "a.js"].filter(isLocalImage)).toEqual([]);
  expect(["worlds/marsh/Reeve%20Aldée.WEBP", "icons/svg/item-bag.svg"].every(isLocalImage)).toBe(true);
});

it("turns markup and enrichers in a description into text", () => {
  const file = readSettingFile(edited((it) => (it.introduction = "<img src=x> [[1d6]]\n\nTwo")));
  expect(sourceOf(file).introduction).toBe(
    "<p>&#60;img src=x&#62; <span>[</span><span>[</span>1d6]]</p><p>Two</p>",
  );
});

describe("fuzzing", () => {
  const runs = { seed: 5, numRuns: 1500 };
  /** Either the user gets a whole message, or what was read survives being written and read again. */
  function expectSound(text: string) {
    if (complaint(text)) return;
    const file = readSettingFile(text);
    expect(readSettingFile(writeSettingFile(file))).toEqual(file);
  }
  const slotsIn = (value, path = []) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[...path, key], ...slotsIn(value[key], [...path, key])])
      : [];

  it("any text", () => fc.assert(fc.property(fc.string({ unit: "binary" }), expectSound), runs));

  it("a file with a few characters replaced", () => {
    const splice = (at: number, cut: number, text: string) => {
      expectSound(TEXT.slice(0, at) + text + TEXT.slice(at + cut));
    };
    fc.assert(
      fc.property(fc.nat(TEXT.length), fc.nat(8), fc.string({ unit: "binary-ascii", maxLength: 3 }), splice),
      runs,
    );
  });

  it("a file with any value in any field", () => {
    const values = fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" }), fc.constant({ toString: 1 }));
    const put = (path: string[], value: unknown) =>
      expectSound(
        edited((file) => (path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value)),
      );
    fc.assert(fc.property(fc.constantFrom(...slotsIn(JSON.parse(TEXT))), values, put), runs);
  });
});

it("lays a table from any file that imports, however sparse or wordy", () => {
  const words = fc.constantFrom("Few words", "x".repeat(2000));
  const optional = (fields) => fc.record(fields, { requiredKeys: [] });
  const beliefs = ["A", "B", "C", "D", "E"];
  const faction = optional({
    mandate: words,
    belief: fc.constantFrom(...beliefs),
    agendas: fc.array(words, { maxLength: 2 }),
    face: optional({
      name: fc.constant("Face"),
      strengths: fc.array(words, { maxLength: 3 }),
      weakness: words,
    }),
  });
  const laid = (factions, text, players) => {
    const named = factions.map((each, index) => ({ ...each, name: `F${index}` }));
    const ties = [{ from: "F0", to: "F1", text }];
    const source = sourceOf(
      readSettingFile(JSON.stringify({ ...JSON.parse(TEXT), beliefs, factions: named, ties })),
    );
    const gm = { user: "gm", name: "GM" };
    const { table } = laidOut(quickWorksheet({ source, players, gm, mentions: [] }));
    const names = table.agenda.lines.map(({ name }) => name);
    expect(names.length).toBeGreaterThanOrEqual(2);
    expect(table.ties.map((tie) => tie.text)).toEqual(
      names.includes("F0") && names.includes("F1") ? [text] : [],
    );
  };
  const factions = fc.array(faction, { minLength: 2, maxLength: 12 });
  fc.assert(fc.property(factions, words, fc.integer({ min: 1, max: 8 }), laid), { seed: 1, numRuns: 200 });
});
