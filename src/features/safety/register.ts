import { onSignal } from "../../campaign/boundaries/safety";

export function registerSafety(): void {
  Hooks.once("ready", () => {
    // A signal that comes while the banner loads waits for it.
    const loading = import("./banner").then(({ startBanner }) => startBanner());
    onSignal((message) => void loading.then((hear) => hear(message)));
  });
}
