/** The path to the first value in `given` that `accepted` lacks or has otherwise, if there is one. */
export function firstDifference(
  given: unknown,
  accepted: unknown,
  { mayLackKeys = false } = {},
): (string | number)[] | undefined {
  if (typeof given !== "object" || given === null) {
    // Foundry trims text, and takes "7" for 7.
    return String(given).trim() === String(accepted).trim() ? undefined : [];
  }
  if (typeof accepted !== "object" || accepted === null) return [];
  if (Array.isArray(given) !== Array.isArray(accepted)) return [];
  for (const [key, value] of Object.entries(given)) {
    if (mayLackKeys && !(key in accepted)) continue;
    const path = firstDifference(value, Reflect.get(accepted, key), { mayLackKeys });
    if (path) return [Array.isArray(given) ? Number(key) : key, ...path];
  }
  return undefined;
}
