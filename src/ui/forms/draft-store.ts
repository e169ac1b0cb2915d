/** The one store of what a user has typed and not yet saved or sent. It outlasts a reload, and a closed tab. */
import { SYSTEM_ID } from "../../data/id";

export type Value = string | boolean;

export interface Draft {
  /** Names its box: what it is about, the screen, and the place on that screen. */
  key: string;
  /** The part of the story that it belongs to. Blank on a sheet or a card, which is about its document. */
  about: string;
  /** A window's id, or the UUID of a sheet's or a card's document. */
  scope: string;
  /** What its box is called. */
  label: string;
  value: Value;
  /** What was stored when the user began to write. */
  base: Value;
  /** Whether the user wrote it. A choice or a number is kept too, but is never handed back. */
  isWords: boolean;
  isRichText?: boolean;
  savesItself: boolean;
  /** The command that would send it, with the values of all the fields of its form. */
  command?: Record<string, unknown>;
  /** Whether its box was there when the user last looked. */
  isInView?: boolean;
  /** The user has asked for it to be saved or sent, and it may have arrived. */
  isSent?: boolean;
  /** Why it isn't saved. Shown under its box. */
  reason?: string;
  /** Why it was handed back. */
  returned?: string;
  /** Its scene or step is over, and the one attempt to deliver it late has been made. */
  isTooLate?: boolean;
}

interface Kept {
  drafts: Draft[];
  choices: Record<string, unknown>;
}

const storageKey = (): string => `${SYSTEM_ID}.words.${game.world.id}.${game.user.id}`;

let kept: Kept | undefined;
const listeners: (() => void)[] = [];

function load(storage: Storage): Kept {
  return JSON.parse(storage.getItem(storageKey()) ?? '{"drafts":[],"choices":{}}') as Kept;
}

function store(storage: Storage, value: Kept): void {
  try {
    storage.setItem(storageKey(), JSON.stringify(value));
  } catch {
    // The storage is full. Drafts then last as long as the page.
  }
}

function joined(older: Kept, newer: Kept): Kept {
  const byKey = new Map([...older.drafts, ...newer.drafts].map((draft) => [draft.key, draft]));
  return { drafts: [...byKey.values()], choices: { ...older.choices, ...newer.choices } };
}

/** Each tab has drafts of its own, so that two never send the same words. One that closes leaves them to the next. */
function read(): Kept {
  if (kept) return kept;
  kept = joined(load(localStorage), load(sessionStorage));
  localStorage.removeItem(storageKey());
  store(sessionStorage, kept);
  addEventListener("pagehide", () => store(localStorage, joined(load(localStorage), read())));
  return kept;
}

function write(changes: Partial<Kept>): void {
  kept = { ...read(), ...changes };
  store(sessionStorage, kept);
  for (const listener of listeners) listener();
}

export function onDraftsChange(listener: () => void): void {
  listeners.push(listener);
}

export const allDrafts = (): Draft[] => read().drafts;
export const draftsOf = (scope: string): Draft[] => allDrafts().filter((draft) => draft.scope === scope);
export const draftAt = (key?: string): Draft | undefined => allDrafts().find((draft) => draft.key === key);

/** Whether a sheet has to open unlocked, to show a draft. */
export const hasUnsavedField = (scope: string): boolean =>
  draftsOf(scope).some(({ savesItself }) => savesItself);

/** Adds a draft, or changes one. */
export function keepDraft(draft: Draft, changes: Partial<Draft> = {}): Draft {
  Object.assign(draft, changes);
  write({ drafts: [...allDrafts().filter(({ key }) => key !== draft.key), draft] });
  return draft;
}

export function dropDraft(draft: Draft): void {
  write({ drafts: allDrafts().filter((other) => other !== draft) });
}

/** For a form that draws itself from its own unsent choices, as a declaration does. `key` says what it is about. */
export const keptChoices = (key: string): unknown => read().choices[key];

export const keysOfChoices = (): string[] => Object.keys(read().choices);

/** Without `choices`, forgets them. */
export function keepChoices(key: string, choices?: object): void {
  write({ choices: { ...read().choices, [key]: choices } });
}
