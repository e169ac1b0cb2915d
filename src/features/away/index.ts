import { followWaitingMoves } from "../../campaign/table/waiting";
import { followAbsences } from "./arrival";
import { followVisibility } from "./whose-move";

export { tellMove, type WhoseMove } from "./whose-move";
export { openAway } from "./window";

export function registerAway(): void {
  followWaitingMoves();
  followVisibility();
  Hooks.once("ready", () => void followAbsences());
}
