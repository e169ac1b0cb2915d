import { Hooks } from "../game/hooks";
import { i18n } from "../game/i18n";
import { keybindings } from "../game/keybindings";
import { settings, type SettingConfig } from "../game/settings";
import { me, state } from "../game/state";
import { button, h } from "./dom";
import { tours } from "./tour";

function settingRow({ namespace, key, name = key, hint = "", type, range }: SettingConfig): HTMLElement {
  const value = settings.get(namespace, key);
  const change = (): unknown =>
    input.reportValidity() &&
    settings.set(namespace, key, type === Boolean ? input.checked : Number(input.value));
  const bounds = { min: range?.min.toString(), max: range?.max.toString(), required: true };
  const kind =
    type === Boolean
      ? { type: "checkbox", checked: value === true }
      : { type: "number", value: String(value), ...bounds };
  const input = h("input", { ...kind, change });
  return h(
    "div",
    { class: "setting" },
    h("label", {}, i18n.localize(name), input),
    h("p", { class: "hint" }, i18n.localize(hint)),
  );
}

function languageRow(): HTMLElement {
  const languages = state.manifests[0]?.languages ?? [];
  const options = languages.map(({ lang, name }) =>
    h("option", { value: lang, selected: lang === i18n.lang }, name),
  );
  const select: HTMLSelectElement = h(
    "select",
    { change: () => settings.set("core", "language", select.value) },
    ...options,
  );
  return h("div", { class: "setting" }, h("label", {}, "Language", select));
}

export function settingsTab(): HTMLElement {
  const element = h("section", { id: "settings", class: "directory" });
  const draw = (): void => {
    const shown = [...settings.settings.values()].filter(
      ({ config, scope }) => config && (scope !== "world" || me().isGM),
    );
    const keys = [...keybindings.actions.values()].map(({ name, editable: [binding] = [] }) => {
      const combination = [...(binding?.modifiers ?? []), binding?.key.replace("Key", "")].join(" + ");
      return h("p", { class: "hint" }, h("kbd", {}, combination), ` ${i18n.localize(name)}`);
    });
    const listed = tours
      .filter(({ config }) => config.display)
      .map((tour) => button(tour.title, () => tour.start(), "play"));
    const sections = [
      h("h3", {}, "Settings"),
      languageRow(),
      ...shown.map(settingRow),
      h("h3", {}, "Keys"),
      ...keys,
    ];
    element.replaceChildren(
      h("div", { class: "directory-list" }, ...sections, h("h3", {}, "Tours"), ...listed),
    );
  };
  for (const hook of ["ready", "createSetting", "updateSetting"]) Hooks.on(hook, () => queueMicrotask(draw));
  return element;
}
