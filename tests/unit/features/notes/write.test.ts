import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { placesIn } from "../../../../src/campaign/files/pure/setting-format";
import { checkedSetting, readSettingFile } from "../../../../src/campaign/files/pure/setting-read";
import { writeNotes } from "../../../../src/features/notes/pure/write";
import { textKey } from "../../../../src/util/text";
import { fixture, read } from "./support";

const PIECES = [
  ...[
    "Ash",
    "deck nine",
    "été",
    "塔",
    "🌳",
    "1.",
    "and",
    "Secrets",
    "secretly",
    "Factions",
    "Mandate",
    "Face",
    "GM notes",
    "History",
    "TODO ",
  ],
  ...[
    " ",
    " ",
    " ",
    ": ",
    "; ",
    ", ",
    " - ",
    " — ",
    ".",
    "(",
    ")",
    "*",
    "**",
    "_",
    "`",
    "#",
    "|",
    "\\",
    "[[",
    "]]",
  ],
  ...["<b>", "<!--", "%%", "&amp;", "- ", "•", "> ", "---", "https://example.com/a_b", "![a](b)", "[ ] "],
];
const line = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 })
  .map((pieces) => pieces.join("").trim())
  .filter(Boolean);
const maybe = fc.oneof(fc.constant(""), line);
const few = (entry) => fc.array(entry, { maxLength: 2 });
const prose = few(line).map((lines) => lines.join("\n"));
const image = fc.constantFrom("", "art/a.webp");
const named = (fields) =>
  fc.uniqueArray(fc.record({ name: line, ...fields }), {
    maxLength: 3,
    selector: ({ name }) => textKey(name),
  });
const notes = few(
  fc.record({ title: maybe, text: prose }).filter(({ title, text }) => Boolean(title || text)),
);

const setting = fc
  .record({
    title: line,
    genre: maybe,
    image,
    introduction: prose,
    beliefs: fc.uniqueArray(line, { maxLength: 4, selector: textKey }),
    factions: named({
      ...{ image, mandate: maybe, description: prose, agendas: few(line) },
      face: fc.record({ name: maybe, image, strengths: few(line), weakness: maybe, description: prose }),
    }),
    ties: few(fc.record({ text: line, mutual: fc.boolean() })),
    talents: named({ scope: fc.constantFrom("broad", "common", "deep"), description: prose }),
    npcs: named({ image, strengths: few(line), description: prose, secret: prose }),
    places: named({ line: maybe, picture: image }),
    secrets: notes,
    leftovers: notes,
  })
  .map(({ factions, ties, ...rest }) =>
    checkedSetting({
      ...{ format: "spark-setting", version: 3, ...rest },
      factions: factions.map((faction, at) => ({ ...faction, belief: rest.beliefs[at] ?? "" })),
      ties: ties.flatMap((tie, at) =>
        factions[at + 1] ? { ...tie, from: factions[at].name, to: factions[at + 1].name } : [],
      ),
    }),
  );

it("writes Markdown that reads back as the same setting", () => {
  const isSame = (file, language) => {
    const text = writeNotes(file, language);
    expect(read(text, "export.md"), text).toEqual(file);
  };
  fc.assert(fc.property(setting, fc.constantFrom("en", "fr"), isSame), { seed: 1, numRuns: 150 });
});

it("keeps a starter, and all else that a JSON file holds", () => {
  const file = readSettingFile(readFileSync("tests/fixtures/settings/saltmarsh-starter.json", "utf8"));
  const lists = { npcs: [], secrets: [], leftovers: [], places: placesIn(file) };
  expect(read(writeNotes(file, "en"))).toEqual({ ...file, ...lists });
});

it("writes ordinary words as they are", () => {
  const text = writeNotes(read(fixture("long-orchard.md")), "en");
  expect(text).toContain("### The Pruners\n\n- **Mandate**: To keep the ship's numbers in balance\n");
  expect(text).toContain("- **The Pruners** spy on **The Landfall Society**");
  expect(text).not.toMatch(/\\|<span/);
});
