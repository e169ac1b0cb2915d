/** Marks a pressed control until what it asked for has happened. */
import { controlsIn, rootOf, rootsOf, scopeOf, type Controls } from "./forms/controls";

const BUTTONS: Controls = {
  selector: "[data-action], [data-command]",
  // `data-reason` is left out, since it changes while the button stays the same.
  purposeOf: ({ dataset }) => [
    dataset.key
      ? [dataset.action, dataset.key]
      : Object.entries(dataset).filter(([name]) => name !== "reason"),
  ],
};

/** The presses that are pending. A button that may be pressed again has one for each time. */
const presses = new Set<{ name: unknown }>();

function mark(control: HTMLElement, ...names: unknown[]): void {
  if ([...presses].some(({ name }) => names.includes(name))) control.setAttribute("aria-busy", "true");
  else control.removeAttribute("aria-busy");
}

/** Identifies a button. It gives the same value after a redraw, and on every copy of a card. */
export function nameOf(control: HTMLElement): unknown {
  const root = rootOf(control);
  const found = root && [...controlsIn(root, BUTTONS)].find(([, each]) => each === control);
  return found ? `${scopeOf(root)}${found[0]}` : control;
}

/** Call after each drawing, and after `restoreDrafts`, which says what `root` shows. */
export function showPending(root: HTMLElement): void {
  if (presses.size === 0 && !root.querySelector("[aria-busy]")) return;
  for (const [key, control] of controlsIn(root, BUTTONS)) mark(control, `${scopeOf(root)}${key}`, control);
}

/** Runs `work`, with the control marked from this moment until it ends. */
export async function whilePending<Result>(
  control: HTMLElement,
  work: () => Result,
): Promise<Awaited<Result>> {
  const press = { name: nameOf(control) };
  const scope = scopeOf(rootOf(control) ?? control) ?? "";
  const show = (): void => {
    mark(control, press.name);
    rootsOf(scope).forEach(showPending);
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
