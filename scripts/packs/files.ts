import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

/** Every file under a directory, as sorted paths from the root with forward slashes. Dot files are skipped. */
export function listFiles(root: string, directory: string): string[] {
  if (!existsSync(path.join(root, directory))) return [];
  return readdirSync(path.join(root, directory), { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith("."))
    .flatMap((entry) => {
      const file = `${directory}/${entry.name}`;
      return entry.isDirectory() ? listFiles(root, file) : [file];
    })
    .sort();
}
