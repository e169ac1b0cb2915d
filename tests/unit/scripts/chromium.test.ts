/** How `npm test` gets a browser, on machines whose PATH holds only fake programs. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { provideChromium } from "../../../scripts/chromium";

const INSTALLS = 'case "$*" in *install*) : > "$PATH/chromium";; esac';
const DEBIAN = { npx: "exit 1", env: 'shift; exec "$@"', true: "", "apt-get": INSTALLS };
const BY_APT = [/^apt-get .*update$/, /^apt-get .*install .* chromium chromium-headless-shell$/];

/** Each program is a line of shell. Returns whether a browser was found, and the calls of npx and apt-get. */
function provide(programs: Record<string, string | undefined>, { isRoot = false } = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "spark-path-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const log = path.join(folder, "log");
  writeFileSync(log, "");
  for (const [name, script] of Object.entries(programs)) {
    if (script === undefined) continue;
    const text = `#!/bin/sh\necho "${name} $*" >> "${log}"\n${script}\n`;
    writeFileSync(path.join(folder, name), text, { mode: 0o755 });
  }
  const found = provideChromium({ env: { PATH: folder }, isRoot, downloaded: path.join(folder, "own") });
  const calls = readFileSync(log, "utf8").split("\n");
  return { found, calls: calls.filter((call) => /^(npx|apt-get) /.test(call)) };
}

const afterDownload = (...calls: RegExp[]) => [
  "npx playwright install chromium",
  ...calls.map((call) => expect.stringMatching(call)),
];

describe.runIf(process.platform === "linux")("getting Chromium", () => {
  test("nothing is installed where there is one", () => {
    expect(provide({ ...DEBIAN, chromium: "" }, { isRoot: true })).toEqual({ found: true, calls: [] });
    expect(provide({ ...DEBIAN, own: "" }, { isRoot: true })).toEqual({ found: true, calls: [] });
  });

  test("Playwright's download comes first", () => {
    const npx = '/bin/cp "$PATH/true" "$PATH/own"';
    expect(provide({ ...DEBIAN, npx }, { isRoot: true })).toEqual({ found: true, calls: afterDownload() });
  });

  test("root installs Debian's when the download fails, or doesn't start", () => {
    for (const own of [undefined, "exit 127"]) {
      const result = provide({ ...DEBIAN, own }, { isRoot: true });
      expect(result).toEqual({ found: true, calls: afterDownload(...BY_APT) });
    }
  });

  test("so does a user whose sudo needs no password", () => {
    const sudo = '[ "$1" = -n ] && shift && exec "$@"';
    expect(provide({ ...DEBIAN, sudo })).toEqual({ found: true, calls: afterDownload(...BY_APT) });
  });

  test("old package lists and a release without the headless shell will do", () => {
    const apt = `case "$*" in *update|*shell) exit 100;; esac; ${INSTALLS}`;
    const result = provide({ ...DEBIAN, "apt-get": apt }, { isRoot: true });
    expect(result).toEqual({ found: true, calls: afterDownload(...BY_APT, / chromium$/) });
  });

  test("without the rights, or without apt, it gives up", () => {
    const nothing = { found: false, calls: afterDownload() };
    expect(provide(DEBIAN)).toEqual(nothing);
    expect(provide({ ...DEBIAN, sudo: "exit 1" })).toEqual(nothing);
    expect(provide({ ...DEBIAN, "apt-get": undefined }, { isRoot: true })).toEqual(nothing);
  });
});
