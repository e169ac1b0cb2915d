/** The controls that every sheet and card of the module has: buttons that send a command, and picks. */
import type { Command } from "./desk";
import { kit } from "./spark";

export type Picked = string | number;

/** What this user has picked but not yet sent. A sheet and its cards share it. */
const picks = new Map<string, { turn: number; values: Picked[] }>();

/** With a `turn`, only what was picked in that turn. */
export function picksOf(uuid: string, group: string, turn?: number): Picked[] {
  const kept = picks.get(`${uuid} ${group}`);
  return kept && (turn ?? kept.turn) === kept.turn ? kept.values : [];
}

export function toggled<Value extends Picked>(values: Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((each) => each !== value) : [...values, value];
}

/** A button names its own document, so that a card can hold the buttons of a sheet. */
export function send(button: HTMLElement): Promise<boolean> {
  return kit.sendFrom(button, ({ desk, uuid, ...command }: Command & { desk: string; uuid: string }) =>
    kit.send(desk, uuid, command),
  );
}

/** Keeps a pick, and shows it on the sheet and on every copy of its cards. */
function share({ dataset: { uuid = "", group = "", turn } }: HTMLElement, values: Picked[]): void {
  picks.set(`${uuid} ${group}`, { turn: Number(turn), values });
  kit.redrawCards();
  void (kit.actorAt(uuid)?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render();
}

export function pick(control: HTMLElement): void {
  share(control, JSON.parse(control.dataset.next ?? "[]") as Picked[]);
}

/** Hears input in any field, and acts on a `companions.shared.choice`. */
export function choose(field: HTMLElement): void {
  if (field.matches("select[data-group]")) share(field, [(field as HTMLSelectElement).value]);
}
