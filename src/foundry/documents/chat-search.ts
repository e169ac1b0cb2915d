/** A campaign's chat has thousands of messages, and every command at the Table asks after a few of them. */
type Message = ChatMessage.Implementation;

const searches = new Map<string, { test: (message: Message) => boolean; found: Set<Message> }>();

// Not in `init`: these must be heard before any listener that searches.
Hooks.on("createChatMessage", (message) => {
  for (const { test, found } of searches.values()) if (test(message)) found.add(message);
});
Hooks.on("updateChatMessage", (message) => {
  for (const [key, { test, found }] of searches) {
    if (!test(message)) found.delete(message);
    // Only a new search puts it in its place among the others.
    else if (!found.has(message)) searches.delete(key);
  }
});
Hooks.on("deleteChatMessage", (message) => {
  for (const { found } of searches.values()) found.delete(message);
});

/**
 * The messages that pass a test, oldest first. The search is kept up to date under `key`, so the test may depend
 * only on the message and on what the key names.
 */
export function messagesWhere(key: string, test: (message: Message) => boolean): Message[] {
  const search = searches.get(key) ?? { test, found: new Set(game.messages.contents.filter(test)) };
  searches.set(key, search);
  return [...search.found];
}
