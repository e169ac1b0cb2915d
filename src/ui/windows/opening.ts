/** Ways to open a window, and to find one that is open. */
import { renderChild } from "../../foundry/version";

/** Opens a document's sheet. The types allow for an old-style sheet, and Spark has none. */
export async function showSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  await (document?.sheet as foundry.applications.api.ApplicationV2 | null | undefined)?.render({
    force: true,
  });
}

type Menu = new () => foundry.applications.api.ApplicationV2;

/**
 * Foundry wants a settings menu's class during `init`. This stand-in calls `open`, so that the real window can load
 * on first use.
 */
export function menuOpening(open: () => Promise<unknown>): Menu {
  return class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  };
}

/** The window that an element is in, if any. */
export function windowOf(element?: Element): foundry.applications.api.ApplicationV2.Any | undefined {
  return foundry.applications.instances.get(element?.closest(".application")?.id ?? "");
}

/**
 * Opens a window in which the user picks something, and resolves with the pick, or with nothing. The focus goes
 * to the element that matches `firstChoice`, and afterwards back to `control`.
 */
export async function pickIn<Choice>(
  makePicker: (answer: (picked?: Choice) => void) => foundry.applications.api.ApplicationV2.Any,
  firstChoice: string,
  control: HTMLElement,
): Promise<Choice | undefined> {
  const picked = await new Promise<Choice | undefined>((resolve, reject) => {
    const picker = makePicker(resolve);
    const focus = (): void => picker.element.querySelector<HTMLElement>(firstChoice)?.focus();
    renderChild(windowOf(control), picker).then(focus, reject);
  });
  control.focus();
  return picked;
}
