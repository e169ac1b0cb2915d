import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unmarked } from "../../src/rules/wording";

export interface Texts {
  [key: string]: string | Texts;
}

/** Merges the files of one language's folder. A key given twice is an error. */
function readMarked(folder: string): Texts {
  const all: Texts = {};
  for (const file of readdirSync(folder).sort()) {
    const where = path.join(folder, file);
    merge(all, JSON.parse(readFileSync(where, "utf8")) as Texts, where);
  }
  return all;
}

/** The same tree, with each text changed. A text that becomes undefined is left out, and so is an empty branch. */
function mapTexts(texts: Texts, change: (text: string) => string | undefined): Texts {
  const changed: Texts = {};
  for (const [key, value] of Object.entries(texts)) {
    const next = typeof value === "string" ? change(value) : mapTexts(value, change);
    if (next !== undefined && (typeof next === "string" || Object.keys(next).length > 0)) changed[key] = next;
  }
  return changed;
}

/** A language's texts, as they read with the published terms. */
export function readLanguage(folder: string): Texts {
  return mapTexts(readMarked(folder), unmarked);
}

/** What is shipped: those texts, and under `SPARK.Marked` the ones whose marks a game's own terms need. */
export function shippedLanguage(folder: string): Texts {
  const all = readLanguage(folder);
  const { SPARK } = mapTexts(readMarked(folder), (text) => (unmarked(text) === text ? undefined : text));
  if (SPARK) merge(all, { SPARK: { Marked: SPARK } }, folder);
  return all;
}

function merge(into: Texts, from: Texts, where: string): void {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    if (present === undefined) into[key] = value;
    else if (typeof present === "object" && typeof value === "object") merge(present, value, where);
    else throw new Error(`${where}: "${key}" is already defined in another file.`);
  }
}

/** Turns each folder `<source>/<code>/` into the one file `<outDir>/lang/<code>.json`. */
export function buildLanguages(source: string, outDir: string): void {
  mkdirSync(path.join(outDir, "lang"), { recursive: true });
  for (const code of readdirSync(source)) {
    const texts = shippedLanguage(path.join(source, code));
    writeFileSync(path.join(outDir, "lang", `${code}.json`), `${JSON.stringify(texts, null, 2)}\n`);
  }
}
