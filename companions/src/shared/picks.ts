export type Picked = string | number;

/** What this user has picked but not yet sent. A sheet and its cards share it. */
const picks = new Map<string, { turn: number; values: Picked[] }>();

/** With a `turn`, only what was picked in that turn. */
export function picksOf(uuid: string, group: string, turn?: number): Picked[] {
  const kept = picks.get(`${uuid} ${group}`);
  return kept && (turn ?? kept.turn) === kept.turn ? kept.values : [];
}

export function setPicks(uuid: string, group: string, turn: number, values: Picked[]): void {
  picks.set(`${uuid} ${group}`, { turn, values });
}

export function toggled<Value extends Picked>(values: Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((each) => each !== value) : [...values, value];
}
