import type { Episode, Filing } from "../rules/chronicle/episodes";
import type { TableRecord } from "../rules/table/records";
import type { Revelation, Notice } from "../rules/table/move";

/** What the Table recorded in these episodes, in order. */
export function recordsOf(episodes: Episode[]): (TableRecord & Filing)[] {
  return episodes.flatMap(({ pages }) =>
    pages.filter((page) => page.kind !== "note" && page.kind !== "quotations"),
  );
}

/** What a stored notice tells, unless it can't be read. */
export function parseNotice(json: string): Notice | Revelation | undefined {
  try {
    return JSON.parse(json) as Notice | Revelation;
  } catch {
    return undefined;
  }
}

/** What a notice in the chat tells, unless it can't be read. */
export function readNotice(message: ChatMessage.Implementation): Notice | Revelation | undefined {
  return parseNotice((message as ChatMessage.OfType<"notice">).system.notice);
}
