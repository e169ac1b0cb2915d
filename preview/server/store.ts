import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KINDS, ROLES, WORLD_KINDS, type DocumentName, type Source } from "../shared/kinds";

const PLAYERS = 8;

/** A world's documents, each in its own JSON file. */
export class Store {
  readonly #documents = new Map<DocumentName, Map<string, Source>>();

  constructor(private readonly directory: string) {
    for (const name of WORLD_KINDS) this.#documents.set(name, this.#read(name));
    if (this.all("User").length > 0) return;
    this.put("User", { _id: "PreviewUserGM000", name: "Gamemaster", role: ROLES.GAMEMASTER });
    for (let seat = 1; seat <= PLAYERS; seat++) {
      this.put("User", { _id: `PreviewUserP000${seat}`, name: `Player ${seat}`, role: ROLES.PLAYER });
    }
  }

  all(name: DocumentName): Source[] {
    return [...(this.#documents.get(name)?.values() ?? [])];
  }

  get(name: DocumentName, id: string): Source | undefined {
    return this.#documents.get(name)?.get(id);
  }

  put(name: DocumentName, source: Source): void {
    const file = this.#file(name, source._id);
    // A server that is killed in mid-write leaves the old file whole.
    writeFileSync(`${file}.new`, `${JSON.stringify(source, null, 2)}\n`);
    renameSync(`${file}.new`, file);
    this.#documents.get(name)?.set(source._id, source);
  }

  remove(name: DocumentName, id: string): void {
    rmSync(this.#file(name, id));
    this.#documents.get(name)?.delete(id);
  }

  #file(name: DocumentName, id: string): string {
    return path.join(this.directory, KINDS[name].collection, `${id}.json`);
  }

  #read(name: DocumentName): Map<string, Source> {
    const folder = path.join(this.directory, KINDS[name].collection);
    mkdirSync(folder, { recursive: true });
    const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
    const sources = files.sort().map((file) => readJson(path.join(folder, file)) as Source);
    return new Map(sources.map((source) => [source._id, source]));
  }
}

export function readJson(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new Error(`Can't read ${file}: ${(error as Error).message}`, { cause: error });
  }
}
