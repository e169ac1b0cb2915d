/** What the fuzz tests make their commands of. */
import fc from "fast-check";
import { FIELD_KINDS } from "../../../src/referee/read";
import type { Commands } from "../../../src/rules/command";
import { GM } from "../support/game";

export const oneOf = <T>(values: readonly T[]) => fc.noBias(fc.constantFrom(...values));
export const PROTOTYPE_KEYS = [
  "__proto__",
  "constructor",
  "prototype",
  "toString",
  "toJSON",
  "hasOwnProperty",
  "length",
];

/** Values as the socket delivers them, so "__proto__" is a key of their own. */
export const junk = fc.oneof(
  fc.json({ maxDepth: 3 }).map((json) => JSON.parse(json)),
  oneOf([
    ...PROTOTYPE_KEYS,
    "",
    " ",
    "\u0000",
    "\ud800",
    "-=system",
    "system.influence",
    "Actor.",
    `${GM}.Item.__proto__`,
  ]),
  oneOf([-1, 0.5, 1e308, -1e308, 2 ** 53, 2 ** 53 - 1, null, true, [], {}]),
  oneOf(PROTOTYPE_KEYS.map((key) => JSON.parse(`{"${key}":{"polluted":1,"type":"cancel"}}`))),
  oneOf(
    [
      ...[201, 2001, 200_000].map((length) => "x".repeat(length)),
      Array(5000).fill(0),
      ...[15, 17, 50_000].map((levels) => JSON.parse(`${'{"a":'.repeat(levels)}1${"}".repeat(levels)}`)),
    ].map((value) => () => value),
  ).map((get) => get()),
);

export const words = fc.string({ unit: "binary", minLength: 1 });
export const small = fc.nat(3);
export const each = (names: string, arbitrary) =>
  Object.fromEntries(names.split(" ").map((name) => [name, arbitrary]));

export const sender = oneOf(["gm", "gm", "brian", "chris", "onlooker"]);

/** The fields of a family's commands for which a fuzz test has no value. Its rules would go untried. */
export function fieldsLacking(commands: Commands, values: object): string[] {
  const fields = Object.values(commands).flatMap((command) => Object.keys(command.fields(FIELD_KINDS)));
  return [...new Set(fields)].filter((field) => !(field in values));
}
