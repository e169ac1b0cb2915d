import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { assemble } from "../../../scripts/packs/assemble";
import { compile } from "../../../scripts/packs/compile";
import { archive, publishedManifest } from "../../../scripts/release/archive";

const version = (file: string) => JSON.parse(readFileSync(file, "utf8")).version;
const repository = "https://forge.example/owner/spark";

test("the version, the tag and the addresses agree", () => {
  const tag = `v${version("package.json")}`;
  expect(JSON.parse(publishedManifest("dist", "system.json", { repository, tag }))).toMatchObject({
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/spark-rpg.zip`,
  });
  expect(() => publishedManifest("dist", "system.json", { repository, tag: "v0.0.0" })).toThrow(
    /The tag is v0.0.0/,
  );
});

test("with no repository, no address is made up, and no version is claimed as verified", () => {
  expect(publishedManifest("dist", "system.json", {})).not.toMatch(/https?:|verified/);
});

test("the zip holds every path of the manifest, the licences, and nothing of the preview", () => {
  const files = unzipSync(archive("dist", {}));
  const names = Object.keys(files);
  const { esmodules, styles, languages, packs, license, readme, background, media } = JSON.parse(
    Buffer.from(files["system.json"]).toString(),
  );
  const paths = [
    ...esmodules,
    ...styles.map(({ src }) => src),
    ...languages.map((it) => it.path),
    license,
    readme,
    ...[background, ...media.flatMap(({ url, thumbnail }) => [url, thumbnail])].map((address) =>
      address.replace("systems/spark-rpg/", ""),
    ),
    "assets/chime.wav",
    "pack-counts.json",
  ];
  const licences = ["fontsource-alegreya", "morphdom", "valibot", "d3-force", "d3-quadtree"].map(
    (name) => `licenses/${name}.txt`,
  );
  expect(names).toEqual(
    expect.arrayContaining([...paths, ...packs.map((pack) => `${pack.path}/CURRENT`), ...licences]),
  );
  expect(names.filter((name) => /^preview|LOCK$|LOG$/.test(name))).toEqual([]);
});

test("a pack compiles to the same bytes every time", async () => {
  const { packs } = await assemble(".");
  const zips = [];
  for (let run = 0; run < 2; run++) {
    const out = mkdtempSync(path.join(tmpdir(), "spark-release-"));
    await Promise.all(
      packs.filter(({ pack }) => pack.name.startsWith("neonihon")).map((contents) => compile(contents, out)),
    );
    zips.push(Buffer.from(archive(out, {})));
    rmSync(out, { recursive: true });
  }
  expect(zips[0].equals(zips[1])).toBe(true);
});
