import type { Changes } from "./world";

/** An update of those keys under `path` whose values differ. */
export function changesBetween<T extends object>(path: string, before: Partial<T>, after: T): Changes {
  const keys = (Object.keys(after) as (keyof T & string)[]).filter(
    (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return Object.fromEntries(keys.map((key) => [`${path}.${key}`, after[key]]));
}
