import { clamp, isRecord } from "../util/values";
import type { Field } from "./fields";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** The parts of a field that say which values it takes. */
export interface FieldOptions {
  initial?: unknown;
  nullable?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  choices?: unknown;
  element?: Field;
  fields?: Record<string, Field>;
}

/**
 * Repairs invalid values in place. Foundry hides a document that fails validation, and one bad number
 * must not cost a whole character.
 */
export function repair(fields: Record<string, Field>, source: Record<string, unknown>): void {
  for (const [key, field] of Object.entries(fields)) {
    if (source[key] !== undefined) source[key] = repaired(field, source[key]);
  }
}

function repaired(field: Field, value: unknown): unknown {
  const options = field as FieldOptions;
  if (value === null && options.nullable) return value;
  if (field instanceof NumberField) return repairedNumber(options, value);
  if (field instanceof StringField) return repairedText(options, value);
  if (field instanceof ArrayField && options.element) return repairedList(options.element, value);
  if (field instanceof SchemaField && options.fields) {
    const group = isRecord(value) ? value : {};
    repair(options.fields, group);
    return group;
  }
  return value ?? options.initial;
}

function repairedNumber(
  { initial, integer, min = -Infinity, max = Infinity }: FieldOptions,
  value: unknown,
): unknown {
  const number = typeof value === "string" ? Number.parseFloat(value) : value;
  if (typeof number !== "number" || !Number.isFinite(number)) return initial;
  return clamp(integer ? Math.round(number) : number, min, max);
}

function repairedText({ initial, choices }: FieldOptions, value: unknown): unknown {
  const words = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
  if (!Array.isArray(choices)) return words;
  const wanted = words.trim().toLowerCase();
  return (choices as string[]).find((option) => option.toLowerCase() === wanted) ?? initial;
}

function repairedList(element: Field, value: unknown): unknown[] {
  const entries: unknown[] = Array.isArray(value) ? value : isRecord(value) ? Object.values(value) : [value];
  return entries.filter((entry) => entry !== null).map((entry) => repaired(element, entry));
}
