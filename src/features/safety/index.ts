import { onSignal } from "../../campaign/boundaries/safety";
import { startBanner } from "./banner";

export function registerSafety(): void {
  Hooks.once("ready", () => {
    // A signal that comes while the banner's template loads waits for it.
    const loading = startBanner();
    onSignal((message) => void loading.then((hear) => hear(message)));
  });
}
