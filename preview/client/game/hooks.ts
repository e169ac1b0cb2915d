import { notImitated } from "../data/conduct";

type Listener = (...args: unknown[]) => unknown;

const DEPRECATED = ["renderChatMessage"];
const listeners = new Map<string, Map<number, Listener>>();
let lastId = 0;

function on(hook: string, listener: Listener): number {
  if (DEPRECATED.includes(hook)) notImitated(`the deprecated hook ${hook}`);
  const registered = listeners.get(hook) ?? new Map<number, Listener>();
  listeners.set(hook, registered.set(++lastId, listener));
  return lastId;
}

function off(hook: string, which: number | Listener): void {
  const registered = listeners.get(hook);
  for (const [id, listener] of registered ?? [])
    if (id === which || listener === which) registered?.delete(id);
}

function once(hook: string, listener: Listener): number {
  const id = on(hook, (...args) => {
    off(hook, id);
    return listener(...args);
  });
  return id;
}

/** Listeners are not awaited. One that throws is reported as an uncaught error, and stops no other. */
function run(hook: string, args: unknown[], cancellable: boolean): boolean {
  for (const listener of [...(listeners.get(hook)?.values() ?? [])]) {
    try {
      if (listener(...args) === false && cancellable) return false;
    } catch (error) {
      reportError(error);
    }
  }
  return true;
}

export const Hooks = {
  on,
  off,
  once,
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};
