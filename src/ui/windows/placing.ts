/** Where windows open, and how large. Sizes are given in pixels at Foundry's default font size. */
import { clamp } from "../../util/values";

const DEFAULT_FONT_SIZE = 16;
/** Foundry's own widths of the sidebar's tabs and its panel, for a page where they can't be measured. */
const USUAL = { tabs: 48, panel: 300 };
/** The room above a window, for Spark's buttons. */
const TOP = 52;
const MARGIN = 8;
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

/**
 * The room that the sidebar takes when it is collapsed and when it is open. The interface scale changes both,
 * and a module may widen the panel. A collapsed panel has no width to measure, so this reads its variable.
 */
function sidebarRoom(): { collapsed: number; open: number } {
  const tabs = document.getElementById("sidebar-tabs");
  if (!tabs?.offsetWidth) return { collapsed: USUAL.tabs, open: USUAL.tabs + USUAL.panel };
  const collapsed = tabs.getBoundingClientRect().width;
  const width = getComputedStyle(tabs).getPropertyValue("--sidebar-width");
  const panel = width.endsWith("px") ? parseFloat(width) : USUAL.panel;
  return { collapsed, open: Math.round(collapsed + (panel * collapsed) / tabs.offsetWidth) };
}

/** The room that the scene controls take at the left edge. */
function controlsRoom(): number {
  const right = document.getElementById("scene-controls")?.getBoundingClientRect().right;
  return right ? Math.round(right) + MARGIN : 0;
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
 * To leave the scene controls or `spare` pixels free on its left, it gets narrower, down to `minWidth`.
 */
export function besideSidebar(size: Size, { minWidth = size.width, spare = 0 } = {}): Bounds {
  const largest = fitted(size);
  const right = innerWidth - sidebarRoom().open - MARGIN;
  const width = clamp(
    right - Math.max(spare, controlsRoom()),
    fitted({ width: minWidth }).width,
    largest.width,
  );
  return { ...largest, width, left: Math.max(0, right - width), top: scaled(TOP) };
}

/** The place of the Table in its wide form. */
export function wideTable(): Bounds {
  return besideSidebar({ width: 1128, height: 860 }, { minWidth: 988, spare: controlsRoom() + ASIDE });
}

/** A narrow window's place: on the Table's left if the screen has room there, and else where the sidebar opens. */
export function besideTable(): Bounds {
  const { width } = fitted({ width: ASIDE });
  const spare = wideTable().left - width;
  const left = spare >= 0 ? Math.min(spare, controlsRoom()) : innerWidth - sidebarRoom().collapsed - width;
  return { width, left: Math.max(0, left), top: 110 };
}
