/** Matches a document id. A compendium's UUID is matched whole, so that the ids inside it are not replaced. */
const IDS = /Compendium\.[\w.-]+|(?<![A-Za-z0-9])[A-Za-z0-9]{16}(?![A-Za-z0-9])/g;

/** A copy of plain data with each document id replaced, whether it is in a key, a UUID or a link. */
export function withIds<T>(value: T, newId: (old: string) => string): T {
  if (typeof value === "string") return value.replace(IDS, newId) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((entry: unknown) => withIds(entry, newId)) as T;
  return Object.fromEntries(withIds(Object.entries(value), newId)) as T;
}

/** FNV-1a, as seven letters and digits. It is not a cryptographic hash. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

/** A document id that is always the same for these words. */
export function idFrom(...words: (string | number)[]): string {
  const text = words.join(" ");
  const first = shortHash(text);
  return (first + shortHash(first + text) + shortHash(text + first)).slice(-16);
}
