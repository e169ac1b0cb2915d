import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FIELD_KINDS } from "../../../src/referee/read";
import { CHRONICLE_COMMANDS } from "../../../src/rules/chronicle/play";
import { CONFLICT_COMMANDS } from "../../../src/rules/conflict/play";
import { MAP_COMMANDS } from "../../../src/rules/map/play";
import { CASTING_COMMANDS } from "../../../src/rules/setup/play";
import { WORKSHEET_COMMANDS } from "../../../src/rules/setup/worksheet";
import { TABLE_COMMANDS } from "../../../src/rules/table/play";
import { listFiles } from "../../../scripts/packs/files";

const sections = readFileSync("docs/api.md", "utf8").split(/^## /m);

/** The rows of a section's tables that name a command, as `type` or as `type {fields}`. */
const rowsAbout = (heading: string, type: string) =>
  sections
    .find((section) => section.startsWith(`${heading}\n`))
    .split("\n")
    .filter((line) => line.startsWith("|") && new RegExp(`\`${type}( \\{.*?\\})?\``).test(line));

describe.each([
  ["Conflicts", CONFLICT_COMMANDS],
  ["The Table", TABLE_COMMANDS],
  ["The chronicle", CHRONICLE_COMMANDS],
])("the API page on %s", (heading, commands) => {
  const published = Object.keys(commands).filter((type) => !commands[type].internal);

  test("lists every command that isn't internal", () => {
    expect(Object.keys(commands).filter((type) => rowsAbout(heading, type).length > 0)).toEqual(published);
  });

  test("names every field of each", () => {
    const unnamed = published.flatMap((type) => {
      const words = rowsAbout(heading, type).join(" ").match(/\w+/g) ?? [];
      const fields = Object.keys(commands[type].fields(FIELD_KINDS));
      return fields.filter((field) => !words.includes(field)).map((field) => `${type}.${field}`);
    });
    expect(unnamed).toEqual([]);
  });
});

test.each([
  ["conflict", Object.keys(CONFLICT_COMMANDS)],
  ["table", Object.keys(TABLE_COMMANDS)],
  ["setup", Object.keys({ ...WORKSHEET_COMMANDS, ...CASTING_COMMANDS })],
  ["chronicle", Object.keys(CHRONICLE_COMMANDS)],
  ["map", Object.keys(MAP_COMMANDS)],
])("every command declared in rules/%s reaches its desk, under a name of its own", (folder, types) => {
  const declared = listFiles(".", `src/rules/${folder}`).flatMap(
    (file) => readFileSync(file, "utf8").match(/\w+(?=: command\()/g) ?? [],
  );
  expect(declared.sort()).toEqual(types.sort());
});
