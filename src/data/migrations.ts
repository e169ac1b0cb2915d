import { FORMAT } from "./stored";

/** Brings one document's `system` from the format before to the format `to`, in place. */
export interface Step {
  to: number;
  /** The sub-types that it applies to. */
  types: string[];
  migrate: (system: Record<string, unknown>) => void;
}

/** In order. A new field with a default needs no step. */
export const STEPS: Step[] = [];

/** Whether a migration may change more of a sub-type's data than its `format`. */
export function isReshaped(type: string, steps = STEPS): boolean {
  return steps.some(({ types }) => types.includes(type));
}

/** Migrates data as it is loaded. Its own `format` says which steps it still needs, so none runs twice. */
export function migrate(type: string, system: Record<string, unknown>, steps = STEPS, format = FORMAT): void {
  const from = Number(system.format);
  if (!(from < format)) return;
  for (const step of steps) if (step.to > from && step.types.includes(type)) step.migrate(system);
  system.format = format;
}

/** What storing a migration needs from the world. */
export interface Archive {
  /** The format in which all of the world is known to be stored. */
  format: number;
  /** `save` stores the data as it was migrated on loading. */
  documents: { name: string; format: number; save: () => Promise<unknown> }[];
  /** The ids of documents that Foundry couldn't load. */
  unreadable: string[];
  mark: (format: number) => Promise<unknown>;
}

/** Stores every document in the current format, and returns those that it couldn't. They are tried again next time. */
export async function storeMigrated(archive: Archive, format = FORMAT): Promise<string[]> {
  if (archive.format >= format) return [];
  const failed = [...archive.unreadable];
  for (const { name, format: own, save } of archive.documents) {
    if (own <= format) await save().catch(() => failed.push(name));
  }
  if (failed.length === 0) await archive.mark(format);
  return failed;
}
