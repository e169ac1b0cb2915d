import { visibility } from "../documents/chat-message";
import { settings } from "../game/settings";

export function applyTheme(): void {
  const theme = new URLSearchParams(location.search).get("theme") ?? settings.get("core", "theme");
  document.body.classList.toggle("theme-light", theme === "light");
  document.body.classList.toggle("theme-dark", theme !== "light");
}

export function registerCoreSettings(): void {
  const { option, modes } = visibility();
  const theme = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  settings.register("core", option, { scope: "client", type: String, default: modes[0] });
  settings.register("core", "theme", { scope: "client", type: String, default: theme, onChange: applyTheme });
  settings.register("core", "language", {
    scope: "client",
    type: String,
    default: "en",
    onChange: () => location.reload(),
  });
}
