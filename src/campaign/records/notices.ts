import { parseNotice } from "../../data/parse-notice";
import type { Revelation } from "../../rules/revelation";
import type { Notice } from "../../rules/table/move";

/** What a notice in the chat tells, unless it can't be read. */
export function readNotice(message: ChatMessage.Implementation): Notice | Revelation | undefined {
  return parseNotice((message as ChatMessage.OfType<"notice">).system.notice);
}
