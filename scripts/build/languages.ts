import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

export interface Texts {
  [key: string]: string | Texts;
}

/** Merges the files of one language's folder. A key given twice is an error. */
export function readLanguage(folder: string): Texts {
  const all: Texts = {};
  for (const file of readdirSync(folder).sort()) {
    const where = path.join(folder, file);
    merge(all, JSON.parse(readFileSync(where, "utf8")) as Texts, where);
  }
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
    const texts = readLanguage(path.join(source, code));
    writeFileSync(path.join(outDir, "lang", `${code}.json`), `${JSON.stringify(texts, null, 2)}\n`);
  }
}
