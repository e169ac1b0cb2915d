import { followWaitingMoves } from "../../campaign/table/waiting";
import { followAbsences } from "./arrival";
import { followVisibility } from "./whose-move";
import { isDisplay } from "../../foundry/device";
import { isSpectator } from "../../foundry/players";

export { tellMove, type WhoseMove } from "./whose-move";
export { openAway } from "./window";

export function registerAway(): void {
  followWaitingMoves();
  followVisibility();
  Hooks.once("ready", () => {
    if (!isSpectator() && !isDisplay()) void followAbsences();
  });
}
