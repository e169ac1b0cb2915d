import { wordWithGrammar } from "../rules/grammar";
import type { TableState } from "../rules/table/state";
import type { Word } from "../rules/terms";
import { isRecord } from "../util/values";
import { FORMAT } from "./stored";

/** Brings one document's `system` from the format before to the format `to`, in place. */
export interface Step {
  to: number;
  /** The sub-types that it applies to. */
  types: string[];
  migrate: (system: Record<string, unknown>) => void;
}

/** In order. A new field with a default needs no step. Steps run before the repair, so any value may be invalid. */
export const STEPS: Step[] = [
  {
    to: 3,
    types: ["setting"],
    /** The worksheet of a group's own setting gained a first step, the boundaries. */
    migrate(system: Record<string, unknown>): void {
      const setup = system.setup as Record<string, unknown> | null | undefined;
      if (setup?.way === "custom" && setup.stage === "worksheet") setup.step = Number(setup.step) + 1;
    },
  },
  {
    to: 3,
    types: ["setting"],
    /** The opening no longer has a page for the content note, which was its first. */
    migrate(system: Record<string, unknown>): void {
      const setup = system.setup as Record<string, unknown> | null | undefined;
      if (setup?.opening === "note") setup.opening = "introduction";
    },
  },
  {
    to: 3,
    types: ["setting"],
    /** Dialogue names its scene by a serial, which starts at 0. Where the Table holds two scenes, the later gets 1. */
    migrate(system: Record<string, unknown>): void {
      const { scene, lastClosing, reopened } = { ...(system.table as Partial<TableState> | undefined) };
      const later: unknown = lastClosing ? scene : reopened?.next;
      if (later) Object.assign(later, { serial: 1 });
    },
  },
  {
    to: 3,
    types: ["setting"],
    /** A renamed term stores its plural and its grammar, which each reader's browser used to guess. */
    migrate(system: Record<string, unknown>): void {
      const table = system.table as Partial<TableState> | undefined;
      const isRenamed = (word: unknown): word is Word =>
        isRecord(word) && typeof word.name === "string" && word.name !== "";
      for (const word of Object.values(table?.terms?.words ?? {}).filter(isRenamed))
        Object.assign(word, wordWithGrammar(word, game.i18n.lang));
    },
  },
];

/** Whether a migration from that format may change more of a sub-type's data than its `format`. */
export function isReshaped(type: string, from: number, steps = STEPS): boolean {
  return steps.some(({ to, types }) => to > from && types.includes(type));
}

/** Migrates data as it is loaded. Its own `format` says which steps it still needs, so none runs twice. */
export function migrate(type: string, system: Record<string, unknown>, steps = STEPS, format = FORMAT): void {
  const from = Number(system.format);
  if (!(from < format)) return;
  for (const step of steps) if (step.to > from && step.types.includes(type)) step.migrate(system);
  system.format = format;
}

/** What `storeMigrated` needs from the world. */
export interface Archive<Document> {
  /** The format in which all of the world is known to be stored. */
  format: number;
  /** The documents to store, in groups that can each be sent in one write. */
  groups: Document[][];
  /** Stores documents of one group as they were migrated on loading, and resolves with those that it couldn't. */
  save: (documents: Document[]) => Promise<Document[]>;
  /** Whether Foundry could load every document. */
  isWhole: boolean;
  onProgress: (done: number, total: number) => void;
  mark: (format: number) => Promise<unknown>;
}

/** Few enough documents for a slow line to carry within a write's deadline. */
const BATCH = 100;

/** Stores the documents in the current format, and returns those that it couldn't. They are tried again next time. */
export async function storeMigrated<Document>(
  archive: Archive<Document>,
  format = FORMAT,
): Promise<Document[]> {
  if (archive.format >= format) return [];
  const all = archive.groups.flatMap((documents, group) =>
    documents.map((document) => ({ document, group })),
  );
  const failed: Document[] = [];
  for (let done = 0; done < all.length; done += BATCH) {
    archive.onProgress(done, all.length);
    const writes = new Map<number, Document[]>();
    for (const { document, group } of all.slice(done, done + BATCH)) {
      writes.set(group, [...(writes.get(group) ?? []), document]);
    }
    failed.push(...(await Promise.all([...writes.values()].map(archive.save))).flat());
  }
  if (failed.length === 0 && archive.isWhole) await archive.mark(format);
  return failed;
}
