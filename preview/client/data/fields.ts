/** `foundry.data.fields`. Nothing under `data/` needs a browser, so a build can check its packs with it. */
import { deepClone, isData, type Data } from "../../shared/objects";
import { conduct } from "./conduct";

export class ValidationError extends Error {
  override readonly name = "DataModelValidationError";

  constructor(path: string, problem: string) {
    super(`${path}: ${problem}`);
  }
}

const adopted = new WeakSet<DataField>();

/** A field can be part of one list or schema only. */
function adopt(field: DataField): void {
  if (adopted.has(field)) throw new Error("A field that already has a parent can't be used again.");
  adopted.add(field);
}

export abstract class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare choices?: unknown[];

  constructor(options: Data = {}, defaults: Data = {}) {
    Object.assign(this, { required: false, nullable: false }, defaults, options);
  }

  getInitialValue(): unknown {
    if (typeof this.initial === "function") return (this.initial as () => unknown)();
    return this.initial === undefined && this.required && this.nullable ? null : deepClone(this.initial);
  }

  /** Casts a value to the field's type, and fills in a missing one. */
  clean(value: unknown): unknown {
    const given = value === undefined ? this.getInitialValue() : value;
    return given === undefined || given === null ? given : this.cast(given);
  }

  /** Throws unless a cleaned value is allowed. */
  check(value: unknown, path: string): void {
    if (value === undefined && !this.required) return;
    if (value === null && this.nullable) return;
    const problem =
      value === undefined || value === null ? `may not be ${String(value)}` : this.problemWith(value, path);
    if (problem) throw new ValidationError(path, problem);
    if (this.choices && !this.choices.includes(value)) {
      throw new ValidationError(path, `${JSON.stringify(value)} is not a valid choice`);
    }
  }

  protected abstract cast(value: unknown): unknown;
  protected abstract problemWith(value: unknown, path: string): string | undefined;
}

export class BooleanField extends DataField {
  constructor(options?: Data) {
    super(options, { required: true, initial: false });
  }

  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected problemWith(): undefined {
    return undefined;
  }
}

export class NumberField extends DataField {
  declare min: number;
  declare max: number;
  declare integer?: boolean;

  constructor(options?: Data) {
    super(options, { nullable: true, min: -Infinity, max: Infinity });
  }

  protected cast(value: unknown): number {
    const number = Number(value);
    if (conduct.contrary) return number;
    return Math.min(Math.max(this.integer ? Math.round(number) : number, this.min), this.max) + 0;
  }

  protected problemWith(value: number): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    if (this.integer && !Number.isInteger(value)) return "must be an integer";
    return value < this.min || value > this.max ? `must be from ${this.min} to ${this.max}` : undefined;
  }
}

export class StringField extends DataField {
  declare blank: boolean;

  constructor(options: Data = {}) {
    const blank = options.blank ?? !options.choices;
    super(options, { blank, ...(options.required === true && blank === true && { initial: "" }) });
  }

  protected cast(value: unknown): string {
    return String(value).trim();
  }

  protected problemWith(value: string): string | undefined {
    return value === "" && !this.blank ? "may not be a blank string" : undefined;
  }
}

export class HTMLField extends StringField {
  constructor(options?: Data) {
    super({ required: true, blank: true, ...options });
  }
}

export class ObjectField extends DataField {
  constructor(options?: Data) {
    super(options, { required: true, initial: {} });
  }

  protected cast(value: unknown): unknown {
    return value;
  }

  protected problemWith(value: unknown): string | undefined {
    return isData(value) ? undefined : "must be an object";
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options?: Data,
  ) {
    super(options, { required: true, initial: [] });
    adopt(element);
  }

  protected cast(value: unknown): unknown[] {
    const entries: unknown[] = Array.isArray(value) ? value : isData(value) ? Object.values(value) : [value];
    return entries.map((entry) => this.element.clean(entry));
  }

  protected problemWith(value: unknown[], path: string): undefined {
    for (const [index, entry] of value.entries()) this.element.check(entry, `${path}.${index}`);
  }
}

export class SchemaField extends DataField {
  constructor(
    readonly fields: Record<string, DataField>,
    options?: Data,
  ) {
    super(options, { required: true, initial: {} });
    Object.values(fields).forEach(adopt);
  }

  /** Drops the keys that the schema doesn't have. */
  protected cast(value: unknown): unknown {
    if (!isData(value)) return value;
    const cleaned: Data = {};
    for (const [key, field] of Object.entries(this.fields)) {
      const entry = field.clean(value[key]);
      if (entry !== undefined) cleaned[key] = entry;
    }
    return cleaned;
  }

  protected problemWith(value: unknown, path: string): string | undefined {
    if (!isData(value)) return "must be an object";
    for (const [key, field] of Object.entries(this.fields))
      field.check(value[key], path ? `${path}.${key}` : key);
    return undefined;
  }
}
