// Breaks NeoNihon's starter and map in a scratch copy of the project, and reads what the build says.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { assemble } from "../../../scripts/packs/assemble";

const root = mkdtempSync(path.join(tmpdir(), "spark-starter-"));
let problems: string[];

function edit(file: string, change: (data) => void) {
  const at = path.join(root, "packs/neonihon", file);
  const data = parse(readFileSync(at, "utf8"));
  change(data);
  writeFileSync(at, stringify(data));
}

beforeAll(async () => {
  for (const part of ["system.json", "assets", "packs/neonihon"]) {
    cpSync(part, path.join(root, part), { recursive: true });
  }
  edit("journal/starter.yaml", ({ starter }) => {
    starter.cast[1].pc = "actors/ready-pcs/nami-of-kanata";
    starter.agendas[1].faction = "items/factions/saika";
    starter.agendas.pop();
    starter.ties.push(starter.ties[0]);
    starter.frames[0].aims.push("Rice is life");
    starter.landing = "journal/guide";
  });
  edit("actors/ready-pcs/hotaru88.yaml", ({ system }) => system.history.splice(2, 1));
  edit("scenes/map.yaml", (scene) => {
    scene.width = 2000;
    scene.notes[0].page = "journal/places#atlantis";
  });
  problems = await assemble(root).catch((error) => error.problems);
});

afterAll(() => rmSync(root, { recursive: true }));

test.each([
  "at a table for 3: Hotaru88 has no history answer about the focus Faction",
  "at a table for 2: Nami of Kanata has no history answer about anyone else who is seated",
  'at a table for 1: no Faction stems from "Technology will tame this world"',
  "at a table for 1: The Saika Mercenaries stems from a Belief that is not in play",
  "at a table for 1: The Saika Mercenaries has no tie",
  "at a table for 6: needs 7 Factions, and has 6",
  "a pair of Factions has one tie at most",
  "\"Rice is life\" is neither a ready PC's Belief nor one of the starter's",
  'starter.landing: "journal/guide" is not a Scene',
  'picture: its <svg> must have width="2000" and height="1800"',
  'notes.0.page: broken link: "journal/places" has no page "atlantis"',
  "lies outside the picture",
])("the build says: %s", (message) => {
  expect(problems).toContainEqual(expect.stringContaining(message));
});
