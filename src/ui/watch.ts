import { TERMS_HOOK } from "../foundry/terms";

/** The hooks that fire when a document of these kinds is created, updated or deleted. */
export function documentHooks(...documentNames: string[]): string[] {
  return documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
}

/** Fires when screens must be redrawn for what no document's hook tells: the held moves, or who is writing. */
export const HELD_HOOK = "spark-rpg.heldChanged";

/** All that a card may depend on, besides its own message. */
export const WORLD_HOOKS = [
  ...documentHooks("Actor", "Item", "Setting", "Token"),
  ...["deleteScene", "userConnected", "updateUser", "ready", TERMS_HOOK, HELD_HOOK],
];

/** What of a token can change who it is, or how it is shown. */
const TOKEN_KEYS = [
  "name",
  "texture",
  "hidden",
  "displayName",
  "disposition",
  "actorId",
  "actorLink",
  "delta",
];

/** A token that moves, turns or lights up changes nothing that Spark shows. */
function isIrrelevant(hook: string, changes: unknown): boolean {
  return hook === "updateToken" && !TOKEN_KEYS.some((key) => key in (changes as object));
}

/** Whether a hook's second argument is the changes of an update. Only those include the document's id. */
export function isUpdate(changes: unknown): changes is object {
  return changes instanceof Object && "_id" in changes;
}

type Listener = (subject: unknown, changes: unknown) => void;

/** The types know each hook by name; here any name will do, as the arguments are only looked at. */
interface AnyHooks {
  on(hook: string, listener: Listener): number;
  off(hook: string, id: number): void;
}

/**
 * Calls a listener each time that one of the hooks fires.
 * @returns a function that stops watching
 */
export function watchEach(hooks: string[], listener: Listener): () => void {
  const bus = Hooks as unknown as AnyHooks;
  const ids = hooks.map((hook) => {
    const id = bus.on(hook, (subject, changes) => {
      if (!isIrrelevant(hook, changes)) listener(subject, changes);
    });
    return [hook, id] as const;
  });
  return () => {
    for (const [hook, id] of ids) bus.off(hook, id);
  };
}

/**
 * Calls back when one of the hooks fires for something that matters, once for a burst of them.
 * @returns a function that stops watching
 */
export function watch(
  hooks: string[],
  redraw: () => unknown,
  matters: (subject: unknown, changes: unknown) => boolean = () => true,
): () => void {
  let due = false;
  return watchEach(hooks, (subject, changes) => {
    if (due || !matters(subject, changes)) return;
    due = true;
    // Not a timer: browsers slow those down in background tabs.
    queueMicrotask(() => {
      due = false;
      redraw();
    });
  });
}
