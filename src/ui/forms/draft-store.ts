/** Keeps what a user has typed and not yet saved, across reloads of this tab. */
import { draftsKey } from "./drafts-key";
import type { Place } from "./places";

export interface Draft extends Place {
  value: string | boolean;
  /** What was stored when the user wrote it. */
  base: string | boolean;
  /** It is the draft of a field that saves itself, and not of a form. */
  savesItself: boolean;
  /** The user has let it go: a form's is on its way, and a field's may be sent again without asking. */
  isSent?: boolean;
  /** Why it isn't saved. */
  reason?: string;
}

/** The storage is small, and shared with Foundry and its modules. The newest drafts are kept. */
const MAX_DRAFTS = 100;
const MAX_CHARACTERS = 500_000;

const isValue = (value: unknown): boolean => ["string", "boolean"].includes(typeof value);

function isDraft(draft: Partial<Draft> | null): draft is Draft {
  return (
    typeof draft?.scope === "string" &&
    typeof draft.key === "string" &&
    [draft.value, draft.base].every(isValue)
  );
}

function read(): Draft[] {
  try {
    return (JSON.parse(sessionStorage.getItem(draftsKey()) ?? "[]") as Partial<Draft>[]).filter(isDraft);
  } catch {
    return [];
  }
}

let drafts: Draft[] | undefined;

/** The oldest comes first. */
export const allDrafts = (): Draft[] => (drafts ??= read());

export const draftsOf = (scope: string): Draft[] => allDrafts().filter((draft) => draft.scope === scope);

export const draftAt = ({ scope, key }: Place): Draft | undefined =>
  draftsOf(scope).find((draft) => draft.key === key);

/** Whether a sheet has to open unlocked, to show a draft. */
export const hasUnsavedField = (scope: string): boolean =>
  draftsOf(scope).some(({ savesItself }) => savesItself);

function write(): void {
  let room = MAX_CHARACTERS;
  const fits = (draft: Draft): boolean => {
    const { length } = JSON.stringify(draft);
    if (length > room) return false;
    room -= length;
    return true;
  };
  const kept = allDrafts().toReversed().filter(fits).slice(0, MAX_DRAFTS).toReversed();
  try {
    if (kept.length > 0) sessionStorage.setItem(draftsKey(), JSON.stringify(kept));
    else sessionStorage.removeItem(draftsKey());
  } catch {
    // The storage is full or forbidden. Drafts then last as long as the page.
  }
}

/** Adds a draft, or changes one. */
export function keepDraft(draft: Draft, changes: Partial<Draft> = {}): Draft {
  drafts = [...allDrafts().filter((other) => other !== draft), Object.assign(draft, changes)];
  write();
  return draft;
}

export function dropDraft(draft: Draft): void {
  drafts = allDrafts().filter((other) => other !== draft);
  write();
}
