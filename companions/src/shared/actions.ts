/** The clicks that every sheet and card of the module has. */
import type { Command } from "./desk";
import { setPicks } from "./picks";
import { kit } from "./spark";

/** A button names its own document, so that a card can hold the buttons of a sheet. */
export function send(button: HTMLElement): Promise<boolean> {
  return kit.sendFrom(button, ({ desk, uuid, ...command }: Command & { desk: string; uuid: string }) =>
    kit.send(desk, uuid, command),
  );
}

export function pick({ dataset: { uuid = "", group = "", turn, next = "[]" } }: HTMLElement): void {
  setPicks(uuid, group, Number(turn), JSON.parse(next) as number[]);
  kit.redrawCards();
  void (kit.actorAt(uuid)?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render();
}
