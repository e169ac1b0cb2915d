/** Names controls by where they stand, so that each is found again after a redraw, and on every copy of a card. */

/** One family of controls, and what tells its members apart within a row. */
export interface Controls {
  selector: string;
  purposeOf: (control: HTMLElement) => unknown[];
}

const scopes = new WeakMap<Element, string>();
const roots = new Map<string, WeakRef<HTMLElement>[]>();

/** Records that a window, a sheet or a copy of a card shows `scope`: a window's id, or a document's UUID. */
export function enterScope(root: HTMLElement, scope: string): void {
  if (scopes.get(root) === scope) return;
  scopes.set(root, scope);
  roots.set(
    scope,
    [...new Set([...rootsOf(scope), root])].map((each) => new WeakRef(each)),
  );
}

export const scopeOf = (root: Element): string | undefined => scopes.get(root);

/** The root elements that show a scope, whether they are on the page or not. */
export function rootsOf(scope: string): HTMLElement[] {
  return (roots.get(scope) ?? [])
    .flatMap((root) => root.deref() ?? [])
    .filter((root) => scopes.get(root) === scope);
}

/** The window, sheet or card that an element is in. */
export function rootOf(element: HTMLElement | null): HTMLElement | undefined {
  if (!element) return undefined;
  return scopes.has(element) ? element : rootOf(element.parentElement);
}

/** A root's controls, by key. */
export function controlsIn(root: HTMLElement, { selector, purposeOf }: Controls): Map<string, HTMLElement> {
  const controls = new Map<string, HTMLElement>();
  for (const control of root.querySelectorAll<HTMLElement>(selector)) {
    if (rootOf(control) !== root) continue;
    const path = purposeOf(control);
    for (let row = control.parentElement; row && row !== root; row = row.parentElement) {
      const name = row.dataset.key ?? row.dataset.itemId;
      if (name) path.unshift(name);
    }
    let key = JSON.stringify(path);
    while (controls.has(key)) key += "+";
    controls.set(key, control);
  }
  return controls;
}
