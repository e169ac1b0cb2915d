import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkOf, readTemplates } from "../../../scripts/templates/check";

const CONTEXT = `export interface Card {
  title: string;
  sides: { name: string; roll?: false | { label: string } }[];
}`;

/** What the compiler says is read and missing, in a card with this markup. */
function missingIn(card: string, side = "") {
  const folder = mkdtempSync(join(tmpdir(), "spark-templates-"));
  const texts = new Map([
    ["templates/demo/card.hbs", `{{! context: Card from card }}\n${card}`],
    ["templates/demo/side.hbs", side],
  ]);
  writeFileSync(join(folder, "card.ts"), CONTEXT);
  writeFileSync(join(folder, "check.ts"), checkOf(texts, ".").source);
  const compilerOptions = { strict: true, noEmit: true, types: [], lib: ["es2015"], skipLibCheck: true };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const { stdout } = spawnSync("node", ["node_modules/typescript/bin/tsc", "-p", folder], {
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  return (stdout.match(/ error TS.*/g) ?? []).map((error) => error.split('"')[1]);
}

test("every template names its context, or is included by one that does", () => {
  expect(checkOf(readTemplates(), "../src").unchecked).toEqual([]);
});

test("a template that reads only what its context has compiles", () => {
  const card = `{{#each sides as |side|}}{{side.name}} {{../title}} {{> spark.demo.side big=true}}{{/each}}`;
  expect(missingIn(card, "{{#if big}}{{@root.title}}{{/if}} {{#with roll}}{{label}}{{/with}}")).toEqual([]);
});

test("a key that the context lacks is named with its line, in a helper, a block or a partial", () => {
  const card = `{{localize "Key" name=heading}}\n{{#each sides}}{{title}}{{> spark.demo.side}}{{/each}}`;
  expect(missingIn(card, "{{#if roll.text}}{{/if}}")).toEqual([
    "templates/demo/card.hbs:2 reads heading",
    "templates/demo/card.hbs:3 reads title",
    "templates/demo/side.hbs:1 reads roll.text",
  ]);
});
