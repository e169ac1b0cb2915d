/** Where the Table's window goes on the screen, and what it scrolls to. */
import { besideSidebar, wideTable, type Bounds } from "../../ui/windows/placing";

const COMPACT_WIDTH = 400;
const PHONE_WIDTH = 480;

export function boundsFor(isCompact: boolean): Bounds {
  const place = isCompact ? besideSidebar({ width: COMPACT_WIDTH, height: 860 }) : wideTable();
  // A phone has no room to leave at the sides.
  return innerWidth <= PHONE_WIDTH ? { ...place, left: 0, width: innerWidth } : place;
}

/** Scrolls to the top, or to this user's part in a new move. Someone who is typing is left where they are. */
export function scrollToMove(element: HTMLElement): void {
  if (element.querySelector("textarea:focus, input:focus")) return;
  for (const scroller of element.querySelectorAll(".sp-table-body, .sp-stage-content"))
    scroller.scrollTop = 0;
  const mine =
    element.querySelector(".is-closing .is-own, .in-conflict .sp-sides") ??
    element.querySelector(".sp-stage .is-active, .sp-part .is-primary");
  mine?.scrollIntoView({ block: "nearest" });
}
