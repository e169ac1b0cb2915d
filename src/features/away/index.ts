import { followAbsences } from "./arrival";

export { openAway } from "./window";

export function registerAway(): void {
  Hooks.once("ready", () => void followAbsences());
}
