/** The controls that every sheet and card of the module has. */
import type { Command } from "./desk";
import { setPicks, type Picked } from "./picks";
import { kit } from "./spark";

/** A button names its own document, so that a card can hold the buttons of a sheet. */
export function send(button: HTMLElement): Promise<boolean> {
  return kit.sendFrom(button, ({ desk, uuid, ...command }: Command & { desk: string; uuid: string }) =>
    kit.send(desk, uuid, command),
  );
}

/** Keeps a pick, and shows it on the sheet and on every copy of its cards. */
function share({ dataset: { uuid = "", group = "", turn } }: HTMLElement, picks: Picked[]): void {
  setPicks(uuid, group, Number(turn), picks);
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
