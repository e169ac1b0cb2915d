/** Small operations on numbers, lists, maps and plain data. */

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Sets an entry, and drops the oldest if there are then more than `most`. */
export function keepLatest<T>(entries: Map<string, T>, id: string, value: T, most: number): void {
  entries.set(id, value);
  const [oldest] = entries.keys();
  if (oldest && entries.size > most) entries.delete(oldest);
}

/** A copy of a list, in a random order. */
export function shuffled<T>(list: readonly T[]): T[] {
  return list
    .map((entry) => ({ entry, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
