import { FORMAT } from "./stored";

/* Foundry's fields are nullable or optional unless told otherwise. These never are. */

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } =
  foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;
export type Field = foundry.data.fields.DataField.Any;

interface Present<Initial> {
  required: true;
  nullable: false;
  initial: Initial;
}

interface Nullable {
  required: true;
  nullable: true;
  initial: null;
}

export type TextField = foundry.data.fields.StringField<Present<string>>;
export type HtmlField = foundry.data.fields.HTMLField<Present<string>>;
export type CountField = foundry.data.fields.NumberField<Present<number>>;
export type OptionalCountField = foundry.data.fields.NumberField<Nullable>;
export type FlagField = foundry.data.fields.BooleanField<Present<boolean>>;
export type ChoiceField<T extends string> = foundry.data.fields.StringField<Present<T>, T, T, T>;
export type OpaqueField<T extends Record<string, unknown>> = foundry.data.fields.ObjectField<
  { required: true; nullable: false },
  T,
  T,
  T
>;
export type ListField<T extends Field> = foundry.data.fields.ArrayField<T>;
export type GroupField<T extends Schema> = foundry.data.fields.SchemaField<T>;
export type OptionalGroupField<T extends Schema> = foundry.data.fields.SchemaField<T, Nullable>;

const present = { required: true, nullable: false } as const;
const nullable = { required: true, nullable: true, initial: null } as const;

/** Plain text, or a UUID. Blank stands for none. */
export function text(): TextField {
  return new StringField({ ...present, blank: true, initial: "" });
}

export function html(): HtmlField {
  return new HTMLField({ ...present, blank: true, initial: "" });
}

/** A whole number, from 0 unless `bounds` says otherwise. */
export function count(initial = 0, bounds: { min?: number; max?: number } = { min: 0 }): CountField {
  return new NumberField({ ...present, integer: true, initial, ...bounds });
}

/** A whole number, or null. */
export function optionalCount(): OptionalCountField {
  return new NumberField({ ...nullable, integer: true });
}

export function flag(initial = false): FlagField {
  return new BooleanField({ ...present, initial });
}

/** One of a few words; the first, unless `initial` says otherwise. */
export function choice<T extends string>(
  choices: readonly [T, ...T[]],
  initial = choices[0],
): ChoiceField<T> {
  return new StringField({
    ...present,
    blank: false,
    choices: [...choices],
    initial,
  }) as unknown as ChoiceField<T>;
}

/** One of a few words, or blank. */
export function choiceOrBlank<T extends string>(choices: readonly T[]): ChoiceField<T | ""> {
  const options = { ...present, blank: true, choices: ["", ...choices], initial: "" };
  return new StringField(options) as unknown as ChoiceField<T | "">;
}

export function list<T extends Field>(element: T): ListField<T> {
  return new ArrayField(element);
}

export function group<T extends Schema>(schema: T): GroupField<T> {
  return new SchemaField(schema) as GroupField<T>;
}

/** An object that is stored as it comes, such as a record on its way to the journal. */
export function opaque<T extends Record<string, unknown>>(): OpaqueField<T> {
  return new ObjectField(present);
}

/** A group, or null. */
export function optionalGroup<T extends Schema>(schema: T): OptionalGroupField<T> {
  return new SchemaField(schema, nullable) as OptionalGroupField<T>;
}

/** A group that names an actor, so that it still reads once the actor is gone. */
export function named<T extends Schema>(more: T): GroupField<{ actor: TextField; name: TextField } & T> {
  return group({ actor: text(), name: text(), ...more });
}

export function formatField(): { format: CountField } {
  return { format: count(FORMAT) };
}

/** For a document that one of the referee's desks serves. */
export function ledgerFields(): { requests: ListField<TextField>; pending: TextField } {
  return { requests: list(text()), pending: text() };
}
