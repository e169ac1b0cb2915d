/** Foundry's Escape closes every window, the Table with them. While one of Spark's is open, it closes the top one. */
import { SYSTEM_ID } from "../../data/id";
import { attempt } from "../../foundry/notify";

interface Shown {
  element: HTMLElement;
  close: () => unknown;
}

/** The windows on this page, from the bottom up. A minimised or detached one has been put aside on purpose. */
function stackedWindows(): Shown[] {
  const framed = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
  const height = ({ element }: Shown): number => Number(element.style.zIndex);
  return [...framed, ...Object.values(ui.windows)]
    .flatMap((window): Shown[] => {
      const element = document.getElementById(window.id);
      return element && !element.matches(".minimized") ? [{ element, close: () => window.close() }] : [];
    })
    .sort((a, b) => height(a) - height(b));
}

/** Returns whether the key was used. Foundry ends a tour or a context menu before it closes any window. */
function closeTopWindow(): boolean {
  if (foundry.nue.Tour.tourInProgress || document.getElementById("context-menu")) return false;
  const windows = stackedWindows();
  const top = windows.at(-1);
  if (!top || !windows.some(({ element }) => element.matches(".spark"))) return false;
  void attempt(top.close);
  return true;
}

/** Call during `init`. */
export function registerEscape(): void {
  game.keybindings.register(SYSTEM_ID, "closeTop", {
    name: "SPARK.Calls.CloseTop",
    editable: [{ key: "Escape" }],
    precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY,
    onDown: closeTopWindow,
  });
}
