import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { ensureChromium } from "./chromium";

if (!URL.canParse(process.env.FOUNDRY_URL ?? "")) {
  console.error(
    "Set FOUNDRY_URL to the address of a Foundry that is running a scratch world. See docs/foundry.md.",
  );
  process.exit(1);
}
ensureChromium();
const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
process.exit(
  spawnSync(process.execPath, [playwright, "test", ...process.argv.slice(2)], { stdio: "inherit" }).status ??
    1,
);
