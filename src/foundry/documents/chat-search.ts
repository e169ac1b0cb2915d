/** Caches searches of the chat. A campaign has thousands of messages, and every command at the Table needs a few. */
type Message = ChatMessage.Implementation;

const searches = new Map<string, { test: (message: Message) => boolean; found: Set<Message> }>();

// Registered on import, not in `init`, so that the cache is updated before any other listener reads it.
Hooks.on("createChatMessage", (message) => {
  for (const { test, found } of searches.values()) if (test(message)) found.add(message);
});
Hooks.on("updateChatMessage", (message) => {
  for (const [key, { test, found }] of searches) {
    if (!test(message)) found.delete(message);
    // A message that now matches would be added out of order, so the search is run again when next needed.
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
