import { readFileSync } from "node:fs";
import path from "node:path";

export type PackType = "Actor" | "Item" | "JournalEntry" | "RollTable" | "Scene";

/** An entry of `packs` in system.json. */
export interface Pack {
  name: string;
  path: string;
  type: PackType;
  flags?: Record<string, { setting?: string; role?: string } | undefined>;
}

export interface Manifest {
  id: string;
  compatibility: { minimum: string };
  packs: Pack[];
}

export function readManifest(root: string): Manifest {
  return JSON.parse(readFileSync(path.join(root, "system.json"), "utf8")) as Manifest;
}
