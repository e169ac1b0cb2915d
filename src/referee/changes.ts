import { dequal } from "dequal/lite";
import { isRecord } from "../util/values";
import type { Changes } from "./world";

/** Compares plain data, whatever the order of its keys. */
export const same: (a: unknown, b: unknown) => boolean = dequal;

export const isEmpty = (changes: Changes = {}): boolean => Object.keys(changes).length === 0;

/** An update of those keys under `path` whose values differ. */
export function changesBetween<T extends object>(path: string, before: Partial<T>, after: T): Changes {
  const keys = (Object.keys(after) as (keyof T & string)[]).filter((key) => !same(before[key], after[key]));
  return Object.fromEntries(keys.map((key) => [`${path}.${key}`, after[key]]));
}

function withValue(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return isRecord(value) ? withChanges(isRecord(data) ? data : {}, value) : value;
  const group = isRecord(data) ? data : {};
  return value === undefined ? group : { ...group, [key]: withValue(group[key], rest, value) };
}

/** The data as Foundry would store it after an update. What is given is left as it is. */
export function withChanges<T extends object>(data: Partial<T>, changes: Changes): T {
  return Object.entries(changes).reduce<unknown>(
    (result, [path, value]) => withValue(result, path.split("."), value),
    data,
  ) as T;
}

/** One update that does what these do, one after the other. */
export function inOneUpdate(updates: Changes[]): Changes {
  const all = updates.reduce((merged, changes) => withChanges(merged, changes), {});
  const paths = [...new Set(updates.flatMap((changes) => Object.keys(changes)))];
  const outermost = paths.filter((path) => !paths.some((other) => path.startsWith(`${other}.`)));
  const valueAt = (path: string): unknown =>
    path.split(".").reduce<unknown>((at, key) => (isRecord(at) ? at[key] : undefined), all);
  return Object.fromEntries(outermost.map((path) => [path, valueAt(path)]));
}
