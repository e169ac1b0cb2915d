import { readFileSync } from "node:fs";
import path from "node:path";
import { zipSync, type Zippable } from "fflate";
import { listFiles } from "../packs/files";

/** LevelDB's diary and lock differ from build to build, and it makes new ones when it opens a pack. */
const SCRATCH = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

export interface Release {
  /** The address of the repository that publishes it, such as GitHub gives a workflow. */
  repository?: string;
  tag?: string;
}

/** The manifest with its addresses: a stable one for updates, and this version's for the zip. */
export function publishedManifest(built: string, file: string, { repository, tag }: Release): string {
  const manifest = JSON.parse(readFileSync(path.join(built, file), "utf8")) as {
    id: string;
    version: string;
  };
  const expected = `v${manifest.version}`;
  if (tag && tag !== expected)
    throw new Error(`The tag is ${tag}, but ${file} has the version ${manifest.version}.`);
  const addresses = repository && {
    url: repository,
    manifest: `${repository}/releases/latest/download/${file}`,
    download: `${repository}/releases/download/${expected}/${manifest.id}.zip`,
  };
  return `${JSON.stringify({ ...manifest, ...addresses }, null, 2)}\n`;
}

/** The same files give the same bytes: they are sorted, and all have one date. */
export function archive(built: string, replaced: Record<string, string>): Uint8Array {
  const files: Zippable = {};
  const names = listFiles(built, ".").map((name) => path.posix.normalize(name));
  for (const file of names.filter((name) => !SCRATCH.test(name))) {
    const text = replaced[file];
    files[file] = text === undefined ? readFileSync(path.join(built, file)) : Buffer.from(text);
  }
  // A zip stores local time, so a local date is the same everywhere.
  return zipSync(files, { level: 9, mtime: new Date(2020, 0, 1) });
}
