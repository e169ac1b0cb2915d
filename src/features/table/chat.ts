/**
 * Whether a hook's arguments are a change in the chat that leaves the Table as it is. A Conflict redraws itself
 * in its slot, so only its start, its change of phase and what it costs the seats count.
 */
export function isOnlyChat(subject: unknown, changes: unknown): boolean {
  if (!(subject instanceof ChatMessage)) return false;
  const { system } = changes as { system?: { phase?: string; costs?: unknown } };
  const concernsTable = !system || system.phase !== undefined || system.costs !== undefined;
  return subject.type !== "conflict" || !concernsTable;
}
