import { activeSetting } from "../../foundry/active-setting";
import { attempt } from "../../foundry/notify";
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

/** The sub-types of actor that modules have added. Their names start with the module's id and a dot. */
export const moduleTypes = (): string[] =>
  Object.keys(CONFIG.Actor.dataModels).filter((type) => type.includes("."));

/** Has the prep drop the hidden ties and the drafts of a Faction that was deleted. */
export function tidyAfterDeletions(): void {
  Hooks.on("deleteItem", ({ type, parent, pack }) => {
    if (type === "faction" && parent?.type === "setting" && !pack && game.user.isActiveGM)
      void attempt(() => send("prep", parent.uuid, { type: "tidy" }));
  });
}
