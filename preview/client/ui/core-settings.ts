import { visibility } from "../documents/chat-message";
import { settings } from "../game/settings";

export function applyTheme(): void {
  const theme = new URLSearchParams(location.search).get("theme") ?? settings.get("core", "theme");
  document.body.classList.toggle("theme-light", theme === "light");
  document.body.classList.toggle("theme-dark", theme !== "light");
}

/** The root font size in pixels, for each `fontScale` from 1 up. */
export const FONT_SIZES = [8, 10, 12, 14, 16, 18, 20, 24, 28, 32];
const UI_CONFIG = { uiScale: 1, fontScale: 5 };

export function uiConfig(): typeof UI_CONFIG {
  return { ...UI_CONFIG, ...(settings.get("core", "uiConfig") as Partial<typeof UI_CONFIG>) };
}

export function applyScales(): void {
  const { uiScale, fontScale } = uiConfig();
  document.documentElement.style.fontSize = `${FONT_SIZES[fontScale - 1] ?? 16}px`;
  document.body.style.setProperty("--ui-scale", String(uiScale));
}

export function registerCoreSettings(): void {
  const { option, modes } = visibility();
  const theme = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  settings.register("core", option, { scope: "client", type: String, default: modes[0] });
  settings.register("core", "theme", { scope: "client", type: String, default: theme, onChange: applyTheme });
  settings.register("core", "uiConfig", { scope: "client", default: UI_CONFIG, onChange: applyScales });
  settings.register("core", "tourProgress", { scope: "client", default: {} });
  settings.register("core", "language", {
    scope: "client",
    type: String,
    default: "en",
    onChange: () => location.reload(),
  });
}
