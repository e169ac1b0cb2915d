/** A campaign's chat has thousands of messages, and every command at the Table asks after a few of them. */
type Message = ChatMessage.Implementation;

const found = new Map<string, Message[]>();

// Not in `init`: this must be heard before any listener that searches.
for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
  Hooks.on(hook, () => found.clear());

/**
 * The messages that pass a test, oldest first. They are remembered under `key` until the chat changes, so the
 * test may depend only on the message and on what the key names.
 */
export function messagesWhere(key: string, test: (message: Message) => boolean): Message[] {
  const messages = found.get(key) ?? game.messages.contents.filter(test);
  found.set(key, messages);
  return messages;
}
