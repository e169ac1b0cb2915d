/** Says what is wrong with one field of a source file. The build goes on, to list every fault at once. */
export type Report = (field: string, message: string) => void;

/** The faults found in one build. */
export class Problems {
  readonly #lines: string[] = [];

  in(file: string): Report {
    return (field, message) => this.#lines.push([file, field, message].filter(Boolean).join(": "));
  }

  throwIfAny(): void {
    if (this.#lines.length) throw new PackError([...new Set(this.#lines)]);
  }
}

/** A fault in the sources, as opposed to a bug in the build. */
export class PackError extends Error {
  constructor(readonly problems: string[]) {
    super(`The packs have ${problems.length} problem(s):\n${problems.map((line) => `  ${line}`).join("\n")}`);
    // The stack would point at the build, and bury the lines that point at the sources.
    this.stack = this.message;
  }
}
