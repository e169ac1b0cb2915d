import path from "node:path";
import { stub, type Stored } from "./documents";
import type { Manifest, PackType } from "./manifest";
import { folderName, stableId } from "./names";
import type { Source } from "./sources";

/** Foundry allows one level fewer in a pack than in a world. */
const MAX_DEPTH = 3;

/** A pack's folders, made from the directories that its sources lie in. */
export class Folders {
  readonly #byDirectory = new Map<string, Stored>();

  constructor(
    private readonly manifest: Manifest,
    private readonly type: PackType,
    private readonly names: Map<string, string>,
  ) {}

  get all(): Stored[] {
    return [...this.#byDirectory.values()];
  }

  /** The id of the folder that holds a source, or null at the top of the pack. */
  place(source: Source): string | null {
    const directory = path.posix.dirname(source.path);
    if (depth(directory) > MAX_DEPTH) source.report("", `a pack's folders nest ${MAX_DEPTH} deep at most`);
    return this.#folder(directory);
  }

  #folder(directory: string): string | null {
    if (depth(directory) === 0) return null;
    const id = stableId(`${directory}/`);
    const name = this.names.get(directory) ?? folderName(path.posix.basename(directory));
    const folder = this.#folder(path.posix.dirname(directory));
    this.#byDirectory.set(directory, {
      ...stub(this.manifest, id, name),
      type: this.type,
      sorting: "a",
      folder,
    });
    return id;
  }
}

/** How far a directory lies below its pack's own, which is <group>/<pack>. */
const depth = (directory: string): number => directory.split("/").length - 2;
