/** Marks a pressed control until what it asked for has happened. */
import { controlsAt, controlsIn, controlNameOf, scopeOf, type Controls } from "./forms/controls";

const BUTTONS: Controls = {
  selector: "[data-action], [data-command]",
  // `data-reason` is left out, since it changes while the button stays the same.
  purposeOf: ({ dataset }) => [
    dataset.key
      ? [dataset.action, dataset.key]
      : Object.entries(dataset).filter(([name]) => name !== "reason"),
  ],
};

const presses = new Set<{ name: unknown }>();
const isPending = (name: unknown): boolean => [...presses].some((press) => press.name === name);

function mark(control: HTMLElement, isBusy: boolean): void {
  if (isBusy) control.setAttribute("aria-busy", "true");
  else control.removeAttribute("aria-busy");
}

/** Identifies a button. It gives the same value after a redraw, and on every copy of a card. */
export function nameOf(control: HTMLElement): unknown {
  const named = controlNameOf(control, BUTTONS);
  return named ? named.scope + named.key : control;
}

/** Call after each drawing, and after `restoreDrafts`, which says what `root` shows. */
export function showPending(root: HTMLElement): void {
  if (presses.size === 0 && !root.querySelector("[aria-busy]")) return;
  for (const [key, control] of controlsIn(root, BUTTONS))
    mark(control, isPending(`${scopeOf(root)}${key}`) || isPending(control));
}

/** Runs `work`, with the control marked from this moment until it ends. */
export async function whilePending<Result>(
  control: HTMLElement,
  work: () => Result,
): Promise<Awaited<Result>> {
  const named = controlNameOf(control, BUTTONS);
  const press = { name: nameOf(control) };
  const show = (): void => {
    mark(control, isPending(nameOf(control)));
    for (const twin of named ? controlsAt(named, BUTTONS) : []) mark(twin, isPending(press.name));
  };
  presses.add(press);
  show();
  try {
    return await work();
  } finally {
    presses.delete(press);
    show();
  }
}
