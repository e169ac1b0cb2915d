/** Marks a pressed control until what it asked for has happened. */
import { controlsAt, controlsIn, placeOf, scopeOf, type Controls } from "./forms/places";

const BUTTONS: Controls = {
  selector: "[data-action], [data-command]",
  // A reason comes and goes while the button stays the same.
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

/** The same for a button after a redraw, and for its twin on another copy of a card. */
export function nameOf(control: HTMLElement): unknown {
  const place = placeOf(control, BUTTONS);
  return place ? place.scope + place.key : control;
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
  const place = placeOf(control, BUTTONS);
  const press = { name: nameOf(control) };
  const show = (): void => {
    mark(control, isPending(nameOf(control)));
    for (const twin of place ? controlsAt(place, BUTTONS) : []) mark(twin, isPending(press.name));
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
