// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.lockfile-hash";

if (process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0) {
  console.error(`Spark needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

const hash = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== hash) {
  console.log("Installing the dependencies…");
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund --loglevel=error", {
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, hash);
}
