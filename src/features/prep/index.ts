import { library } from "../../campaign/packs/library";
import type { TableViewer } from "../../campaign/table/viewer";
import { attempt, translated } from "../../foundry/notify";
import { registerDesk, send } from "../../foundry/sync/referee";
import { prepDesk } from "../../referee/prep/desk";
import { Refusal } from "../../rules/refusal";
import { cardIsDue } from "../../rules/table/agendas";
import type { PrepDrawerContext } from "./context";

export { draftButtons, hasCardToUse } from "./viewer";
export { addStarterToPrep, isPrep, prepSaver, sendPrep } from "./send";

/** Opens the GM's page. With a card's id, that card is open to be written on. */
export async function openPrep(card?: string): Promise<void> {
  if (!game.user.isGM) throw translated(new Refusal("Table.Refusal.GMOnly"));
  const window = await (await import("./window")).PrepWindow.open();
  if (card) await window.edit(card);
}

/** The Table's drawer. A player's browser never loads its code. */
export async function prepDrawer(viewer: TableViewer): Promise<PrepDrawerContext | false> {
  return viewer.sender.isGM && (await import("./context")).drawerContext(viewer);
}

/** Whether the episode that is beginning is one that the GM's season has ready, and she hasn't added it. */
export async function hasEpisodeToAdd({ sender, setting, situation, table }: TableViewer): Promise<boolean> {
  const { prep, setup } = setting.system;
  const isThisOne = ({ number }: { number: number }): boolean => number === table.episode;
  const isPicking = cardIsDue(situation) && table.advancing.order.length > 0;
  if (!sender.isGM || table.phase !== "advancing" || isPicking) return false;
  if (prep.episodes.length === 0 || prep.episodes.some(isThisOne)) return false;
  return (await library.readySetting(setup.source))?.episodes?.some(isThisOne) ?? false;
}

/** The sub-types of actor that modules have added. Their names start with the module's id and a dot. */
const moduleTypes = (): string[] => Object.keys(CONFIG.Actor.dataModels).filter((type) => type.includes("."));

/** Has the prep drop the hidden ties and the drafts of a Faction that was deleted. */
function tidyAfterDeletions(): void {
  Hooks.on("deleteItem", ({ type, parent, pack }) => {
    if (type === "faction" && parent?.type === "setting" && !pack && game.user.isActiveGM)
      void attempt(() => send("prep", parent.uuid, { type: "tidy" }));
  });
}

export function registerPrep(): void {
  registerDesk("prep", () => prepDesk((id) => library.readySetting(id), moduleTypes));
  Hooks.once("ready", tidyAfterDeletions);
}
