/** The hooks that fire when a document of these kinds is created, updated or deleted. */
export function documentHooks(...documentNames: string[]): string[] {
  return documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
}

/** The types know each hook by name; here any name will do, as the arguments are only looked at. */
interface AnyHooks {
  on(hook: string, listener: (subject: unknown, changes: unknown) => void): number;
  off(hook: string, id: number): void;
}

/**
 * Redraws when one of the hooks fires for something that matters, once for a burst of them.
 * @returns a function that stops watching
 */
export function watch(
  hooks: string[],
  matters: (subject: unknown, changes: unknown) => boolean,
  redraw: () => unknown,
): () => void {
  const bus = Hooks as unknown as AnyHooks;
  let due = false;
  const listener = (subject: unknown, changes: unknown): void => {
    if (due || !matters(subject, changes)) return;
    due = true;
    // Not a timer: browsers slow those down in background tabs.
    queueMicrotask(() => {
      due = false;
      redraw();
    });
  };
  const ids = hooks.map((hook) => [hook, bus.on(hook, listener)] as const);
  return () => {
    for (const [hook, id] of ids) bus.off(hook, id);
  };
}
