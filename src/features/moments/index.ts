/** Gives each payoff a moment on every screen. */
import { refreshed, revealed, rewritten, won } from "./payoffs";

export function registerMoments(): void {
  Hooks.on("spark-rpg.conflictSettled", (conflict) => void won(conflict));
  Hooks.on("spark-rpg.sceneEnded", refreshed);
  Hooks.on("spark-rpg.beliefChanged", rewritten);
  Hooks.on("createChatMessage", (message) => {
    if (message.type === "notice") revealed(message);
  });
}
