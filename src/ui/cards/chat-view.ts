/** The chat logs that are showing: the open sidebar's, and one that is popped out. */
function shownLogs(): HTMLElement[] {
  const isInSidebar = ui.sidebar.expanded && ui.sidebar.tabGroups.primary === "chat";
  const logs = [isInSidebar ? ui.chat : undefined, ui.chat.popout];
  return logs.flatMap((log) => (log?.rendered ? [log.element] : []));
}

/** Whether a message is on screen in a chat log. A notification doesn't count, as it soon fades. */
export function isInChatView(message: ChatMessage.Implementation): boolean {
  return shownLogs().some((log) => {
    const copy = log.querySelector(`[data-message-id="${message.id ?? ""}"]`);
    // The newest message may not have been drawn yet.
    if (!copy) return message === game.messages.contents.at(-1);
    const [inner, outer] = [copy.getBoundingClientRect(), log.getBoundingClientRect()];
    return inner.bottom > outer.top && inner.top < outer.bottom;
  });
}
