import { registerDesk } from "../../foundry/sync/referee";
import { dialogueDesk } from "../../referee/dialogue/desk";
import { keepLateLines } from "./late-lines";
import { markCopy, stamp, warnPastLimits } from "./messages";

export { StoryColumn, type ColumnContext } from "./column";
export { lightSpeaker, scriptOf, type Script } from "./script";

export function registerStory(): void {
  registerDesk("dialogue", () => dialogueDesk);
  Hooks.on("preCreateChatMessage", stamp);
  Hooks.on("createChatMessage", warnPastLimits);
  Hooks.on("renderChatMessageHTML", markCopy);
  Hooks.once("ready", () => {
    if (game.user.isGM) keepLateLines();
  });
}
