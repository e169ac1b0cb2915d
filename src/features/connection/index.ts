import { showBanner } from "./banner";

export function registerConnection(): void {
  Hooks.once("ready", () => void showBanner());
}
