/** Where windows open, and how large. Sizes are given in pixels at Foundry's default font size. */
import { clamp } from "../../util/numbers";

const DEFAULT_FONT_SIZE = 16;
/** The room that Foundry's open sidebar takes, with its tabs. The font size doesn't change it. */
const SIDEBAR = 356;
/** The room above a window, for Spark's buttons. */
const TOP = 52;
const MARGIN = 8;
/** The room that the sidebar's tabs take while it is collapsed. */
const TABS = 48;
/** The width of a window that stands next to the Table. */
const ASIDE = 256;

export interface Size {
  width: number;
  /** Left out for a window that is as tall as its content. */
  height?: number;
}

export interface Bounds extends Size {
  left: number;
  top: number;
}

/** A length at the font size that this user chose. */
function scaled(pixels: number): number {
  const fontSize = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.round((pixels * fontSize) / DEFAULT_FONT_SIZE);
}

/** A window's size, grown with the font and cut to the screen. */
export function fitted({ width, height }: Size): Size {
  return {
    width: Math.min(scaled(width), innerWidth - 2 * MARGIN),
    ...(height && { height: Math.min(scaled(height), innerHeight - scaled(TOP) - MARGIN) }),
  };
}

/**
 * A window's place next to the sidebar and below Spark's buttons.
 * To leave `spare` pixels free on its left, it gets narrower, down to `minWidth`.
 */
export function besideSidebar(size: Size, { minWidth = size.width, spare = 0 } = {}): Bounds {
  const largest = fitted(size);
  const width = clamp(innerWidth - SIDEBAR - spare, fitted({ width: minWidth }).width, largest.width);
  return { ...largest, width, left: Math.max(0, innerWidth - SIDEBAR - width), top: scaled(TOP) };
}

/** The place of the Table in its wide form. */
export function wideTable(): Bounds {
  return besideSidebar({ width: 1128, height: 860 }, { minWidth: 988, spare: ASIDE });
}

/** A narrow window's place: on the Table's left if the screen has room there, and else where the sidebar opens. */
export function besideTable(): Bounds {
  const { width } = fitted({ width: ASIDE });
  const left = wideTable().left >= width ? 0 : Math.max(0, innerWidth - TABS - width);
  return { width, left, top: 110 };
}
