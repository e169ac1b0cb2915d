import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium";

const licensed = Boolean(process.env.FOUNDRY_URL);
const patience = licensed ? 30_000 : 12_000;

/** These spare each test the cost of a first visit. The benchmark runs without them. */
const FOR_SHORT_VISITS = [
  // A browser's new tab goes into the renderer that it already has.
  "--renderer-process-limit=1",
  // That renderer keeps the scripts compiled, and doesn't optimise them, as a tab is short-lived.
  "--js-flags=--no-flush-bytecode --no-script-streaming --no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=16",
  // Pages are laid out, but never turned into pixels, which no test looks at.
  "--force-gpu-mem-available-mb=0",
  "--enable-features=NetworkServiceInProcess2",
];
const launch = launchOptions();
if (!licensed) launch.args?.push(...FOR_SHORT_VISITS);

export default defineConfig<{ generation: 13 | 14; contrary: boolean }>({
  testDir: "tests/browser",
  fullyParallel: !licensed,
  // One more than two cores, as some tests wait out the referee's deadlines.
  workers: licensed ? 1 : 3,
  forbidOnly: true,
  timeout: licensed ? 900_000 : 120_000,
  expect: { timeout: patience, toPass: { timeout: patience } },
  reporter: [["list"], ["json", { outputFile: ".cache/browser.json" }]],
  use: { launchOptions: launch, actionTimeout: 15_000 },
  projects: licensed
    ? [{ name: "foundry" }]
    : [
        { name: "v13", use: { generation: 13 } },
        // The tests tagged @both run again as V14, with every unconfirmed behaviour turned around.
        { name: "v14-contrary", use: { generation: 14, contrary: true }, grep: /@both/ },
      ],
});
