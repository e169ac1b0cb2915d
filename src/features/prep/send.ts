import { activeSetting } from "../../foundry/active-setting";
import { send } from "../../foundry/sync/referee";
import { STARTER } from "../../rules/prep/episodes";
import type { PrepCommand } from "../../rules/prep/play";
import type { Saver } from "../../ui/forms/saving";

/** Whether a control of the Table holds a command for the prep's desk. */
export const isPrep = (control: HTMLElement): boolean => control.closest('[data-desk="prep"]') !== null;

export async function sendPrep(command: PrepCommand): Promise<void> {
  await send("prep", activeSetting()?.uuid ?? "", command);
}

/** Saves a box whose `data-saves` holds its command. */
export function prepSaver({ dataset: { saves = "" } }: HTMLElement): Saver {
  return (text) => sendPrep({ ...(JSON.parse(saves) as PrepCommand), text } as PrepCommand);
}

/** Gives a new table the starter's scene cards and its NPCs' secrets. */
export async function addStarterToPrep(setting: string): Promise<void> {
  await send("prep", setting, { type: "addEpisode", episode: STARTER });
}
