import { listenForSafety } from "./safety";

export function registerTable(): void {
  Hooks.once("ready", listenForSafety);
}
