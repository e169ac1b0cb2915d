/** Runs before each test file. Files share their globals, so a stub must not outlast its test. */
import { afterEach, vi } from "vitest";

afterEach(() => {
  vi.unstubAllGlobals();
});
