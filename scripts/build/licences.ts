import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./paths";

/** Copies the licence of each font and library that is bundled: `dependencies`, and theirs in turn. */
export function copyLicences(outDir: string): void {
  const needs = (folder: string): string[] => {
    const { dependencies = {} } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")) as {
      dependencies?: object;
    };
    return Object.keys(dependencies).filter((name) => !name.startsWith("@types/"));
  };
  mkdirSync(path.join(outDir, "licenses"), { recursive: true });
  const names = new Set(needs(ROOT));
  for (const name of names) {
    const folder = path.join(ROOT, "node_modules", name);
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file.`);
    const copy = `${name.replace("@", "").replace("/", "-")}.txt`;
    writeFileSync(path.join(outDir, "licenses", copy), readFileSync(path.join(folder, licence)));
    for (const further of needs(folder)) names.add(further);
  }
}
