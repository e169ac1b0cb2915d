import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const files = ["styles", "companions/styles"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((file) => file.endsWith(".scss"));

/** Shadows, comments, hairlines and the gap to the screen's edge may stay in pixels. */
function fixedSizes(styles: string) {
  const rules = styles.replace(/\/\/.*|[\w-]*shadow:[^;]*;|calc\(100v[hw][^;]*;/g, "");
  return rules
    .split("\n")
    .filter((line) => [...line.matchAll(/([\d.]+)px/g)].some(([, pixels]) => Number(pixels) > 3))
    .map((line) => line.trim());
}

test("a size in pixels is found, and a hairline is not", () => {
  expect(fixedSizes("a {\n  border: 1px solid;\n  padding: 1px 8px;\n}")).toEqual(["padding: 1px 8px;"]);
});

test.each(files)("%s follows the font size", (file) => {
  expect(fixedSizes(readFileSync(file, "utf8"))).toEqual([]);
});
