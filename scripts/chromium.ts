import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

// The headless shell runs the tests in half the time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

/** `CHROMIUM_PATH`, or else a Chromium on the PATH, or else Playwright's own. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH))
    throw new Error(`CHROMIUM_PATH names ${CHROMIUM_PATH}, which doesn't exist.`);
  const onPath = NAMES.flatMap((name) => PATH.split(path.delimiter).map((folder) => path.join(folder, name)));
  return CHROMIUM_PATH ?? [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

/** Installs Playwright's Chromium if there is none. If that fails, says what to run, and exits. */
export function ensureChromium(): void {
  if (findChromium()) return;
  spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit" });
  if (findChromium()) return;
  const commands: Record<string, string> = {
    darwin: "brew install --cask chromium",
    win32: "winget install Google.Chrome",
  };
  const command = commands[process.platform] ?? "sudo apt-get update && sudo apt-get install -y chromium";
  console.error(
    `\nThe browser tests need Chromium. Set CHROMIUM_PATH to one, or install it:\n\n  ${command}\n`,
  );
  process.exit(1);
}

/** The flags keep the browser from calling home, and give Foundry's canvas WebGL without a GPU. */
export function launchOptions(): LaunchOptions {
  const quiet = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ];
  const graphics = process.env.FOUNDRY_URL ? "--enable-unsafe-swiftshader" : "--disable-gpu";
  return { executablePath: findChromium(), args: [...quiet, "--no-first-run", graphics] };
}
