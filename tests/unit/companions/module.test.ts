import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readLanguage } from "../../../scripts/build/languages";
import { companionCast, withFactions } from "../../../scripts/demo/companions";
import { textOf } from "./table";

const read = (file: string) => readFileSync(file, "utf8");
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.\w+$/.test(name))
    .map((name) => path.join(folder, name));

/** Each key, with the placeholders of its text. */
function shapeOf(texts: object, prefix = ""): string[] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string"
      ? [`${prefix}${key} ${(value.match(/\{\w+\}/g) ?? []).sort()}`]
      : shapeOf(value, `${prefix}${key}.`),
  );
}

/** A file, and all that it imports before it can run. */
function eagerFiles(file: string): string[] {
  const imports = [...read(file).matchAll(/(?:from|import)\s*"(\.[^"]+)"/g)];
  return [file, ...imports.flatMap(([, name]) => eagerFiles(path.join(path.dirname(file), name)))];
}

test("French has every English key, with the same placeholders", () => {
  expect(shapeOf(readLanguage("companions/lang/fr"))).toEqual(shapeOf(readLanguage("companions/lang/en")));
});

test("every key that the source names has a text", () => {
  const source = [...filesIn("companions/src"), ...filesIn("companions/templates")].map(read).join("\n");
  const keys = [
    ...source.matchAll(/"((?:Sheet|Card|Refusal|Organisation|Dice|Oracle|Seeds|Wolf)\.[\w.]+)"/g),
  ];
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.map(([, key]) => key).filter((key) => !textOf(`COMPANIONS.${key}`))).toEqual([]);
});

test("the module takes only types from the system's source", () => {
  const imports = filesIn("companions/src").flatMap(
    (file) => read(file).match(/^import [^;]*\/src\/.*/gm) ?? [],
  );
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter((line) => !line.startsWith("import type "))).toEqual([]);
});

test("its start-up JavaScript is under 20 kB gzipped", () => {
  const files = new Set(eagerFiles("companions/dist/spark-companions.mjs"));
  expect([...files].reduce((bytes, file) => bytes + gzipSync(read(file)).length, 0)).toBeLessThan(20_000);
});

test("each of the demo's organisations has a Faction in its Setting", () => {
  const [setting, ...cast] = withFactions({ _id: "S", items: [] }, companionCast([]));
  const linked = cast.flatMap(({ system }) => system.faction ?? []);
  expect(linked).toHaveLength(2);
  expect(linked).toEqual(setting.items.map(({ _id }) => `Actor.S.Item.${_id}`));
});
