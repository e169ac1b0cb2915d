/** Keeps a Hebrew or Arabic name from reordering the sentence around it, where there is no markup to do so. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const OVERRIDES = /[\u200f\u202a-\u202e]/;

/**
 * Unicode's invisible isolate marks. Three start a run of text (detected, left-to-right, right-to-left), and one
 * ends it.
 */
const ISOLATE = { auto: "\u2068", ltr: "\u2066", rtl: "\u2067", end: "\u2069" };

const mayReorder = (text: string): boolean => RIGHT_TO_LEFT.test(text) || OVERRIDES.test(text);

/**
 * Does for plain text what `<bdi>` does in HTML. Text that runs left to right, or is isolated already, is
 * unchanged.
 */
export function isolated(text: string): string {
  return mayReorder(text) && !text.includes(ISOLATE.auto) ? ISOLATE.auto + text + ISOLATE.end : text;
}

/** One row of a wrapped text. It runs the way the whole text does, whatever word it starts with. */
export function inDirectionOf(whole: string, row: string): string {
  if (!mayReorder(whole)) return row;
  const firstLetter = /\p{L}/u.exec(whole)?.[0] ?? "";
  return (RIGHT_TO_LEFT.test(firstLetter) ? ISOLATE.rtl : ISOLATE.ltr) + row + ISOLATE.end;
}

export function withoutIsolates(text: string): string {
  return text.replace(/[\u2066-\u2069]/g, "");
}
