import { cpSync, existsSync, rmSync } from "node:fs";
import path from "node:path";
import { bundle } from "./build/bundle";
import { buildCompanions } from "./build/companions";
import { buildLanguages } from "./build/languages";
import { copyLicences } from "./build/licences";
import { DIST, ROOT } from "./build/paths";
import { buildPacks } from "./packs/build";

const COPIED = ["system.json", "LICENSE", "README.md", "templates", "assets"];

rmSync(DIST, { recursive: true, force: true });
for (const name of COPIED.filter((file) => existsSync(path.join(ROOT, file)))) {
  cpSync(path.join(ROOT, name), path.join(DIST, name), { recursive: true });
}
copyLicences(DIST);
buildLanguages(path.join(ROOT, "lang"), DIST);
await Promise.all([bundle("src/spark.ts", "spark-rpg", DIST), buildPacks(DIST), buildCompanions()]);
console.log("Built dist/ and companions/dist/");
