/** Keeps a chat log at its end while a card in it grows, so that nobody's buttons slide out of view. */

/** How far from its end, in pixels, a log still counts as there. */
const SLACK = 40;

const heights = new WeakMap<Element, number>();

function scrollerOf({ parentElement: parent }: Element): Element | undefined {
  if (!parent) return undefined;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) && parent.scrollHeight > parent.clientHeight
    ? parent
    : scrollerOf(parent);
}

// It is told between layout and painting, so the log never jumps, and a redraw forces no layout.
const observer = new ResizeObserver((entries) => {
  const growths = new Map<Element, number>();
  for (const { target, contentRect } of entries) {
    const before = heights.get(target);
    heights.set(target, contentRect.height);
    // A card that was hidden, or is new, hasn't grown.
    const log = before && contentRect.height > before && scrollerOf(target);
    if (log) growths.set(log, (growths.get(log) ?? 0) + contentRect.height - before);
  }
  for (const [log, growth] of growths) {
    const fromEnd = log.scrollHeight - log.clientHeight - log.scrollTop;
    if (fromEnd < growth + SLACK) log.scrollTop = log.scrollHeight;
  }
});

export function followGrowth(card: Element): void {
  if (card.closest(".message-content")) observer.observe(card);
}

export function stopFollowing(card: Element): void {
  observer.unobserve(card);
}

/** A card's new copy has grown if it is taller than the one it replaces. */
export function passHeightOn(old: Element, card: Element): void {
  heights.set(card, heights.get(old) ?? 0);
}
