import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readSettingFile, writeSettingFile } from "../../../../src/campaign/files/pure/setting-read";
import { sourceOf } from "../../../../src/campaign/files/setting-source";
import { episodeAt } from "../../../../src/features/sharing/pure/starter-at";
import { refusalOf } from "../../../../src/rules/refusal";

const TEXT = readFileSync("tests/fixtures/settings/saltmarsh-season.json", "utf8");
const file = readSettingFile(TEXT);

it("writes a file's episodes back as they were read, and numbers them from 2", () => {
  expect(JSON.parse(writeSettingFile(file))).toMatchObject(JSON.parse(TEXT));
  expect(sourceOf(file).episodes).toMatchObject([
    { number: 2, frames: [{ cast: [{ name: "Sexton Imke" }, { name: "Mother Brine" }] }] },
    { number: 3, npcs: [{ secret: "He never meant to come home." }] },
  ]);
});

it("refuses an ending that names no Faction of the file", () => {
  const broken = JSON.parse(TEXT);
  broken.episodes[1].endings[0].focus.faction = "Eels";
  expect(refusalOf(() => readSettingFile(JSON.stringify(broken)))).toMatchObject({
    key: "Sharing.Refusal.NoSuchFaction",
    data: { place: "episodes › 2 › endings › 1" },
  });
});

it("gives an exported ending another focus, once that Faction is gone", () => {
  const factions = file.factions.filter(({ name }) => name !== "The Raft Folk");
  expect(episodeAt(file.episodes[0], { ...file, factions }).endings[0]).toMatchObject({
    focus: { faction: "The Dyke Wardens" },
    agendas: [{ faction: "The Tide Church" }],
  });
});
