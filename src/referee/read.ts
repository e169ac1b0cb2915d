import * as v from "valibot";
import { LIMITS } from "../rules/limits";
import { Refusal } from "../rules/refusal";

/* The pieces that the desks build their commands from. */

export const name = v.pipe(v.string(), v.maxLength(LIMITS.name), v.trim());
export const text = v.pipe(v.string(), v.maxLength(LIMITS.text), v.trim());
/** A UUID or an id. */
export const reference = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LIMITS.name));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Text that may not be blank. */
export function filled(words: v.GenericSchema<unknown, string>): v.GenericSchema<unknown, string> {
  return v.pipe(words, v.minLength(1));
}

export function listOf<T>(entry: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(entry), v.maxLength(LIMITS.list));
}

/** One of a desk's commands. */
export function command<Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.object({ type: v.literal(type), ...fields });
}

/** Makes a desk's `read`, which refuses a malformed command by naming the field at fault. */
export function reader<T>(schema: v.GenericSchema<unknown, T>): (input: unknown) => T {
  return (input) => {
    const parsed = v.safeParse(schema, input, { abortEarly: true });
    if (parsed.success) return parsed.output;
    const [issue] = parsed.issues;
    const field = (v.getDotPath(issue) ?? "type").slice(0, LIMITS.name);
    if (issue.type === "min_length") throw new Refusal("Referee.Refusal.Blank");
    if (issue.type !== "max_length") throw new Refusal("Referee.Refusal.Malformed", { field });
    throw new Refusal("Referee.Refusal.TooLong", { field, limit: Number(issue.requirement) });
  };
}
