import { cpSync, existsSync, rmSync } from "node:fs";
import path from "node:path";
import { bundle } from "./build/bundle";
import { buildLanguages } from "./build/languages";
import { DIST, ROOT } from "./build/paths";

const COPIED = ["system.json", "LICENSE", "README.md", "templates", "assets"];

rmSync(DIST, { recursive: true, force: true });
for (const name of COPIED.filter((file) => existsSync(path.join(ROOT, file)))) {
  cpSync(path.join(ROOT, name), path.join(DIST, name), { recursive: true });
}
buildLanguages(path.join(ROOT, "lang"), DIST);
await bundle("src/spark.ts", "spark-rpg", DIST);
console.log("Built dist/");
