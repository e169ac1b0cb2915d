import { defineConfig } from "vitest/config";

const SCREENS = "tests/unit/**/*screen.test.ts";
/** It loads modules afresh, which would leave the other files of its worker with two copies of a class. */
const RELOADING = "tests/unit/features/terms/language.test.ts";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Each worker loads the source once.
    isolate: false,
    // The tests make much short-lived data, so a larger young heap spares a tenth of their time.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    setupFiles: "tests/unit/support/setup.ts",
    projects: [
      {
        extends: true,
        test: { name: "code", include: ["tests/unit/**/*.test.ts"], exclude: [SCREENS, RELOADING] },
      },
      { extends: true, test: { name: "reloading", include: [RELOADING], isolate: true } },
      { extends: true, test: { name: "screens", include: [SCREENS], environment: "happy-dom" } },
    ],
  },
});
