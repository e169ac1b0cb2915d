/** The room that Foundry's sidebar takes, with its tabs. */
export const SIDEBAR = 356;

/** A window's place next to the chat, no taller than the screen. */
export function besideSidebar(
  width: number,
  height: number,
): Record<"left" | "top" | "width" | "height", number> {
  return {
    left: Math.max(0, innerWidth - SIDEBAR - width),
    top: 48,
    width,
    height: Math.min(height, innerHeight - 56),
  };
}
