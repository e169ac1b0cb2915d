import { activeSetting } from "../../../foundry/active-setting";
import { send } from "../../../foundry/sync/referee";
import type { PrepCommand } from "../../../rules/prep/play";

/** Whether a control of the Table holds a command for the prep's desk. */
export const isPrep = (control: HTMLElement): boolean => control.closest('[data-desk="prep"]') !== null;

export async function sendPrep(command: PrepCommand): Promise<void> {
  await send("prep", activeSetting()?.uuid ?? "", command);
}
