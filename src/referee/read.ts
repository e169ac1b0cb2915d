import * as v from "valibot";
import type { CommandOf, Commands, Field, FieldKinds, Fields, Values } from "../rules/command";
import { LIMITS } from "../rules/limits";
import { Refusal } from "../rules/refusal";
import { trimmed } from "../util/text";

/** The checks behind each kind of field that a command can declare. */
export const FIELD_KINDS: FieldKinds = {
  name: v.pipe(v.string(), v.maxLength(LIMITS.name), v.transform(trimmed)),
  text: v.pipe(v.string(), v.maxLength(LIMITS.text), v.transform(trimmed)),
  notes: v.pipe(v.string(), v.maxLength(LIMITS.notes)),
  reference: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LIMITS.name)),
  count: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)),
  flag: v.boolean(),
  filled: (text) => v.pipe(text, v.minLength(1)),
  between: (min, max) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
  oneOf: (words) => v.picklist(words),
  listOf: (entry, most = LIMITS.list) => v.pipe(v.array(entry), v.maxLength(most)),
  group: <F extends Fields>(fields: F) => v.object<Fields>(fields) as Field<Values<F>>,
  only: <F extends Fields>(fields: F) => v.strictObject<Fields>(fields) as Field<Values<F>>,
  optional: (field) => v.optional(field),
  withDefault: <T>(field: Field<T>, value: T) => v.optional(field, () => value) as Field<T>,
};

/** Makes a desk's `read`, which refuses a malformed command by naming the field at fault. */
export function reader<T>(schema: v.GenericSchema<unknown, T>): (input: unknown) => T {
  return (input) => {
    const parsed = v.safeParse(schema, input, { abortEarly: true });
    if (parsed.success) return parsed.output;
    const [issue] = parsed.issues;
    const field = (v.getDotPath(issue) ?? "type").slice(0, LIMITS.name);
    if (issue.type === "min_length") throw new Refusal("Referee.Refusal.Blank");
    const limit = Number(issue.requirement);
    if (issue.type === "max_value") throw new Refusal("Referee.Refusal.TooHigh", { field, limit });
    if (issue.type !== "max_length") throw new Refusal("Referee.Refusal.Malformed", { field });
    throw new Refusal("Referee.Refusal.TooLong", { field, limit });
  };
}

/** Makes the `read` for a family of declared commands. Any of them may also carry the fields of `stamp`. */
export function commandReader<Family extends Commands>(
  commands: Family,
  stamp: (is: FieldKinds) => Fields = () => ({}),
): (input: unknown) => CommandOf<Family> {
  const schemas = Object.entries(commands).map(([type, { fields }]) =>
    v.object({ type: v.literal(type), ...fields(FIELD_KINDS), ...stamp(FIELD_KINDS) }),
  );
  return reader(v.variant("type", schemas) as Field<CommandOf<Family>>);
}

function nestsBeyond(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsBeyond(inner, levels - 1));
}

/** A command as JSON, unless it is too deep or too large. Depth comes first: it could overflow the stack. */
export function boundedJson(command: unknown): string {
  if (nestsBeyond(command, LIMITS.nesting)) {
    throw new Refusal("Referee.Refusal.TooDeep", { limit: LIMITS.nesting });
  }
  let json: string;
  try {
    // In a list, whatever JSON has no word for becomes null.
    json = JSON.stringify([command]).slice(1, -1);
  } catch {
    throw new Refusal("Referee.Refusal.Malformed", { field: "type" });
  }
  if (json.length > LIMITS.command) throw new Refusal("Referee.Refusal.TooLarge", { limit: LIMITS.command });
  return json;
}
