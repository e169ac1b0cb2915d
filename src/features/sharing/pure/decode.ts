import { jsonIn } from "../../../util/json-file";
import { Refusal } from "../../../rules/refusal";
import { FILE_LIMITS } from "../../../campaign/files/pure/setting-format";

export function checkSize(bytes: number): void {
  const { megabytes } = FILE_LIMITS;
  if (bytes > megabytes * 2 ** 20) throw new Refusal("Sharing.Refusal.TooBig", { megabytes });
}

/** Tidies the keys, and drops those that hold null. */
function tidied(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth > FILE_LIMITS.depth) throw new Refusal("Sharing.Refusal.TooDeep", { limit: FILE_LIMITS.depth });
  if (Array.isArray(value)) return value.map((entry) => tidied(entry, depth + 1));
  const fields = new Map<string, unknown>();
  for (const [written, entry] of Object.entries(value)) {
    const key = written.trim().toLowerCase();
    if (fields.has(key)) throw new Refusal("Sharing.Refusal.Repeat", { text: key.slice(0, 80) });
    if (entry !== null) fields.set(key, tidied(entry, depth + 1));
  }
  return Object.fromEntries(fields);
}

/** The JSON value in a file, however an editor saved it. */
export function decode(bytes: Uint8Array): unknown {
  checkSize(bytes.length);
  return tidied(
    jsonIn(bytes, (cause, data) => new Refusal(`Sharing.Refusal.${cause}`, data)),
    1,
  );
}
