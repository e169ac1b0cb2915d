/** What this user has picked but not yet sent. A sheet and its cards share it, and it lasts one turn. */
const picks = new Map<string, { turn: number; groups: Record<string, number[]> }>();

function groupsOf(uuid: string, turn: number): Record<string, number[]> {
  const kept = picks.get(uuid);
  return kept?.turn === turn ? kept.groups : {};
}

export function picksOf(uuid: string, turn: number, group: string): number[] {
  return groupsOf(uuid, turn)[group] ?? [];
}

export function setPicks(uuid: string, turn: number, group: string, values: number[]): void {
  picks.set(uuid, { turn, groups: { ...groupsOf(uuid, turn), [group]: values } });
}

export function toggled(values: number[], value: number): number[] {
  return values.includes(value) ? values.filter((each) => each !== value) : [...values, value];
}
