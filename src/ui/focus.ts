let redraws = 0;

/** Whether an event comes from a redraw that moves or removes the focused field, and not from the user. */
export const isRedrawing = (): boolean => redraws > 0;

/**
 * Runs a redraw. If that takes away the control that had the focus, the focus goes to what comes next,
 * so that nobody has to tab back from the top of the page.
 */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const hadFocus = root.contains(root.ownerDocument.activeElement);
  redraws += 1;
  try {
    redraw();
  } finally {
    redraws -= 1;
  }
  if (!hadFocus || root.contains(root.ownerDocument.activeElement)) return;
  fallbackFocus(root)?.focus({ preventScroll: true });
}

/** What takes the focus from a control that is gone. Never a button: Enter would make a move that nobody has read. */
export function fallbackFocus(root: HTMLElement): HTMLElement | null {
  return (
    root.querySelector<HTMLElement>("[data-autofocus]") ??
    root.querySelector<HTMLElement>('[data-key="status"]')
  );
}
