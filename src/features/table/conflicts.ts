/**
 * Whether a hook's arguments are a change in the chat that leaves the Table as it is. A Conflict redraws itself
 * in its slot, so only its start, its end, its undoing and what it costs the seats count.
 */
export function isOnlyChat(subject: unknown, changes: unknown): boolean {
  if (!(subject instanceof ChatMessage)) return false;
  const { system } = changes as { system?: { phase?: string; costs?: unknown } };
  const startsOrEnds = !system || ["settled", "cancelled"].includes(system.phase ?? "");
  return subject.type !== "conflict" || !(startsOrEnds || system.costs !== undefined);
}
