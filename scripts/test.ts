import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { ensureChromium } from "./chromium";

const REPORTS = { unit: ".cache/unit.json", browser: ".cache/browser.json" };

/** Runs a command, and says whether it passed. One that runs aside takes only spare time, and prints when it is done. */
async function run(command: string, { aside = false } = {}): Promise<boolean> {
  const child = spawn(command, { shell: true, stdio: aside ? "pipe" : "inherit" });
  if (aside && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream?.on("data", (chunk: Buffer) => (output += chunk.toString()));
  const [code] = (await once(child, "close")) as [number];
  console.log(`${output}${code === 0 ? "ok" : "FAILED"}: ${command}`);
  return code === 0;
}

function report<T>(file: string): Partial<T> {
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as T) : {};
}

ensureChromium();
for (const file of Object.values(REPORTS)) rmSync(file, { force: true });
if (!(await run("npm run -s build"))) process.exit(1);

const unitTests = `npx vitest run --maxWorkers=100% --reporter=default --reporter=json --outputFile=${REPORTS.unit}`;
const checks = ["npm run -s lint", "npm run -s types"].map((command) => run(command, { aside: true }));
const results = [await run(unitTests), await run("npx playwright test"), ...(await Promise.all(checks))];

const { numPassedTests = 0, numFailedTests = 0 } = report<{ numPassedTests: number; numFailedTests: number }>(
  REPORTS.unit,
);
const { stats = { expected: 0, unexpected: 0 } } = report<{
  stats: { expected: number; unexpected: number };
}>(REPORTS.browser);
const failed = Math.max(numFailedTests + stats.unexpected, results.filter((passed) => !passed).length);
console.log(`\n${numPassedTests + stats.expected} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
