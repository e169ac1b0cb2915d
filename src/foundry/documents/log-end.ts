/** What Spark uses of `ui.chat`, which the types for V13 leave out. */
interface ChatLog {
  element?: HTMLElement | null;
  isAtBottom?: boolean;
  scrollBottom?: () => unknown;
}

/**
 * Call it before cards change, and what it returns afterwards. A chat log that was at its end is put back
 * there, so that a card's buttons don't slide out of view as it grows.
 */
export function keepLogAtEnd(cards: Element[]): () => void {
  const log = ui.chat as ChatLog | undefined;
  const wasAtEnd = cards.some((card) => log?.element?.contains(card)) && log?.isAtBottom;
  return () => {
    if (wasAtEnd) void log.scrollBottom?.();
  };
}
