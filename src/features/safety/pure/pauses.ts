export interface KnownPauses {
  raised: string[];
  lifted: string[];
}

const idsIn = (list: unknown): string[] =>
  Array.isArray(list) ? list.filter((id) => typeof id === "string") : [];

/**
 * What one browser knows of the table's Pauses. Lifting names the Pauses that it ends, so one that is raised at the
 * same moment stays up, and all browsers agree in whatever order they hear.
 */
export class Pauses {
  readonly #raised = new Set<string>();
  readonly #lifted = new Set<string>();

  hear(news: { raised?: unknown; lifted?: unknown }): void {
    for (const id of idsIn(news.raised)) this.#raised.add(id);
    for (const id of idsIn(news.lifted)) this.#lifted.add(id);
  }

  get known(): KnownPauses {
    return { raised: [...this.#raised].filter((id) => !this.#lifted.has(id)), lifted: [...this.#lifted] };
  }

  get isPaused(): boolean {
    return this.known.raised.length > 0;
  }

  /** The news that ends every Pause that this browser knows of. */
  get lifting(): KnownPauses {
    return { raised: [], lifted: this.known.raised };
  }
}
